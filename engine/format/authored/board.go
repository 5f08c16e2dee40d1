// Package authored makes our puzzles of those that setters draw in SudokuPad, f-puzzles and the like.
//
// Places and points count from the corner of the setter's grid, which may have a margin and gaps that our board lacks.
package authored

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/recognise"
	"tvsudoku/internal/phrase"
	"tvsudoku/internal/text"
)

// A Grid is a puzzle as a setter's program has it, without the clues that state their rule as data.
type Grid struct {
	Rows, Columns int
	// Givens and Solution have a symbol for each place, row by row, and "" for none. Solution may be nil.
	Givens, Solution []string
	Regions          [][]engine.Place // without any, thick lines on the edges make them
	Drawings         []engine.Drawing // from the back to the front

	// Highest is the highest digit, if the setter's program names it, and Zero is set if 0 is then one too.
	Highest int
	Zero    bool

	Title, Author, Prose string
	// Unruled is set if the author has switched off the usual rules. A solution can still show that they hold.
	Unruled bool
}

// These limit a grid's rows and columns, and the characters of prose that are kept.
const (
	SideLimit  = 40
	ProseLimit = 8000
)

// givenHeight is the size of the font for a cell's value that is no digit of the board.
const givenHeight engine.Length = 60

// A Board gathers the clues of a grid's puzzle.
type Board struct {
	Frame
	givens, solution engine.Grid
	annotations      engine.Annotations
	clues            []recognise.Clue
	description      string
	fault            error // of the first clue that could not be read
	stale            bool
}

// A Puzzle is a finished board.
type Puzzle struct {
	Shape       *engine.Shape
	Givens      engine.Grid
	Solution    engine.Grid    // or nil
	Entries     []engine.Entry // the player's, or nil
	Description string
	Stale       bool // the setter's solution breaks the givens or the rules, and was set aside
}

// NewBoard finds the cells and the houses of a grid.
func NewBoard(ctx context.Context, g Grid) (*Board, error) {
	if min(g.Rows, g.Columns) < 1 || max(g.Rows, g.Columns) > SideLimit {
		return nil, phrase.New("the cells must be listed row by row, within %d rows and columns", SideLimit)
	}
	if len(g.Givens) != g.Rows*g.Columns {
		return nil, phrase.New("found %d cells, need %d", len(g.Givens), g.Rows*g.Columns)
	}
	p := cellPlanOf(ctx, g)
	shape, err := p.shape()
	if err != nil {
		return nil, err
	}
	b := &Board{Frame: Frame{shape, p.corner()}, description: Description(g.Title, g.Author), stale: p.stale}
	b.annotations = engine.Annotations{Prose: proseOf(g.Prose, p.legend), Zero: p.zero}
	b.givens, b.solution = p.gridOf(p.givens), p.gridOf(p.solution)
	drawings := g.Drawings
	if len(p.cells) < len(g.Givens) {
		drawings = slices.DeleteFunc(slices.Clone(drawings), isWhiteCover)
	}
	b.Draw(drawings...)
	for i, symbol := range g.Givens {
		at := g.place(i)
		if symbol == "" || p.givens[at] != engine.Empty {
			continue
		}
		b.Draw(Label(engine.MiddleOf(at), symbol, Black, givenHeight))
		if c, ok := b.CellAt(at); ok {
			b.Fault(phrase.New("%s: %w", shape.Name(c), phrase.New("the rule needs a value from %d to %d", 1, shape.Size())))
		}
	}
	return b, nil
}

func (g Grid) place(index int) engine.Place {
	return engine.Place{Row: index / g.Columns, Column: index % g.Columns}
}

// Description returns a puzzle's description, on one line.
func Description(title, author string) string {
	if author = strings.TrimSpace(author); author != "" {
		title += " (" + author + ")"
	}
	return strings.Join(strings.Fields(title), " ")
}

func proseOf(prose, legend string) string {
	prose = shortened(printableLines(prose), ProseLimit)
	if strings.Contains(prose, legend) {
		return prose
	}
	return strings.TrimSpace(prose + "\n\n" + legend)
}

func printableLines(lines string) string {
	var kept []string
	for line := range strings.Lines(strings.TrimSpace(lines)) {
		kept = append(kept, strings.Join(strings.Fields(text.Printable(line)), " "))
	}
	return strings.Join(kept, "\n")
}

func shortened(text string, limit int) string {
	if chars := []rune(text); len(chars) > limit {
		return string(chars[:limit-1]) + "…"
	}
	return text
}

// Draw adds drawings in front of the earlier ones of their layers.
func (b *Board) Draw(drawings ...engine.Drawing) {
	b.annotations.Drawings = append(b.annotations.Drawings, b.fitted(drawings)...)
}

// AddClue adds a clue: the rules that it usually means, and its drawings.
// If a rule does not fit the board, the clue is only drawn, and the error says why.
func (b *Board) AddClue(rules []engine.Rule, drawings ...engine.Drawing) error {
	var err error
	for _, r := range rules {
		err = cmp.Or(err, b.Shape.Check(r))
	}
	if len(rules) == 0 || err != nil || b.annotations.Zero && slices.ContainsFunc(rules, countsValues) {
		b.Draw(drawings...)
		return err
	}
	b.clues = append(b.clues, recognise.Clue{Rules: rules, Drawings: b.fitted(drawings)})
	return nil
}

func countsValues(r engine.Rule) bool { return !r.Kind.Distinct && r.Kind.House == nil }

// Fault notes why a clue could not be made a rule. Finish refuses the puzzle only if it has neither prose nor a solution.
func (b *Board) Fault(err error) { b.fault = cmp.Or(b.fault, err) }

// Undrawn names a part of the puzzle that the game cannot show. The player is told before play.
func (b *Board) Undrawn(name string) {
	const mostNames, longestName = 20, 40
	name = shortened(text.Printable(name), longestName)
	if names := b.annotations.Undrawn; name != "" && len(names) < mostNames && !slices.Contains(names, name) {
		b.annotations.Undrawn = append(names, name)
	}
}
