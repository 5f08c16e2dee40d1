// Package fpuzzles reads and writes the JSON of f-puzzles, which SudokuPad plays too, and finds the links of both.
package fpuzzles

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"

	"tvsudoku/engine"
	"tvsudoku/engine/format/authored"
	"tvsudoku/engine/format/notation"
	"tvsudoku/engine/format/sudokupad"
	"tvsudoku/internal/phrase"
)

type word = sudokupad.Word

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

// counted returns the place as the engine counts it, from 0.
func (p place) counted() engine.Place { return engine.Place{Row: p.Row - 1, Column: p.Column - 1} }

func placeFrom(p engine.Place) place { return place{p.Row + 1, p.Column + 1} }

// counted returns places as the engine counts them, from 0.
func counted(places []place) (all []engine.Place) {
	for _, p := range places {
		all = append(all, p.counted())
	}
	return all
}

// A cell is an element of the key "grid".
type cell struct {
	Value   word            `json:"value"`
	Given   word            `json:"given"`
	Region  json.RawMessage `json:"region"` // absent is the usual box, and null is none
	Allowed []int64         `json:"givenPencilMarks"`
	Centre  word            `json:"centerPencilMarks"`
	Corners word            `json:"cornerPencilMarks"`
	Parity  string          `json:"parity"`
	Colour  word            `json:"c"`
	Colours []word          `json:"cArray"`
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
}

// places returns all places that the item covers.
func (i item) places() []place {
	if i.Cell != nil {
		return []place{*i.Cell}
	}
	return slices.Concat(i.Cells, i.CloneCells, slices.Concat(i.Lines...))
}

// middle returns the point where the item's sign stands, as SudokuPad counts.
func (i item) middle() []float64 {
	var row, column float64
	places := i.places()
	for _, p := range places {
		row, column = row+float64(p.Row), column+float64(p.Column)
	}
	if len(places) == 0 {
		return nil
	}
	return []float64{row/float64(len(places)) - 0.5, column/float64(len(places)) - 0.5}
}

// number returns the item's value, or a usual one if it has none.
func (i item) number(usual int64) (int64, error) {
	if i.Value == "" {
		return usual, nil
	}
	n, err := strconv.ParseUint(string(i.Value), 10, 31)
	if err != nil {
		return 0, notation.NoNumber(string(i.Value))
	}
	return int64(n), nil
}

// A grid turns places into cells and back.
type grid struct{ authored.Frame }

// gridOf returns the grid of a shape without a margin.
func gridOf(shape *engine.Shape) grid { return grid{authored.Frame{Shape: shape}} }

func (g grid) cellsAt(places []place) ([]engine.Cell, error) { return g.CellsAt(counted(places)) }

func (g grid) placeOf(c engine.Cell) place { return placeFrom(g.PlaceOf(c)) }

func (g grid) placesOf(cells []engine.Cell) (places []place) {
	for _, c := range cells {
		places = append(places, g.placeOf(c))
	}
	return places
}
