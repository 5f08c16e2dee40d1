package sudokupad

import (
	"image/color"
	"math"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/format/authored"
)

// hues tell kinds of lines apart, as their labels do.
var hues = [engine.LastColour + 1]color.NRGBA{
	Grey, {0x88, 0xcc, 0xff, 0xff}, {0xee, 0x99, 0xee, 0xff}, {0x77, 0xdd, 0x77, 0xff}, {0xff, 0xbb, 0x77, 0xff},
}

var darkGrey = color.NRGBA{0x99, 0x99, 0x99, 0xff}

// smallFont is that of the labels in a cell's corner.
const smallFont engine.Length = 25

// Drawings returns all that a board shows: its author's drawings, and the looks of the rules that those do not show.
func Drawings(shape *engine.Shape) []engine.Drawing {
	all := slices.Clone(shape.Drawings())
	decorations := slices.DeleteFunc(shape.Unannotated().Decorations(), func(d engine.Decoration) bool { return d.Drawn })
	type spot struct {
		engine.Form
		engine.Anchor
	}
	counts, placed := map[spot]int{}, map[spot]int{}
	for _, d := range decorations {
		counts[spot{d.Form, d.Anchor}]++
	}
	for _, d := range decorations {
		own := spot{d.Form, d.Anchor}
		at := authored.PointAt(float64(d.Anchor.Row)/2, float64(d.Anchor.Column)/2)
		all = append(all, decoration{d, shape.Middles(d.Cells), at, placed[own], counts[own]}.drawings()...)
		placed[own]++
	}
	return slices.DeleteFunc(all, func(d engine.Drawing) bool { return d.Kind == engine.DrawnLabel && d.Text == "" })
}

// A decoration is one of count that share a form and a point. They are set apart by nth, from 0.
type decoration struct {
	engine.Decoration
	middles    []engine.Point
	at         engine.Point
	nth, count int
}

func (d decoration) drawings() []engine.Drawing {
	switch d.Form {
	case engine.Shading:
		corner := authored.Moved(d.at, -32, engine.Length(d.nth)*smallFont+6*engine.Length(len([]rune(d.Label)))-42)
		return append(d.shading(), authored.Label(corner, d.Label, authored.Black, smallFont))
	case engine.Cage:
		cage := engine.Drawing{Kind: engine.DrawnCage, Points: d.middles, Ink: authored.Black}
		if d.Cells[0] != slices.Min(d.Cells) { // its label marks that cell
			return []engine.Drawing{cage, authored.Label(authored.Moved(d.at, -28, -28), d.Label, authored.Black, smallFont)}
		}
		cage.Text = d.Label
		return []engine.Drawing{cage}
	case engine.Tint:
		return []engine.Drawing{{Kind: engine.DrawnCage, Points: d.middles, Fill: regionShade, Text: d.Label}}
	case engine.Sign:
		return d.sign()
	case engine.Line:
		return d.line()
	}
	return d.clue()
}

// outlined returns a figure with a rim.
func outlined(figure engine.Figure, at engine.Point, side engine.Length, rim color.NRGBA) engine.Drawing {
	box := authored.Square(at, authored.White, side)
	box.Ink, box.Stroke, box.Round = rim, 3, figure == engine.Ring || figure == engine.Disc
	if figure == engine.Diamond {
		box.Angle, box.Width, box.Height = 45, side*3/4, side*3/4
	}
	return box
}

func above(drawings ...engine.Drawing) []engine.Drawing {
	for i := range drawings {
		drawings[i].Above = true
	}
	return drawings
}

// segments are the middles of a digital clock's bars, a to g. Those in the middle column lie flat.
var segments = []engine.Point{{Y: -32}, {Y: -16, X: 18}, {Y: 16, X: 18}, {Y: 32}, {Y: 16, X: -18}, {Y: -16, X: -18}, {}}

func (d decoration) shading() (drawings []engine.Drawing) {
	switch d.Figure {
	case engine.Disc, engine.Square:
		figure := authored.Square(d.at, Grey, 70)
		figure.Round = d.Figure == engine.Disc
		return []engine.Drawing{figure}
	case engine.Ring, engine.Diamond:
		return []engine.Drawing{outlined(d.Figure, d.at, 80, darkGrey)}
	}
	for i := range engine.Length(9) {
		if d.Parts&(1<<i) == 0 {
			continue
		}
		part := authored.Disc(authored.Moved(d.at, (i/3-1)*28, (i%3-1)*28), darkGrey, 18)
		if d.Figure == engine.Segments {
			part = authored.Disc(authored.Moved(d.at, segments[i].Y, segments[i].X), darkGrey, 8)
			if segments[i].X == 0 {
				part.Width = 30
			} else {
				part.Height = 28
			}
		}
		drawings = append(drawings, part)
	}
	return drawings
}

func (d decoration) sign() (drawings []engine.Drawing) {
	const side = 30
	first, second := d.middles[0], d.middles[1]
	if max(first.Y-second.Y, second.Y-first.Y, first.X-second.X, second.X-first.X) > engine.CellLength {
		drawings = append(drawings, authored.Line(d.middles, darkGrey, 2))
	}
	down, right := authored.Way(first, second, engine.Length(2*d.nth+1-d.count)*side/2)
	at := authored.Moved(d.at, right, down)
	dot := outlined(engine.Disc, at, side, authored.Black)
	switch d.Figure {
	case engine.Ring:
		dot.Fill = authored.Black
	case engine.Wedge:
		dot = authored.Label(at, ">", authored.Black, 50)
		dot.Angle = authored.AngleOf(second, first)
	case engine.NoFigure:
		plate := authored.Square(at, authored.White, side)
		return append(drawings, above(plate, authored.Label(at, d.Label, authored.Black, 36))...)
	}
	return append(drawings, above(dot)...)
}

func (d decoration) line() []engine.Drawing {
	if d.Figure == engine.Ring {
		return d.arrow()
	}
	drawings := []engine.Drawing{authored.Line(d.middles, hues[d.Hue], 25)}
	switch first, last := d.middles[0], d.middles[len(d.middles)-1]; {
	case d.Figure == engine.Disc:
		drawings = slices.Insert(drawings, 0, authored.Disc(first, hues[d.Hue], 80))
	case d.Ends != engine.NoFigure:
		drawings[0].Stroke = 10
		drawings = append(drawings, outlined(d.Ends, first, 80, darkGrey), outlined(d.Ends, last, 80, darkGrey))
	case d.Label == "":
		drawings[0].Stroke = 5
	}
	second := d.middles[min(1, len(d.middles)-1)]
	down, right := authored.Way(d.at, second, 45)
	return append(drawings, authored.Label(authored.Moved(d.at, down, right), d.Label, authored.Black, 35))
}

func (d decoration) arrow() []engine.Drawing {
	const stroke = 5
	bulb, shaft := d.middles[:max(1, d.Bulb)], d.middles[max(1, d.Bulb):]
	distance := func(p engine.Point) float64 { return math.Hypot(float64(p.Y-shaft[0].Y), float64(p.X-shaft[0].X)) }
	start := slices.MinFunc(bulb, func(a, b engine.Point) int { return int(distance(a) - distance(b)) })
	line := authored.Arrow(append([]engine.Point{start}, shaft...), darkGrey, stroke, 30)
	if len(bulb) > 1 {
		return append([]engine.Drawing{line}, authored.Pill(bulb, darkGrey, 80, stroke)...)
	}
	return []engine.Drawing{line, outlined(engine.Ring, start, 80, darkGrey)}
}

// clue draws a label, perhaps in a figure. Several at one point are stacked from the top.
func (d decoration) clue() (drawings []engine.Drawing) {
	const letterShare = 55 // of a font's height, in a hundred
	count, letters := engine.Length(d.count), engine.Length(len([]rune(d.Label)))
	at := authored.Moved(d.at, (2*engine.Length(d.nth)+1-count)*engine.CellLength/(2*count), 0)
	height := min(50, 70/count, 90*100/(letterShare*max(1, letters)))
	if d.Anchor.Row%2 == 0 { // on a corner, where it hides a part of four cells
		height = min(height, smallFont)
	}
	switch d.Figure {
	case engine.NoFigure:
	case engine.Wedge:
		down, right := authored.Way(d.middles[0], d.middles[1], 30)
		ends := []engine.Point{authored.Moved(at, down, right), authored.Moved(at, 2*down, 2*right)}
		drawings = append(drawings, authored.Arrow(ends, authored.Black, 3, 15))
	default:
		plate := outlined(d.Figure, at, height*8/5, authored.Black)
		if plate.Round {
			plate.Width = max(plate.Width, height*letters*letterShare/100+10)
		}
		drawings = above(plate)
	}
	return append(drawings, authored.Label(at, d.Label, authored.Black, height))
}
