package fpuzzles

import (
	"math"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/format/authored"
	"tvsudoku/engine/format/sudokupad"
)

// A writtenCosmetic is a cosmetic with only the types that f-puzzles itself writes.
type writtenCosmetic struct {
	item
	Base    string  `json:"baseC,omitempty"`
	Outline string  `json:"outlineC,omitempty"`
	Ink     string  `json:"fontC,omitempty"`
	Width   float64 `json:"width,omitempty"`
	Height  float64 `json:"height,omitempty"`
	Size    float64 `json:"size,omitempty"`
	Angle   int     `json:"angle,omitempty"`
	Style   string  `json:"style,omitempty"`
}

// addDrawing draws as nearly as f-puzzles can, which cannot fill an area inside a line, and has one width for all rims.
func (w *documentBuilder) addDrawing(d engine.Drawing) {
	ink, fill := sudokupad.CSS(d.Ink), sudokupad.CSS(d.Fill)
	switch at := d.Points[0]; {
	case d.Kind == engine.DrawnLine:
		w.addLine(d)
	case d.Kind == engine.DrawnCage:
		cage := item{Cells: placesAt(d.Points), Value: word(d.Text)}
		w.put("cage", writtenCosmetic{item: cage, Outline: ink, Ink: "#000000", Style: sudokupad.CageStyle(d)})
	case d.Kind == engine.DrawnLabel:
		size := sudokupad.FontPixels(d) / (sudokupad.CellPixels / 2)
		w.put("text", writtenCosmetic{item: item{Cells: placesAround(at), Value: word(d.Text)}, Ink: ink, Size: size, Angle: d.Angle})
	case w.isCellColour(d):
		w.cells[w.Shape.At(at.Place().Row, at.Place().Column)].Colour = fill
	default:
		key := "rectangle"
		if d.Round {
			key = "circle"
		}
		w.put(key, writtenCosmetic{
			item: item{Cells: placesAround(at)}, Base: fill, Outline: ink, Ink: ink,
			Width: sudokupad.InCells(d.Width), Height: sudokupad.InCells(d.Height), Angle: d.Angle,
		})
	}
}

func (w *documentBuilder) isCellColour(d engine.Drawing) bool {
	c := w.Shape.CellsAt(d.Points)[0]
	fillsCell := d.Width == engine.CellLength && d.Height == engine.CellLength && !d.Round && d.Angle == 0
	return c >= 0 && fillsCell && isMiddle(d.Points[0]) && !d.Above && d.Ink.A == 0 && w.cells[c].Colour == ""
}

// isMiddle reports whether a point is that of a place that can be named.
func isMiddle(p engine.Point) bool {
	return p == engine.MiddleOf(p.Place()) && min(p.Y, p.X) > -engine.CellLength
}

// addLine makes a thin rectangle of each part of a line that does not run from middle to middle.
func (w *documentBuilder) addLine(d engine.Drawing) {
	if d.Ink.A == 0 {
		d.Ink, d.Stroke = d.Fill, sudokupad.Pixels(2)
	}
	ink, paths := sudokupad.CSS(d.Ink), [][]engine.Point{d.Points}
	if !slices.ContainsFunc(d.Points, func(p engine.Point) bool { return !isMiddle(p) }) {
		paths = nil
		line := item{Lines: [][]place{placesAt(d.Points)}}
		w.put("line", writtenCosmetic{item: line, Outline: ink, Width: sudokupad.InCells(2 * d.Stroke)})
	}
	if last := len(d.Points) - 1; d.Head > 0 {
		paths = append(paths, authored.Arrowhead(d.Points[last-1], d.Points[last], d.Head))
	}
	for _, path := range paths {
		for i, to := range path[1:] {
			from := path[i]
			down, right := float64(to.Y-from.Y), float64(to.X-from.X)
			w.put("rectangle", writtenCosmetic{
				item: item{Cells: placesAround(authored.Halfway(from, to))},
				Base: ink, Outline: ink, Ink: ink, Angle: authored.AngleOf(from, to),
				Width:  sudokupad.InCells(engine.Length(math.Hypot(down, right)) + d.Stroke/2),
				Height: sudokupad.InCells(d.Stroke + 2),
			})
		}
	}
}

func placesAt(points []engine.Point) (places []place) {
	for _, p := range points {
		places = append(places, placeFrom(p.Place()))
	}
	return places
}

// placesAround returns the fewest places whose average is a point, which is how f-puzzles positions a figure.
// None lies further out than row or column 0.
func placesAround(p engine.Point) (places []place) {
	const cell, tolerance = int(engine.CellLength), 2
	y, x := max(0, int(p.Y)+cell/2), max(0, int(p.X)+cell/2)
	count := 1
	sumOf := func(length int) int { return (length*count + cell/2) / cell }
	misses := func(length int) bool {
		return max(sumOf(length)*cell-length*count, length*count-sumOf(length)*cell) > tolerance*count
	}
	for misses(y) || misses(x) {
		count++
	}
	for i := range count {
		places = append(places, place{(sumOf(y) + i) / count, (sumOf(x) + i) / count})
	}
	return places
}
