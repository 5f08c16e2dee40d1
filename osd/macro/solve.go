package macro

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/logic"
	"tvsudoku/engine/variants"
	"tvsudoku/internal/phrase"
)

// solution returns a solution that keeps the numbers entered, or else any. If there is none, it reports that.
func (r *run) solution() engine.Grid {
	for _, grid := range []engine.Grid{r.game.Numbers(), r.game.Puzzle().Givens()} {
		if found := solutions(r.ctx, r.shape(), grid, nil, 1); found != nil {
			return found[0]
		}
	}
	if r.ctx.Err() == nil {
		r.report(engine.ErrNoSolution)
	}
	return nil
}

func (r *run) solve() error { return r.fill(r.solution()) }

// fill shows a grid's numbers coming one by one. They are a single step to undo.
func (r *run) fill(grid engine.Grid) error {
	if grid == nil {
		return r.ctx.Err()
	}
	before, numbers := r.game, r.game.Numbers()
	r.scene.Selection = nil
	for c, d := range grid {
		if numbers[c] != d {
			numbers[c] = d
			r.change(filled(before, numbers))
			r.emit(Frame{Hold: cellTime})
		}
	}
	r.show("", boardTime)
	return nil
}

// propose enters the number that a person would find next.
func (r *run) propose() error {
	solution := r.solution()
	if solution == nil || !slices.Contains(r.game.Numbers(), engine.Empty) {
		return r.ctx.Err()
	}
	c := r.game.NextCell(0)
	withoutNotes := filled(engine.NewGame(r.game.Puzzle()), r.game.Numbers())
	step, err := logic.Hint(r.ctx, withoutNotes)
	if err == nil && len(step.Place) > 0 {
		c = step.Place[0].Cell
	}
	numbers := r.game.Numbers()
	numbers[c] = solution[c]
	r.change(filled(r.game, numbers))
	r.scene.Selection = []engine.Cell{c}
	r.report(phrase.New("%d goes in %s", solution[c], r.shape().Name(c)))
	return r.ctx.Err()
}

func setReference(p *parser) action {
	copies := strings.EqualFold(p.field(), "I")
	return func(r *run) error {
		switch {
		case copies:
			r.reference = r.visible().Numbers()
		case len(r.found) > 0:
			r.reference = r.found[0]
		default:
			r.reference = r.solution()
		}
		return r.ctx.Err()
	}
}

func (r *run) enterReference() error {
	if r.reference == nil {
		return r.solve()
	}
	return r.fill(r.reference)
}

var levelNames = map[engine.Level]error{
	engine.Easy: phrase.New("Easy"), engine.Medium: phrase.New("Medium"), engine.Hard: phrase.New("Hard"),
	engine.Expert: phrase.New("Expert"), engine.Extreme: phrase.New("Extreme"),
}

// statistics runs STAT, whose messages NOMESS does not hide.
func (r *run) statistics() error {
	puzzle := r.game.Puzzle()
	level, verdict := logic.LevelOf(r.ctx, puzzle)
	if err := r.ctx.Err(); err != nil {
		return err
	}
	if verdict == nil {
		verdict = phrase.New("one solution, level: %w", levelNames[level])
	} else if errors.Is(verdict, engine.ErrSeveralSolutions) {
		verdict = engine.ErrSeveralSolutions
	}
	empty := 0
	for _, d := range r.game.Numbers() {
		if d == engine.Empty {
			empty++
		}
	}
	givens, kind := puzzle.GivensCount(), variants.KindOf(r.shape())
	counts := phrase.New("%d given, %d entered, %d empty", givens, r.shape().Area()-givens-empty, empty)
	r.scene.Messages = []error{counts, verdict}
	line := fmt.Sprintf("%[1]d×%[1]d %[2]s; %[3]v; %[4]v", kind.Size, kind.Variant, counts, verdict)
	r.show(strings.ToLower(line), readingTime(line))
	return nil
}
