package sudokumaker

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"

	"tvsudoku/engine"
	"tvsudoku/engine/format/authored"
	"tvsudoku/engine/format/notation"
	"tvsudoku/engine/format/sudokupad"
	"tvsudoku/internal/phrase"
)

// A document is a puzzle in any of the format's versions.
type document struct {
	Name, Author, Comment string
	Type                  string // "custom" if rows and columns are no houses by themselves
	Size, Width, Height   int
	MinDigit              *uint8
	MaxDigit              uint8
	Cells                 []cell
	Constraints           []json.RawMessage
	Export                struct{ SudokuPad export }

	constraints []*constraint // those that are switched on
	hidesGivens bool
}

// A cell's value is the setter's working unless it is given.
type cell struct {
	Value                         *uint8
	Given                         bool
	Candidates, CornerPencilMarks digitMask
	Colors                        uint32
}

// An export says what the setter shows to those who play.
type export struct {
	ShowDigits, ShowColorMarks bool
	Solution                   struct{ Type, Value string }
}

// A digitMask has bit n for the digit n.
type digitMask uint32

// An id counts cells row by row, or else corners, edges or the places of a grid with a margin.
type id uint16

const constraintLimit = 1000

func parse(data []byte) (*document, error) {
	var file struct {
		Puzzle, Sudoku *document // the second is its older name
	}
	if len(data) > notation.TextLimit {
		return nil, phrase.New("it is longer than %d KiB", notation.TextLimit>>10)
	}
	if err := json.Unmarshal(data, &file); err != nil {
		return nil, sudokupad.InKey("puzzle", err)
	}
	d := cmp.Or(file.Puzzle, file.Sudoku)
	if d == nil {
		return nil, notation.ErrBrokenLink
	}
	const usualSize = 9
	d.Width, d.Height = cmp.Or(d.Width, d.Size, usualSize), cmp.Or(d.Height, d.Size, usualSize)
	switch {
	case min(d.Width, d.Height) < 1 || max(d.Width, d.Height) > authored.SideLimit:
		return nil, phrase.New("the cells must be listed row by row, within %d rows and columns", authored.SideLimit)
	case len(d.Cells) > d.area():
		return nil, phrase.New("found %d cells, need %d", len(d.Cells), d.area())
	case len(d.Constraints) > constraintLimit:
		return nil, notation.TooManyRules(len(d.Constraints), constraintLimit)
	}
	d.Cells = append(d.Cells, make([]cell, d.area()-len(d.Cells))...)
	if !d.isCustom() {
		d.MinDigit, d.MaxDigit = nil, uint8(d.Width)
	}
	d.MaxDigit = cmp.Or(d.MaxDigit, usualSize)
	for i, c := range d.Cells {
		if c.Value != nil && *c.Value == 0 && !d.hasZero() { // the first version's empty cell
			d.Cells[i].Value = nil
		}
	}
	return d, d.parseConstraints()
}

func (d *document) parseConstraints() error {
	marks := 0
	for _, raw := range d.Constraints {
		c := parseConstraint(raw)
		d.hidesGivens = d.hidesGivens || c.Disabled && c.Type == givens
		if !c.Disabled {
			d.constraints = append(d.constraints, &c)
			marks += len(c.Clues)
		}
	}
	if marks > engine.DrawingLimit {
		return notation.TooManyRules(marks, engine.DrawingLimit)
	}
	return nil
}

func (d *document) area() int      { return d.Width * d.Height }
func (d *document) isCustom() bool { return d.Type == "custom" }
func (d *document) hasZero() bool  { return d.MinDigit != nil && *d.MinDigit == 0 }

func (d *document) all(types ...constraintType) (found []*constraint) {
	for _, c := range d.constraints {
		if c.fault == nil && slices.Contains(types, c.Type) {
			found = append(found, c)
		}
	}
	return found
}

func (d *document) place(cell id) engine.Place {
	return engine.Place{Row: int(cell) / d.Width, Column: int(cell) % d.Width}
}

func (d *document) places(cells []id) (places []engine.Place) {
	for _, cell := range cells {
		places = append(places, d.place(cell))
	}
	return places
}

func (d *document) holds(p engine.Place) bool {
	return min(p.Row, p.Column) >= 0 && p.Row < d.Height && p.Column < d.Width
}

// grid returns all but the typed clues.
func (d *document) grid() authored.Grid {
	g := authored.Grid{Rows: d.Height, Columns: d.Width, Title: d.Name, Author: d.Author, Prose: d.Comment}
	g.Highest, g.Zero = int(d.MaxDigit), d.hasZero()
	for _, c := range d.Cells {
		given := ""
		if c.Given && !d.hidesGivens {
			given = c.symbol()
		}
		g.Givens = append(g.Givens, given)
	}
	if all := d.all(regions); all != nil {
		g.Regions = d.regionsOf(all[0])
	}
	g.Solution = d.solution(g.Regions)
	isWhole := func(c *constraint) bool { return c.Areas == nil }
	g.Unruled = g.Solution == nil && d.isCustom() && !slices.ContainsFunc(d.all(rowsAndColumns), isWhole)
	return g
}

func (c cell) symbol() string {
	if c.Value == nil {
		return ""
	}
	return strconv.Itoa(int(*c.Value))
}

func (d *document) regionsOf(c *constraint) (all [][]engine.Place) {
	indexOf := map[int]int{}
	for cell, label := range c.Regions[:min(len(c.Regions), d.area())] {
		if label < 0 {
			continue
		}
		if _, ok := indexOf[label]; !ok {
			indexOf[label] = len(all)
			all = append(all, nil)
		}
		all[indexOf[label]] = append(all[indexOf[label]], d.place(id(cell)))
	}
	return all
}

// solution returns the cells' values if the setter has filled the grid, or at least all its regions.
func (d *document) solution(regions [][]engine.Place) (symbols []string) {
	switch chosen := d.Export.SudokuPad.Solution; chosen.Type {
	case "none":
		return nil
	case "string":
		return authored.SplitSolution(chosen.Value, d.area())
	}
	for _, c := range d.Cells {
		symbols = append(symbols, c.symbol())
	}
	isEmpty := func(p engine.Place) bool { return symbols[p.Row*d.Width+p.Column] == "" }
	fillsRegions := len(regions) >= int(d.MaxDigit) && !slices.ContainsFunc(slices.Concat(regions...), isEmpty)
	if slices.Contains(symbols, "") && !fillsRegions {
		return nil
	}
	return symbols
}

// pencilMarks returns the marks that the setter shows as clues.
func (d *document) pencilMarks() (labels []engine.Drawing) {
	if !d.Export.SudokuPad.ShowDigits {
		return nil
	}
	for i, c := range d.Cells {
		labels = append(labels, sudokupad.PencilMarks(d.place(id(i)), c.Candidates.word(), c.CornerPencilMarks.word())...)
	}
	return labels
}

func (m digitMask) word() (digits sudokupad.Word) {
	for digit := range engine.MaxSize + 1 {
		if m>>digit&1 != 0 {
			digits += sudokupad.Word(strconv.Itoa(digit) + " ")
		}
	}
	return digits
}
