package sudokupad

import (
	"cmp"
	"image/color"
	"slices"
	"strconv"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/format/authored"
	"tvsudoku/engine/rules"
)

type cage struct {
	Cells                 places
	Value, Unique, Hidden Word
	CageValue             Word // r1c2=7, which some converters write for the value
	Type, Style           Word
	OutlineC, BorderColor Word
}

// regionShade is the colour of an extra region's cells.
var regionShade = color.NRGBA{0xb2, 0xb2, 0xb2, 0x66}

// shades are the colours of the styles that fill a cage's cells, and draw no dashed line.
var shades = map[Word]color.NRGBA{
	"extraregion": regionShade, "windoku": regionShade,
	"fpRowIndexer": {0x7c, 0xc7, 0x7c, 0x55}, "fpColumnIndexer": {0xc7, 0x7c, 0x7c, 0x55}, "fpBoxIndexer": {0x7c, 0x7c, 0xc7, 0x55},
}

// CageDrawings returns the look of a cage in one of SudokuPad's styles, or else in the usual one.
func CageDrawings(places []engine.Place, label, style, ink Word) []engine.Drawing {
	colour := authored.Colour(string(cmp.Or(ink, "black")))
	onlyLabel := authored.Cage(places, string(label), color.NRGBA{})
	if shade, ok := shades[style]; ok {
		return append(authored.Shade(places, shade), onlyLabel)
	}
	switch style {
	case "box":
		return append(authored.Outline(places, colour, 5), onlyLabel)
	case "hidden":
		return []engine.Drawing{onlyLabel}
	}
	return []engine.Drawing{authored.Cage(places, string(label), colour)}
}

func (c cage) addTo(b *authored.Board) {
	_, placed, _ := strings.Cut(string(c.CageValue), "=")
	c.Value = cmp.Or(c.Value, Word(placed))
	if light := FogCage(c.Value); light != nil {
		light(b, c.Cells...)
		return
	}
	if len(c.Cells) == 0 || slices.Contains([]Word{"rowcol", "region", "disjoint"}, c.Type) {
		return
	}
	var drawings []engine.Drawing
	if !c.Hidden.IsOn() {
		drawings = CageDrawings(c.Cells, c.Value, c.Style, cmp.Or(c.BorderColor, c.OutlineC))
	}
	var list []engine.Rule
	if cells, err := b.CellsAt(c.Cells); err == nil && len(cells) <= b.Shape.Size() {
		slices.Sort(cells)
		list = c.rules(b.Shape, slices.Compact(cells))
	}
	_ = b.AddClue(list, drawings...) // a cage that can be no rule is a drawing
}

// rules ignores the key "sum", which no player sees, and which SudokuPad makes up for an extra region.
func (c cage) rules(shape *engine.Shape, cells []engine.Cell) []engine.Rule {
	_, isShaded := shades[c.Style]
	hasOwnLook := c.Hidden.IsOn() || c.Style != "" && c.Style != "killer" || !isBlack(cmp.Or(c.BorderColor, c.OutlineC))
	sum, notNumber := strconv.ParseUint(string(c.Value), 10, 31)
	switch {
	case notNumber == nil && !c.Hidden.IsOn() && !c.Unique.IsOff():
		return []engine.Rule{{Kind: rules.Sum, Cells: cells, Value: int64(sum), Drawn: hasOwnLook}, {Kind: rules.DistinctCages}}
	case !c.Unique.IsOn(), (hasOwnLook || c.Value != "") && shape.AllPeers(cells):
		return nil
	case len(cells) < shape.Size() || shape.Free() || !c.Hidden.IsOn() && !isShaded:
		return []engine.Rule{{Kind: rules.Cage, Cells: cells, Drawn: hasOwnLook || c.Value != ""}}
	}
	for _, kind := range []*engine.RuleKind{rules.FallingDiagonal, rules.RisingDiagonal} {
		if diagonals := kind.Groups(shape); len(diagonals) == 1 && slices.Equal(diagonals[0], cells) {
			return []engine.Rule{{Kind: kind, Drawn: true}}
		}
	}
	return []engine.Rule{{Kind: rules.ExtraRegion, Cells: cells, Drawn: c.Hidden.IsOn()}}
}

// isBlack reports whether a colour is black or missing.
func isBlack(ink Word) bool { return ink == "" || authored.Colour(string(ink)) == authored.Black }
