// Package fpuzzles reads and writes the JSON of f-puzzles, which SudokuPad plays too, and its links.
package fpuzzles

import (
	"bytes"
	"encoding/json"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/internal/phrase"
)

// A Puzzle is what a document holds.
type Puzzle struct {
	Shape       *engine.Shape
	Givens      engine.Grid
	Entries     []engine.Entry // the player's
	Description string
	Prose       string      // the text of rules, which the shape does not have yet
	Solution    engine.Grid // the author's, or nil; it is not checked
}

// A word is a value that setters write as a string or as a number.
type word string

func (w *word) UnmarshalJSON(data []byte) error {
	var value any
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber() // a solution may be one long number
	err := decoder.Decode(&value)
	if value != nil {
		*w = word(strings.TrimSpace(fmt.Sprint(value)))
	}
	return err
}

// A place is a row and a column from 1, spelled R1C1. Those of 0 and of the size plus 1 lie outside.
type place engine.Place

func (p place) MarshalText() ([]byte, error) { return fmt.Appendf(nil, "R%dC%d", p.Row, p.Column), nil }

var placeText = regexp.MustCompile(`^[Rr](-?\d{1,3})[Cc](-?\d{1,3})$`)

func (p *place) UnmarshalText(text []byte) error {
	match := placeText.FindSubmatch(text)
	if match == nil {
		return phrase.New("%.20q is no cell", text)
	}
	p.Row, _ = strconv.Atoi(string(match[1]))
	p.Column, _ = strconv.Atoi(string(match[2]))
	return nil
}

// A cell is an element of the key "grid".
type cell struct {
	Value   int             `json:"value,omitempty"`
	Given   bool            `json:"given,omitempty"`
	Region  json.RawMessage `json:"region,omitempty"` // absent is the usual box, and null is none
	Allowed []int64         `json:"givenPencilMarks,omitempty"`
	Centre  []int           `json:"centerPencilMarks,omitempty"`
	Corners []int           `json:"cornerPencilMarks,omitempty"`
	Parity  string          `json:"parity,omitempty"`
	Colour  word            `json:"c,omitempty"`
	Colours []word          `json:"cArray,omitempty"`
}

// An item is an element of a key's list. Which fields it has depends on the key.
type item struct {
	Cell       *place    `json:"cell,omitempty"`
	Cells      []place   `json:"cells,omitempty"`
	CloneCells []place   `json:"cloneCells,omitempty"`
	Lines      [][]place `json:"lines,omitempty"`
	Direction  string    `json:"direction,omitempty"`
	Value      word      `json:"value,omitempty"`
	Values     []int64   `json:"values,omitempty"`

	// IsSign is our own, and has a thermometer of two cells come back as the sign that it was.
	IsSign bool `json:"isSign,omitempty"`

	// The look of a drawing, which f-puzzles needs and we do not keep.
	Outline string  `json:"outlineC,omitempty"`
	Ink     string  `json:"fontC,omitempty"`
	Width   float64 `json:"width,omitempty"`
	Size    float64 `json:"size,omitempty"`

	// Any of these marks a drawing that only repeats a real key.
	From       json.RawMessage `json:"fromConstraint,omitempty"`
	IsNew      bool            `json:"isNewConstraint,omitempty"`
	IsLL       bool            `json:"isLLConstraint,omitempty"`
	FromSolver json.RawMessage `json:"fromRangskSolver,omitempty"`
}

func (i item) duplicatesRule() bool { return i.From != nil || i.IsNew || i.IsLL || i.FromSolver != nil }

// number returns the item's value, or a usual one if it has none.
func (i item) number(usual int64) (int64, error) {
	if i.Value == "" {
		return usual, nil
	}
	n, err := strconv.ParseUint(string(i.Value), 10, 31)
	if err != nil {
		return 0, phrase.New("%.20q is no number", i.Value)
	}
	return int64(n), nil
}

// A grid turns places into cells and back.
type grid struct{ *engine.Shape }

func (g grid) cellAt(p place) (c engine.Cell, ok bool) {
	c = g.At(p.Row-1, p.Column-1)
	return c, c >= 0
}

func (g grid) cellsAt(places []place) (cells []engine.Cell, err error) {
	for _, p := range places {
		c, ok := g.cellAt(p)
		if !ok {
			return nil, phrase.New("R%dC%d is off the board", p.Row, p.Column)
		}
		cells = append(cells, c)
	}
	return cells, nil
}

func (g grid) placeOf(c engine.Cell) place {
	row, column := g.Locate(c)
	return place{row + 1, column + 1}
}

func (g grid) placesOf(cells []engine.Cell) (places []place) {
	for _, c := range cells {
		places = append(places, g.placeOf(c))
	}
	return places
}
