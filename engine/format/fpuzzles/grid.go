package fpuzzles

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/format/authored"
	"tvsudoku/engine/format/sudokupad"
	"tvsudoku/engine/rules"
	"tvsudoku/internal/phrase"
)

// cells are those of the key "grid", by their rows.
type cells [][]cell

func (d Document) cells() (cells, error) {
	var size int
	var rows cells
	if err := json.Unmarshal(d["size"], &size); err != nil {
		return nil, sudokupad.InKey("size", err)
	}
	if err := json.Unmarshal(d["grid"], &rows); err != nil {
		return nil, sudokupad.InKey("grid", err)
	}
	if size < 1 || size > engine.MaxSize && size != len(rows) {
		_, err := engine.NewShape(size, nil)
		return nil, err
	}
	if len(rows) != size || slices.ContainsFunc(rows, func(row []cell) bool { return len(row) != size }) {
		return nil, sudokupad.InKey("grid", phrase.New("found %d cells, need %d", len(slices.Concat(rows...)), size*size))
	}
	return rows, nil
}

func (rows cells) all(yield func(engine.Place, cell) bool) {
	for row, own := range rows {
		for column, c := range own {
			if !yield(engine.Place{Row: row, Column: column}, c) {
				return
			}
		}
	}
}

func (c cell) given() string {
	if c.Given.IsOn() {
		return string(c.Value)
	}
	return ""
}

// grid returns the givens and regions. If every cell has a value, those are the solution, unless they are the player's.
func (rows cells) grid(arePlayers bool) authored.Grid {
	size := len(rows)
	height := engine.BoxHeight(size)
	g, regions := authored.Grid{Rows: size, Columns: size}, map[int][]engine.Place{}
	for at, c := range rows.all {
		g.Givens = append(g.Givens, c.given())
		g.Solution = append(g.Solution, string(c.Value))
		if c.Region == nil {
			c.Region = strconv.AppendInt(nil, int64(at.Row/height*height+at.Column/(size/height)), 10)
		}
		if region, err := strconv.Atoi(string(sudokupad.WordOf(c.Region))); err == nil {
			regions[region] = append(regions[region], at)
		}
	}
	if arePlayers || slices.Contains(g.Solution, "") || !slices.Contains(g.Givens, "") {
		g.Solution = nil
	}
	for _, region := range slices.Sorted(maps.Keys(regions)) {
		g.Regions = append(g.Regions, regions[region])
	}
	return g
}

// numberedColours are those that early versions of f-puzzles wrote as numbers.
var numberedColours = strings.Fields("#a8a8a8a8 #000 #ffa0a0 #ffdf61 #feffaf #b0ffb0 #61d060 #d0d0ff #8180f0 #ff08ff #ffd0d0")

// colours returns a stripe for each of the cell's colours, as SudokuPad would paint it.
func (c cell) colours(at engine.Place) (stripes []engine.Drawing) {
	all := c.Colours
	if len(all) < 2 && c.Colour != "" {
		all = []word{c.Colour}
	}
	for i, colour := range all[:min(len(all), len(numberedColours))] {
		if n, err := strconv.Atoi(string(colour)); err == nil && n >= 0 && n < len(numberedColours) {
			colour = word(numberedColours[n])
		}
		width := 1 / float64(len(all))
		middle := []float64{float64(at.Row) + 0.5, float64(at.Column) + (float64(i)+0.5)*width}
		stripe := sudokupad.Figure{Center: middle, Height: "1", BackgroundColor: colour}.Drawings()[0]
		stripe.Width, stripe.Above = authored.LengthOf(width), false
		if stripe.Fill != authored.White {
			stripes = append(stripes, stripe)
		}
	}
	return stripes
}

// takeCell takes the clues in a cell. Its pencil marks are among them, unless they are the player's.
func (r *reader) takeCell(at engine.Place, c cell) error {
	r.board.Draw(c.colours(at)...)
	if c.given() != "" {
		c.Centre, c.Corners = "", "" // left over from setting
	}
	if !r.hasProgress {
		r.board.Draw(sudokupad.PencilMarks(at, c.Centre, c.Corners)...)
	}
	own, ok := r.board.CellAt(at)
	if !ok {
		return nil
	}
	var err error
	if len(c.Allowed) > 0 && c.given() == "" {
		marks := sudokupad.PencilMarks(at, word(joinNumbers(c.Allowed, " ")), "")
		err = r.board.AddClue([]engine.Rule{{Kind: rules.OneOf, Cells: []engine.Cell{own}, Values: c.Allowed}}, marks...)
	}
	if parity := strings.ToLower(c.Parity); parity == "odd" || parity == "even" {
		r.takeItems(keyNamed(parity), []item{{Cell: new(r.placeOf(own))}})
	} else if parity != "" {
		r.board.Undrawn(c.Parity)
	}
	return err
}

// entries returns the player's numbers and notes, by the board's cells.
func (g grid) entries(rows cells, withNumbers bool) ([]engine.Entry, error) {
	entries := make([]engine.Entry, g.Shape.Area())
	for at, c := range rows.all {
		own, ok := g.CellAt(at)
		if !ok {
			continue
		}
		if !withNumbers || c.given() != "" {
			c.Value = ""
		}
		number, numberErr := g.digitsOf(c.Value)
		notes, notesErr := g.digitsOf(c.Centre)
		corners, cornersErr := g.digitsOf(c.Corners)
		if err := cmp.Or(numberErr, notesErr, cornersErr); err != nil {
			return nil, g.inCell(own, err)
		}
		entries[own] = engine.Entry{Digit: number.Highest(), Notes: notes, Corners: corners}
	}
	return entries, nil
}

func (g grid) inCell(c engine.Cell, err error) error {
	return phrase.New("%s: %w", g.Shape.Name(c), err)
}

func (g grid) digitsOf(numbers word) (digits engine.DigitSet, err error) {
	for number := range strings.FieldsSeq(string(numbers)) {
		n, err := strconv.Atoi(number)
		if err != nil || n < 0 || n > g.Shape.Size() {
			return 0, phrase.New("the rule needs a value from %d to %d", 1, g.Shape.Size())
		}
		digits = digits.With(engine.Digit(n))
	}
	return digits, nil
}
