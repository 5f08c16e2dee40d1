package sudokumaker

import (
	"slices"
	"strconv"

	"tvsudoku/engine"
	"tvsudoku/engine/format/authored"
	"tvsudoku/engine/format/sudokupad"
	"tvsudoku/engine/rules"
)

func parity(kind *engine.RuleKind) clueReader {
	return func(r *reader, c *constraint) (clues []clue) {
		for _, at := range r.places(c.Cells) {
			figure := authored.Square(engine.MiddleOf(at), c.Style.Color.paint(), c.Style.Size.length())
			figure.Round = kind == rules.Odd
			clue := clueOn(kind, []engine.Place{at}, figure)
			clue.likeOurs = true
			clues = append(clues, clue)
		}
		return clues
	}
}

func (r *reader) shadedCells(c *constraint, kind *engine.RuleKind, sign sudokupad.Word) (clues []clue) {
	for at := range slices.Chunk(r.places(c.Cells), 1) {
		drawings := append(authored.Shade(at, c.Style.Color.paint()), sudokupad.PencilMarks(at[0], "", sign)...)
		clues = append(clues, clueOn(kind, at, drawings...))
	}
	return clues
}

func extreme(kind *engine.RuleKind, sign sudokupad.Word) clueReader {
	return func(r *reader, c *constraint) []clue { return r.shadedCells(c, kind, sign) }
}

// indexer reads cells whose digit names a row or a column. They are only drawn unless our board is the setter's whole grid.
func indexer(kind *engine.RuleKind) clueReader {
	return func(r *reader, c *constraint) []clue {
		if !r.isOneGrid() {
			return r.shadedCells(c, nil, "")
		}
		return r.shadedCells(c, kind, "")
	}
}

func readClones(r *reader, c *constraint) (clues []clue) {
	for _, group := range c.clones {
		places := r.places(group)
		clues = append(clues, clueOn(rules.Equal, places, authored.Shade(places, c.Style.Color.paint())...))
	}
	return clues
}

// distinct returns the clue that no digit stands twice in some places. It is only drawn if the board says so already.
func (r *reader) distinct(places []engine.Place, drawings ...engine.Drawing) clue {
	c, shape := clueOn(rules.Distinct, places, drawings...), r.board.Shape
	cells, err := r.board.CellsAt(places)
	switch {
	case err != nil || len(cells) > shape.Size():
		c.rule.Kind = nil
	case shape.AllPeers(cells):
		c.parts = nil
	case len(cells) == shape.Size() && !shape.Free():
		c.rule.Kind = rules.ExtraRegion
	case !r.hasProse && drawings != nil:
		c.rule.Kind = rules.Cage
	}
	c.rule.Drawn = drawings == nil
	return c
}

func readExtraRegion(r *reader, c *constraint) []clue {
	places := r.places(c.Cells)
	return []clue{r.distinct(places, authored.Shade(places, c.Style.Color.paint())...)}
}

// readRegions is for a board that is no Sudoku grid, whose regions need not be houses.
func readRegions(r *reader, c *constraint) (clues []clue) {
	for _, region := range r.regionsOf(c) {
		clues = append(clues, r.distinct(region))
	}
	return clues
}

func readRowsAndColumns(r *reader, c *constraint) (clues []clue) {
	areas := c.Areas
	if areas == nil {
		areas = []area{{Width: uint8(r.Width), Height: uint8(r.Height)}}
	}
	for _, area := range areas {
		if len(clues) > engine.DrawingLimit {
			break
		}
		top, left, rows, columns := int(area.Y), int(area.X), int(area.Height), int(area.Width)
		for row := range rows {
			clues = append(clues, r.distinct(r.ray(engine.Place{Row: top + row, Column: left}, engine.Place{Column: 1}, columns)))
		}
		for column := range columns {
			clues = append(clues, r.distinct(r.ray(engine.Place{Row: top, Column: left + column}, engine.Place{Row: 1}, rows)))
		}
	}
	return clues
}

// ray returns some places in a straight line, or as many as the grid has.
func (d *document) ray(at, step engine.Place, most int) (places []engine.Place) {
	for ; d.holds(at) && len(places) < most; at = authored.Beside(at, step) {
		places = append(places, at)
	}
	return places
}

func diagonal(kind *engine.RuleKind) clueReader {
	return func(r *reader, c *constraint) []clue {
		side := float64(r.Width)
		first, step := engine.Place{}, engine.Place{Row: 1, Column: 1}
		ends := []engine.Point{authored.PointAt(0, 0), authored.PointAt(side, side)}
		if kind == rules.RisingDiagonal {
			first.Column, step.Column = r.Width-1, -1
			ends[0].X, ends[1].X = ends[1].X, ends[0].X
		}
		line := c.Style.line(ends)
		if !r.isOneGrid() {
			return []clue{r.distinct(r.ray(first, step, r.Width), line)}
		}
		return []clue{clueOn(kind, nil, line)}
	}
}

func readKillerCages(r *reader, c *constraint) (clues []clue) {
	for _, cage := range c.Cages {
		places := r.places(slices.Sorted(slices.Values(cage.Cells)))
		sum, _ := strconv.ParseInt(string(cage.Value), 10, 32) // 0 is none
		clue := clueOn(rules.Sum, places, c.Style.cage(places, string(cage.Value)))
		if sum == 0 {
			clue = clueOn(rules.Cage, places, c.Style.cage(places, ""))
		}
		if sum == 0 && c.Style.Cage.Color.paint().A == 0 {
			clue = r.distinct(places, clue.drawings...)
		}
		clue.rule.Value, clue.likeOurs = sum, true
		clues = append(clues, clue)
	}
	return clues
}

func readOtherCages(r *reader, c *constraint) (clues []clue) {
	for _, cage := range r.cages(c) {
		clues = append(clues, clueOn(nil, nil, cage))
	}
	return clues
}
