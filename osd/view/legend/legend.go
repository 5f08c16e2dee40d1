// Package legend tells the colours of an author's drawings apart by letters, for whoever cannot see them.
package legend

import (
	"image"
	"image/color"
	"slices"
	"strings"
	"unicode"

	"tvsudoku/engine"
	"tvsudoku/engine/recognise"
	"tvsudoku/osd/view/layout"
)

// Radius is that of a mark, in the lengths of drawings.
const Radius = 15

const (
	// trackStep is how far apart the places lie that are tried for a mark.
	trackStep   = 10
	largestSign = 48
	// toneGap is the least difference in lightness between two tones of a hue.
	toneGap = 0.12
)

// A Legend has the letters of one board. It knows only of what the fog leaves to be seen.
type Legend struct {
	Marks   []Mark
	letters [hueCount]rune
	tones   [hueCount][]tone // from dark to light
	// authors has the prose's word for a hue in brackets, if that is not ours.
	authors [hueCount]string
}

// A Mark is a letter on a drawing.
type Mark struct {
	At     image.Point
	Letter string
}

// A tone is the colours of a hue that share a letter. Its lightness is the least of theirs.
type tone struct {
	lightness float64
	letter    rune
}

func lightnessOf(c color.NRGBA) float64 {
	lightness, _, _ := OnWhite(c).OkLch()
	return lightness
}

// ColourOf returns the colour by which a drawing is known.
func ColourOf(d engine.Drawing) color.NRGBA {
	if HueOf(d.Fill) != Grey || layout.IsBlank(d.Ink) {
		return d.Fill
	}
	return d.Ink
}

// Of marks each coloured drawing of a board, and each part of one that fog cuts in pieces.
func Of(b layout.Board) Legend {
	var l Legend
	var colours []color.NRGBA
	taken, marked := signsOf(b), places[color.NRGBA]{}
	for d, track := range layout.Tracks(coloured(b), Radius, trackStep) {
		for _, piece := range piecesOf(b, track) {
			at := bestPlace(b, piece, taken, d.Kind == engine.DrawnLine)
			if marked.at(piece[0]) == ColourOf(d) && d.Kind != engine.DrawnLine { // a figure may be made of many small drawings
				continue
			}
			taken.set(image.Rectangle{at, at}.Inset(-2*Radius), true)
			marked.set(image.Rectangle{piece[0], piece[0]}.Inset(-2*Radius), ColourOf(d))
			l.Marks = append(l.Marks, Mark{At: at})
			colours = append(colours, ColourOf(d))
		}
	}
	l.include(colours, b.Shape.Prose())
	for i, c := range colours {
		l.Marks[i].Letter = l.Letter(c)
	}
	return l
}

// places has a value for each small square of the board.
type places[T any] map[image.Point]T

func (p places[T]) at(point image.Point) T { return p[point.Div(trackStep)] }

func (p places[T]) set(r image.Rectangle, value T) {
	for y := r.Min.Y; y <= r.Max.Y; y += trackStep {
		for x := r.Min.X; x <= r.Max.X; x += trackStep {
			p[image.Pt(x, y).Div(trackStep)] = value
		}
	}
}

// isSign reports whether a drawing is so small that a mark would hide it.
func isSign(d engine.Drawing) bool {
	size := layout.Bounds(d).Size()
	return max(size.X, size.Y) <= largestSign
}

// signsOf returns the places where a mark would hide a dot or a label.
func signsOf(b layout.Board) places[bool] {
	taken := places[bool]{}
	for _, d := range b.Drawings {
		if isSign(d) {
			taken.set(layout.Bounds(d).Inset(-Radius/2), true)
		}
	}
	return taken
}

// coloured returns the drawings that need a mark. A cage needs one in each cell, and a label or a dot one beside it.
func coloured(b layout.Board) (all []engine.Drawing) {
	for _, d := range b.Drawings {
		switch {
		case HueOf(ColourOf(d)) == Grey:
		case d.Kind == engine.DrawnCage:
			d.Fill = ColourOf(d)
			all = append(all, layout.Squares(d)...)
		case d.Kind == engine.DrawnLabel, isSign(d):
			around := layout.Bounds(d).Inset(-Radius - Radius/2)
			middle := around.Min.Add(around.Max).Div(2)
			all = append(all, engine.Drawing{
				Kind: engine.DrawnBox, Points: []engine.Point{{Y: engine.Length(middle.Y), X: engine.Length(middle.X)}},
				Width: engine.Length(around.Dx()), Height: engine.Length(around.Dy()), Fill: ColourOf(d),
			})
		default:
			all = append(all, d)
		}
	}
	return all
}

// piecesOf cuts out the parts of a track that are not shown.
func piecesOf(b layout.Board, track []image.Point) (pieces [][]image.Point) {
	shown := image.Rectangle{Max: b.Size}.Sub(b.Origin())
	shown = image.Rectangle{shown.Min.Mul(layout.Cell), shown.Max.Mul(layout.Cell)}.Inset(-1)
	start := 0
	for i := 0; i <= len(track); i++ {
		if i < len(track) && track[i].In(shown) && !b.Hides(track[i]) {
			continue
		}
		if i > start {
			pieces = append(pieces, track[start:i])
		}
		start = i + 1
	}
	return pieces
}

// bestPlace returns the first point that is free and out of the fog. On a line, it also lies far from any number.
func bestPlace(b layout.Board, piece []image.Point, taken places[bool], onLine bool) image.Point {
	cost := func(p image.Point) (sum int) {
		for _, side := range layout.Sides {
			if b.Hides(p.Add(side.Mul(Radius - 2))) {
				sum += layout.Cell
			}
		}
		if taken.at(p) {
			sum += layout.Cell
		}
		if onLine {
			off := p.Mod(image.Rect(0, 0, layout.Cell, layout.Cell)).Sub(image.Pt(layout.Cell/2, layout.Cell/2))
			sum -= max(off.X, -off.X, off.Y, -off.Y)
		}
		return sum
	}
	return slices.MinFunc(piece, func(p, q image.Point) int { return cost(p) - cost(q) })
}

// include gives each tone a letter: the darkest its hue's, the lightest that in lower case, and any between them a spare one.
func (l *Legend) include(colours []color.NRGBA, prose string) {
	var lightnesses [hueCount][]float64
	for _, c := range colours {
		hue := HueOf(c)
		if lightnesses[hue] == nil {
			if names := recognise.NamesIn(prose, c); len(names) > 0 && !slices.Contains(names, string(hueNames[hue])) {
				l.authors[hue] = " (" + names[0] + ")"
			}
		}
		lightnesses[hue] = append(lightnesses[hue], lightnessOf(c))
	}
	var spare []rune
	l.letters, spare = letters()
	for hue, all := range lightnesses {
		var tones []tone
		slices.Sort(all)
		for _, lightness := range all {
			if tones == nil || lightness-tones[len(tones)-1].lightness > toneGap {
				tones = append(tones, tone{lightness, l.letters[hue]})
			}
		}
		for i := 1; i < len(tones); i++ {
			if i == len(tones)-1 {
				tones[i].letter = unicode.ToLower(l.letters[hue])
			} else if len(spare) > 0 {
				tones[i].letter, spare = spare[0], spare[1:]
			}
		}
		l.tones[hue] = tones
	}
}

// Letter returns a colour's letter, or none for grey.
func (l Legend) Letter(c color.NRGBA) string {
	hue := HueOf(c)
	if hue == Grey {
		return ""
	}
	letter, lightness := l.letters[hue], lightnessOf(c)
	for _, t := range l.tones[hue] {
		if t.lightness <= lightness {
			letter = t.letter
		}
	}
	return string(letter)
}

// Text explains the letters, as "G green, B blue; b: lighter; C: between B and b".
func (l Legend) Text() string {
	var names, lighter, between []string
	for hue, tones := range l.tones {
		var letters []string
		for _, t := range tones {
			letters = append(letters, string(t.letter))
		}
		last := len(letters) - 1
		if last >= 0 {
			names = append(names, letters[0]+"\u00a0"+hueNames[hue].Say()+l.authors[hue])
		}
		if last >= 1 {
			lighter = append(lighter, letters[last])
		}
		if last >= 2 {
			between = append(between, betweenText.Say(strings.Join(letters[1:last], "\u00a0"), letters[0], letters[last]))
		}
	}
	parts := []string{strings.Join(names, ", ")}
	if lighter != nil {
		parts = append(parts, lighterText.Say(strings.Join(lighter, "\u00a0")))
	}
	return strings.Join(append(parts, between...), "; ")
}
