package reader

import (
	"context"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/format/notation"
	"tvsudoku/engine/format/sudoku1"
	"tvsudoku/internal/phrase"
)

var valueWord = regexp.MustCompile(`^[Rr]?\d{1,3}$`)

// A sudoku1Puzzle is a puzzle in Sudoku1's standard text, as far as it has been read.
type sudoku1Puzzle struct {
	line            int
	title, quote    string
	lastLine        int // the last line that was part of the puzzle
	english, french []string
	size            int
	bare            *engine.Shape
	givens          engine.Grid // of the grid that is being read
	rules           *sudoku1.Section
	firstGivens     engine.Grid // this and firstRules are set once a second grid has begun
	firstRules      *sudoku1.Section

	err     error // the first error; the lines after it are skipped
	errLine int
}

func valueWords(text string) []string { return strings.FieldsFunc(text, notation.OneOf("; \t|")) }

// isValues reports false for a line that is a rule.
func (p *sudoku1Puzzle) isValues(text string) bool {
	words := valueWords(text)
	if slices.ContainsFunc(words, func(word string) bool { return !valueWord.MatchString(word) }) {
		return false
	}
	// After the last value, a line of numbers is one of the rules that have a digit for a key.
	return p.size == 0 || len(p.givens) != p.size*p.size || len(words) == 1 || p.isRow(words)
}

func (p *sudoku1Puzzle) isFull() bool { return p.size > 0 && len(p.givens) >= p.size*p.size }

func (p *sudoku1Puzzle) takeValues(text string) {
	for _, word := range valueWords(text) {
		n, _ := strconv.Atoi(strings.TrimLeft(word, "Rr"))
		switch d := engine.Digit(n); {
		case p.size == 0:
			p.bare, p.err = notation.UsualShape(n)
			if p.err != nil {
				return
			}
			p.size = n
			p.rules = sudoku1.NewSection(p.bare)
		case n > p.size:
			p.err = phrase.New("the value %d is above the size, %d", n, p.size)
			return
		case len(p.givens) > 2*p.size*p.size:
		case word[0] == 'R' || word[0] == 'r':
			p.givens = append(p.givens, engine.Empty)
			p.rules.Solution = append(p.rules.Solution, d)
			p.rules.HasSolution = true
		default:
			p.givens = append(p.givens, d)
			p.rules.Solution = append(p.rules.Solution, d)
		}
	}
}

func (p *sudoku1Puzzle) isRow(words []string) bool {
	if len(words) != p.size {
		return false
	}
	first, _ := strconv.Atoi(words[0])
	return first <= p.size
}

func (p *sudoku1Puzzle) checkCount() error {
	switch {
	case p.size == 0:
		return phrase.New("the size is missing")
	case len(p.givens) != p.size*p.size:
		return notation.WrongCount(len(p.givens), p.bare)
	}
	return nil
}

func (p *sudoku1Puzzle) takeRule(line sudoku1.Line) error {
	text := line.Text
	first, _, _ := strings.Cut(text, ";")
	looksLikeValues := strings.Count(text, ";") >= p.size-1 && valueWord.MatchString(first)
	if p.size == 0 || len(p.givens) < p.size*p.size && looksLikeValues {
		return phrase.New("%.40q is not a line of values", text)
	}
	if err := p.checkCount(); err != nil {
		return err
	}
	if values, ok := strings.CutPrefix(text, "S"); ok {
		return p.beginSecondGrid(values)
	}
	return p.rules.Take(line)
}

// beginSecondGrid starts a twin's second grid, whose values may start on the same line.
func (p *sudoku1Puzzle) beginSecondGrid(values string) error {
	if p.firstRules != nil {
		return phrase.New("a puzzle has two grids at most")
	}
	p.firstGivens, p.firstRules = p.givens, p.rules
	p.givens, p.rules = nil, sudoku1.NewSection(p.bare)
	if !p.isValues(values) {
		return phrase.New("%.40q is not a line of values", values)
	}
	p.takeValues(values)
	return p.err
}

func (p *sudoku1Puzzle) record(ctx context.Context) (format.Record, error) {
	if err := p.checkCount(); err != nil {
		return format.Record{}, err
	}
	sections, givens := []*sudoku1.Section{p.rules}, []engine.Grid{p.givens}
	if p.firstRules != nil {
		sections, givens = slices.Insert(sections, 0, p.firstRules), slices.Insert(givens, 0, p.firstGivens)
	}
	shape, err := sudoku1.Build(sections...)
	if err != nil {
		return format.Record{}, err
	}
	r, err := format.NewRecord(shape, shape.JoinGrids(givens...), nil)
	return r.WithSolution(ctx, sudoku1.Solution(shape, sections...)), err
}
