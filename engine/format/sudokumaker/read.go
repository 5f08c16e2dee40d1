package sudokumaker

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/format/authored"
	"tvsudoku/engine/format/notation"
	"tvsudoku/engine/format/sudokupad"
	"tvsudoku/engine/recognise"
	"tvsudoku/engine/rules"
)

// A reader gathers one document's puzzle.
type reader struct {
	*document
	board    *authored.Board
	hasProse bool
	ratios   []int64 // of all black dots
	count    int     // of the clues so far
}

// A clue is one sign, or one rule of the whole board.
type clue struct {
	rule     engine.Rule      // without cells, and without a kind if we have none for it
	parts    [][]engine.Place // the rule holds for each
	drawings []engine.Drawing
	// likeOurs is set if its rule's own look is the same, but for colours.
	likeOurs bool
}

// Read returns the puzzle of a document's JSON.
func Read(ctx context.Context, data []byte) (authored.Puzzle, error) {
	d, err := parse(data)
	if err != nil {
		return authored.Puzzle{}, err
	}
	board, err := d.newBoard(ctx)
	if err != nil {
		return authored.Puzzle{}, err
	}
	r := &reader{document: d, board: board, hasProse: strings.TrimSpace(d.Comment) != "", ratios: d.dotRatios()}
	for _, c := range d.constraints {
		if err := r.take(c); err != nil {
			return authored.Puzzle{}, err
		}
	}
	if d.Export.SudokuPad.ShowColorMarks && slices.ContainsFunc(d.Cells, func(c cell) bool { return c.Colors != 0 }) {
		board.Undrawn("cell colours")
	}
	if d.MinDigit != nil && *d.MinDigit > 1 && !r.hasProse {
		board.Undrawn(fmt.Sprintf("digits %d to %d", *d.MinDigit, d.MaxDigit))
	}
	r.takeFog()
	return board.Finish(ctx)
}

func (d *document) newBoard(ctx context.Context) (_ *authored.Board, err error) {
	g := d.grid()
	g.Drawings, err = d.cosmetics()
	if err != nil {
		return nil, err
	}
	board, err := authored.NewBoard(ctx, g)
	if err == nil && !d.isCustom() && (board.Shape.Free() || board.Shape.Size() != d.Width) {
		g.Solution = nil // values that are no Sudoku are an attempt
		return authored.NewBoard(ctx, g)
	}
	return board, err
}

// take adds a constraint's clues, and names it if the player could not otherwise learn of it.
func (r *reader) take(c *constraint) error {
	t, isKnown := types[c.Type]
	switch {
	case c.fault != nil:
		r.board.Fault(sudokupad.InKey(t.name, c.fault))
		r.board.Undrawn(c.name())
	case !isKnown, c.hasUnknownSymbol():
		r.board.Undrawn(c.name())
	case t.read != nil:
		clues := t.read(r, c)
		r.count += len(clues)
		if r.count > engine.DrawingLimit {
			return notation.TooManyRules(r.count, engine.DrawingLimit)
		}
		for _, clue := range clues {
			if c.SolverIgnored {
				clue.rule.Kind = nil
			}
			isRule := r.add(clue)
			// The prose tells of a sign, and of a rule that the setter's program has a type for.
			if !isRule && (!r.hasProse || c.Type == custom) {
				r.board.Undrawn(c.name())
			}
		}
	}
	return nil
}

// add reports whether a clue can be a rule. If not, it is only drawn.
func (r *reader) add(c clue) bool {
	list, ok := r.rulesOf(c)
	if !ok {
		r.board.Draw(c.drawings...)
		return false
	}
	return r.board.AddClue(list, c.drawings...) == nil
}

func (r *reader) rulesOf(c clue) (list []engine.Rule, ok bool) {
	rule := c.rule
	if rule.Kind == nil || r.hasZero() && !rule.Kind.Distinct && rule.Kind.House == nil {
		return nil, false
	}
	// The prose may speak of the look that the setter has seen.
	rule.Drawn = rule.Drawn || r.hasProse && c.drawings != nil && !(c.likeOurs && isGrey(c.drawings))
	if rule.Kind.Groups != nil {
		return []engine.Rule{rule}, true
	}
	for _, places := range c.parts {
		cells, err := r.board.CellsAt(places)
		if err != nil {
			return nil, false
		}
		for _, piece := range recognise.Pieces(r.board.Shape, rule.Kind, cells) {
			if len(piece) > 1 || len(piece) == len(cells) { // a single cell that is cut off a line says nothing
				list = append(list, rule.On(piece...))
			}
		}
		switch {
		case rule.Kind == rules.Sum && !r.board.Shape.Free():
			list = append(list, engine.Rule{Kind: rules.DistinctCages})
		case rule.Kind == rules.Sum:
			list = append(list, engine.Rule{Kind: rules.Cage, Cells: cells, Drawn: true})
		}
	}
	return list, true
}

// isOneGrid reports whether our board is just the setter's grid, with whole rows and columns.
func (r *reader) isOneGrid() bool {
	shape := r.board.Shape
	return !shape.Free() && shape.Size() == r.Width && shape.Size() == r.Height
}

func clueOn(kind *engine.RuleKind, places []engine.Place, drawings ...engine.Drawing) clue {
	return clue{rule: engine.Rule{Kind: kind}, parts: [][]engine.Place{places}, drawings: drawings}
}

func everywhere(kind *engine.RuleKind) clueReader {
	return func(*reader, *constraint) []clue { return []clue{{rule: engine.Rule{Kind: kind}}} }
}
