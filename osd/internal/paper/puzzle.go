package paper

import (
	"cmp"
	"context"
	"errors"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/logic"
	"tvsudoku/internal/patience"
	"tvsudoku/internal/text"
	"tvsudoku/osd/internal/locale"
)

// A puzzle that is harder to check than this goes without its level, and does not hold the others up.
const looksForLevel = 2000

// A puzzle is all that is printed of a record.
type puzzle struct {
	shape            *engine.Shape
	givens, solution engine.Grid
	number           string // or none, if it is alone
	title, kind      string // the kind only if the title is another
	verdict          string // its level, or why it has none
	improper         error
}

func study(ctx context.Context, records []format.Record, o Options) ([]puzzle, error) {
	puzzles := make([]puzzle, len(records))
	for i, record := range records {
		p := puzzleOf(record)
		if len(records) > 1 {
			p.number = strconv.Itoa(i + 1)
		}
		p.judge(ctx, o.Solutions)
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if p.improper != nil && o.Improper != nil {
			o.Improper(i, p.improper)
		}
		puzzles[i] = p
	}
	return puzzles, nil
}

func puzzleOf(r format.Record) puzzle {
	p := puzzle{shape: r.Game.Puzzle().Shape(), givens: r.Game.Puzzle().Givens(), title: tidy(r.Description)}
	if r.Draft {
		p.givens = r.Game.Numbers()
	}
	p.kind = locale.KindName(p.shape.Kind())
	if p.title == "" {
		p.title = cmp.Or(p.kind, sudokuText.Say())
		p.kind = ""
	}
	return p
}

// tidy makes one line of people's text, with each accent and its letter as the one character that a font has.
func tidy(words string) string { return strings.TrimSpace(norm.NFC.String(text.Printable(words))) }

// judge finds the level and, if that is wanted, the solution.
func (p *puzzle) judge(ctx context.Context, solve bool) {
	settled, err := engine.NewPuzzle(p.shape, p.givens)
	if err != nil {
		err = engine.ErrNoSolution
	}
	if err == nil && solve {
		p.solution, err = settled.Solve(ctx)
	}
	var level logic.Level
	if err == nil {
		level, err = logic.LevelOf(patience.For(ctx, looksForLevel), settled)
	}
	switch {
	case err == nil:
		p.verdict = locale.LevelName(level)
	case errors.Is(err, engine.ErrNoSolution), errors.Is(err, engine.ErrSeveralSolutions):
		p.improper = err
		p.verdict = locale.Sentence(err)
		p.solution = nil
	}
}

// rules returns them as paragraphs, with the author's own words last.
func (p puzzle) rules() []paragraph {
	all := []paragraph{{words: locale.HouseRule(p.shape)}}
	for _, rule := range locale.RulesOf(p.shape) {
		if rule.Kind != locale.ProseKind {
			all = append(all, paragraph{rule.Name, rule.Text})
		}
	}
	lead := locale.RuleName(locale.ProseKind)
	for line := range strings.Lines(locale.Prose(p.shape)) {
		if words := tidy(line); words != "" {
			all = append(all, paragraph{lead, words})
			lead = ""
		}
	}
	return all
}
