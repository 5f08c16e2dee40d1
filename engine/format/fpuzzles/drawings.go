package fpuzzles

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"tvsudoku/engine"
	"tvsudoku/engine/format/authored"
	"tvsudoku/engine/format/sudokupad"
)

// A cosmetic is an item that carries no rule.
type cosmetic struct {
	item
	Base    word `json:"baseC"`
	Outline word `json:"outlineC"`
	Ink     word `json:"fontC"`
	Width   word `json:"width"`
	Height  word `json:"height"`
	Size    word `json:"size"`
	Angle   word `json:"angle"`
	Style   word `json:"style"`
	// From names the key of which a script has made this copy, since SudokuPad does not draw that key.
	From word `json:"fromConstraint"`

	key string
}

// cosmeticKeys are in the order in which SudokuPad draws them.
var cosmeticKeys = []string{"rectangle", "circle", "text", "line", "cage"}

var indexerStyles = map[word]word{"Row Indexer": "fpRowIndexer", "Column Indexer": "fpColumnIndexer", "Box Indexer": "fpBoxIndexer"}

func (c cosmetic) drawings() []engine.Drawing {
	const halfCell = sudokupad.CellPixels / 2
	figure := sudokupad.Figure{Center: c.middle(), Text: c.Value, Color: c.Ink, Angle: c.Angle}
	switch c.key {
	case "line":
		return linesOf(c.item, string(c.Outline), halfCell*c.Width.Or(0.25))
	case "cage":
		return sudokupad.CageDrawings(counted(c.Cells), c.Value, cmp.Or(c.Style, indexerStyles[c.From]), c.Outline)
	case "text":
		figure.FontSize = word(fmt.Sprint(halfCell * cmp.Or(c.Size.Or(1), 1)))
	default:
		figure.Width, figure.Height, figure.Rounded = c.Width, c.Height, word(strconv.FormatBool(c.key == "circle"))
		figure.BackgroundColor, figure.BorderColor, figure.BorderSize = c.Base, c.Outline, "1"
	}
	return figure.Drawings()
}

// cageValue returns a cage's text, in which setters hide details and the fog's lights. It is empty for other cosmetics.
func (c cosmetic) cageValue() word {
	if c.key != "cage" {
		return ""
	}
	return c.Value
}

// site returns a key for the item's places. A script's cosmetic copy of the item has the same.
func (i item) site() string {
	places := slices.SortedFunc(slices.Values(counted(i.places())), authored.ComparePlaces)
	return fmt.Sprint(slices.Compact(places))
}

// linesOf returns an item's lines, with a thickness in SudokuPad's pixels.
func linesOf(i item, ink string, thickness float64) (lines []engine.Drawing) {
	for _, places := range i.Lines {
		lines = append(lines, authored.Line(authored.Middles(counted(places)), authored.Colour(ink), sudokupad.Pixels(thickness)))
	}
	return lines
}
