package code

import (
	"cmp"
	"encoding/json"
	"image/color"
	"math"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/image/colornames"

	"tvsudoku/engine"
	"tvsudoku/engine/format/authored"
	"tvsudoku/engine/format/notation"
)

// A coachColour is #rrggbb, or the name of a pale colour.
type coachColour string

// or returns a usual colour for one that is not known.
func (c coachColour) or(usual color.NRGBA) color.NRGBA {
	if named, ok := colornames.Map[strings.TrimSuffix(string(c), "Heavy")]; ok {
		pale := func(part uint8) uint8 { return 0xc0 + part/4 }
		return color.NRGBA{pale(named.R), pale(named.G), pale(named.B), 0xff}
	}
	return cmp.Or(authored.Colour(string(c)), usual)
}

var (
	usualInk  = color.NRGBA{0x40, 0x40, 0x40, 0xff}
	usualFill = color.NRGBA{0xd8, 0xd8, 0xd8, 0xff}
)

func lengthOf(hundredths float64) engine.Length { return engine.Length(math.Round(hundredths)) }

func (b *coachBoard) draw(c coachConstraint, s coachSegment) {
	var places [][2]float64              // a row and a column, in cells from the board's corner
	_ = json.Unmarshal(s.Cells, &places) // a cage has cells instead
	var d engine.Drawing
	for _, p := range places {
		d.Points = append(d.Points, authored.PointAt(p[0], p[1]))
	}
	switch look := c.Settings; c.Type {
	case "cosmeticCage":
		d.Kind, d.Points, d.Ink = engine.DrawnCage, b.Middles(b.cellsOf(s)), look.Colour.or(usualInk)
		d.Text = notation.OneLine(string(s.Parameters.Sum))
	case "cosmeticLine":
		d.Kind, d.Ink, d.Stroke = engine.DrawnLine, look.Colour.or(usualFill), lengthOf(cmp.Or(look.LineThickness, 15))
	case "cosmeticShape":
		d.Kind, d.Fill, d.Round = engine.DrawnBox, look.Colour.or(usualFill), s.Parameters.Shape != "rect"
		d.Width, d.Angle = lengthOf(cmp.Or(look.ShapeSize, 63)), int(look.ShapeRotation)%360
		d.Height = d.Width
	case "cosmeticText":
		d.Kind, d.Ink, d.Above = engine.DrawnLabel, cmp.Or(look.TextColour, look.Colour).or(usualInk), true
		d.Text, d.Height = notation.OneLine(string(s.Parameters.Text)), lengthOf(cmp.Or(look.TextSize, 110)/2)
	}
	if b.CheckDrawing(d) == nil { // it binds nothing, so one that we cannot show is left out
		b.drawings = append(b.drawings, d)
	}
}

// shade fills each cell with the first of its colours.
func (b *coachBoard) shade(places []string, palette []coachColour) {
	for c := range b.Cells() {
		if places[c] == "" {
			continue
		}
		box := authored.Square(engine.MiddleOf(b.Place(c)), usualFill, engine.CellLength)
		if place, err := strconv.ParseUint(places[c][:1], 36, 8); err == nil && int(place) < len(palette) {
			box.Fill = palette[place].or(usualFill)
		}
		b.drawings = append(b.drawings, box)
	}
}

func (b *coachBoard) addFog(clear []engine.Cell) {
	b.fog = cmp.Or(b.fog, &engine.Fog{})
	b.fog.Clear = distinct(slices.Concat(b.fog.Clear, clear))
}
