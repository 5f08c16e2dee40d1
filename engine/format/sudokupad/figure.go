package sudokupad

import (
	"cmp"
	"image/color"
	"slices"
	"strings"
	"unicode/utf8"

	"tvsudoku/engine"
	"tvsudoku/engine/format/authored"
)

// A Figure is a box or a circle, a text, or both.
type Figure struct {
	Center                        []float64
	Width, Height, Angle, Rounded Word
	BackgroundColor, BorderColor  Word
	BorderSize, Thickness         Word
	Opacity, Target, ImageURL     Word

	Text, FontSize, Color, TextColor Word
	Baseline                         Word `json:"dominant-baseline"`
	TextAnchor                       Word
	Anchor                           Word `json:"text-anchor"`
}

// Drawings returns the figure's box, and then its text. Both lie above the grid's lines.
func (f Figure) Drawings() []engine.Drawing {
	if len(f.Center) != 2 {
		return nil
	}
	box := engine.Drawing{
		Kind: engine.DrawnBox, Points: []engine.Point{authored.PointAt(f.Center[0], f.Center[1])}, Above: true,
		Width: authored.LengthOf(f.Width.Or(0)), Height: authored.LengthOf(f.Height.Or(0)), Round: f.Rounded.IsOn(),
		Angle: f.angle(), Fill: paint(f.BackgroundColor, f.Opacity), Ink: paint(f.BorderColor, f.Opacity),
	}
	if f.BorderColor == f.BackgroundColor {
		box.Ink = color.NRGBA{}
	}
	if box.Ink.A > 0 {
		box.Stroke = cmp.Or(Pixels(f.BorderSize.Or(0)), Pixels(f.Thickness.Or(0)), Pixels(2))
	}
	if isHalfTransparent(f.BackgroundColor) {
		box.Fill.A, box.Ink.A = box.Fill.A-box.Fill.A/2, box.Ink.A-box.Ink.A/2
	}
	return []engine.Drawing{box, f.label(box)}
}

// angle is in whole degrees. LengthOf rounds it, and makes any number safe.
func (f Figure) angle() int {
	return int(authored.LengthOf(f.Angle.Or(0)/float64(engine.CellLength))) % 360
}

// isHalfTransparent reports whether SudokuPad lets the grid show through a box of a colour.
func isHalfTransparent(css Word) bool {
	colour, digits := authored.Colour(string(css)), len(strings.TrimPrefix(string(css), "#"))
	statesOpacity := strings.HasPrefix(string(css), "#") && (digits == 4 || digits == 8)
	return colour.A == 0xff && !statesOpacity && !slices.Contains([]color.NRGBA{authored.Black, authored.White, Grey}, colour)
}

// Grey is the colour of thermometers and other plain clues.
var Grey = color.NRGBA{0xcf, 0xcf, 0xcf, 0xff}

// fontPadding is what SudokuPad adds to the size of a figure's font.
const fontPadding = 4

func (f Figure) label(box engine.Drawing) engine.Drawing {
	height := Pixels(f.FontSize.Or(20) + fontPadding)
	if f.FontSize == "" && box.Round && box.Height > 0 {
		height = min(height, box.Height)
	}
	at := box.Points[0]
	if f.Baseline == "alphabetic" {
		at.Y -= height * 35 / 100
	}
	halfWidth := height * engine.Length(min(utf8.RuneCountInString(string(f.Text)), engine.LabelLimit)) * 28 / 100
	switch cmp.Or(f.TextAnchor, f.Anchor) {
	case "start":
		at.X += halfWidth
	case "end":
		at.X -= halfWidth
	}
	label := authored.Label(at, string(f.Text), paint(cmp.Or(f.TextColor, f.Color, "black"), f.Opacity), height)
	label.Angle = box.Angle
	return label
}

// PencilMarks returns labels for the marks that a setter has put in a cell's middle and in its corners.
func PencilMarks(at engine.Place, centre, corners Word) (labels []engine.Drawing) {
	const height, far = 28, 30
	middle := engine.MiddleOf(at)
	if text := strings.Join(strings.Fields(string(centre)), ""); text != "" {
		labels = append(labels, authored.Label(middle, text, authored.Black, min(height, engine.Length(160/len(text))+1)))
	}
	spots := []engine.Point{
		{Y: -far, X: -far}, {Y: -far, X: far}, {Y: far, X: -far}, {Y: far, X: far}, {Y: -far}, {Y: far}, {X: -far}, {X: far}, {},
	}
	for i, mark := range strings.Fields(string(corners)) {
		if i < len(spots) {
			labels = append(labels, authored.Label(authored.Moved(middle, spots[i].Y, spots[i].X), mark, authored.Black, height))
		}
	}
	return labels
}
