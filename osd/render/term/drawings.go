package term

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"tvsudoku/engine"
	"tvsudoku/osd/view/layout"
	"tvsudoku/osd/view/legend"
)

// fogSign fills what a cell in the fog leaves empty.
const fogSign = "░"

// These are lengths of drawings.
const (
	halfCell   = layout.Cell / 2
	largestDot = 60
)

// A drawingPainter shows what characters can of an author's drawings. Lines and dots stand between the cells.
type drawingPainter struct {
	decorator
	legend legend.Legend
	// What stands before and after a cell's number: a bracket for a circle, and the letter of a colour or a sign for grey.
	before, after map[engine.Cell]string
}

func (d decorator) drawDrawings() drawingPainter {
	f := drawingPainter{d, legend.Of(d.Board), map[engine.Cell]string{}, map[engine.Cell]string{}}
	for one, track := range layout.Tracks(d.Drawings, 0, halfCell/2) {
		switch {
		case layout.IsBlank(one.Ink) && layout.IsBlank(one.Fill):
		case one.Kind == engine.DrawnLine:
			f.line(one, track)
		case one.Kind == engine.DrawnBox:
			f.box(one)
		case one.Kind == engine.DrawnCage && (!layout.IsBlank(one.Fill) || f.letterOf(one) != ""):
			for _, square := range layout.Squares(one) {
				square.Fill = legend.ColourOf(one)
				f.box(square)
			}
		}
	}
	for _, one := range d.Drawings {
		if one.Kind == engine.DrawnLabel && one.Ink.A != 0 {
			f.label(layout.PointOf(one.Points[0]), turned(strings.Join(layout.LinesOf(one), " "), one.Angle), layout.Bounds(one).Dx())
		}
	}
	return f
}

func (f drawingPainter) letterOf(one engine.Drawing) string {
	return f.legend.Letter(legend.ColourOf(one))
}

// nearestHalves returns the middle, the edge or the corner of a cell that lies nearest to a point, in half cells.
// An edge has only a narrow strip, since small signs often stand in a cell's corners.
func nearestHalves(p image.Point) image.Point {
	const strip = layout.Cell / 8
	first, last := layout.PlaceAt(p.Sub(image.Pt(strip, strip))), layout.PlaceAt(p.Add(image.Pt(strip, strip)))
	return first.Add(last).Add(image.Pt(1, 1))
}

func isMiddle(halves image.Point) bool { return halves.X%2 != 0 && halves.Y%2 != 0 }

// putAt centres a text on a point in half cells, unless that is beside the board.
func (d decorator) putAt(halves image.Point, words string, r role) {
	at := halves.Add(d.Origin().Mul(2))
	if at.In(image.Rectangle{Max: d.Size.Mul(2).Add(image.Pt(1, 1))}) {
		x := max(0, at.X*cellColumns(d.Shape)/2-uniseg.StringWidth(words)/2)
		d.put(x, at.Y, shorten(words, extentOf(d.Board).X+1-x), r)
	}
}

func (f drawingPainter) putClue(halves image.Point, words string) {
	if !f.Hides(halves.Mul(halfCell)) {
		f.putAt(halves, words, warning)
	}
}

// cellAt returns the cell that can be seen in some half cells.
func (f drawingPainter) cellAt(halves image.Point) (_ engine.Cell, ok bool) {
	c, ok := f.CellAt(f.SpotAt(halves.Mul(halfCell)))
	return c, ok && isMiddle(halves) && !f.Fog.Hides(c)
}

// directionOf numbers the eight directions, and none, row by row from 0 to 8.
func directionOf(way image.Point) int { return 3*cmp.Compare(way.Y, 0) + cmp.Compare(way.X, 0) + 4 }

// slant and arrow return the character for a direction.
func slant(way image.Point) string { return string(`\"/= =/"\`[directionOf(way)]) }

func arrow(way image.Point) string {
	length := max(way.X, -way.X, way.Y, -way.Y)
	way = way.Mul(2).Div(max(1, length)) // a slight slope counts as none
	return string([]rune("↖↑↗← →↙↓↘")[directionOf(way)])
}

func (f drawingPainter) line(one engine.Drawing, track []image.Point) {
	var stops []image.Point
	for _, p := range track {
		stops = append(stops, nearestHalves(p))
	}
	stops, letter := slices.Compact(stops), f.letterOf(one)
	isAlongEdges := !slices.ContainsFunc(stops, isMiddle)
	for i, at := range stops {
		way := stops[min(i+1, len(stops)-1)].Sub(stops[max(i-1, 0)])
		switch c, inCell := f.cellAt(at); {
		case inCell:
			f.after[c] = cmp.Or(letter, f.after[c])
		case isAlongEdges && letter != "" && at.X%2 == 0 && at.Y%2 == 0:
			f.putClue(at, letter)
		case !isAlongEdges && way.X*way.Y != 0 && (at.X%2 != 0 || at.Y%2 != 0): // it only grazes this edge
		case way != image.Point{}:
			f.putClue(at, slant(way))
		}
	}
	if one.Head > 0 && len(track) > 1 {
		head := arrow(track[len(track)-1].Sub(track[len(track)-2]))
		if c, inCell := f.cellAt(stops[len(stops)-1]); inCell {
			f.before[c] = head
		} else {
			f.putClue(stops[len(stops)-1], head)
		}
	}
}

func (f drawingPainter) box(one engine.Drawing) {
	letter, bounds, isHollow := f.letterOf(one), layout.Bounds(one), layout.IsBlank(one.Fill)
	dot, circleEnd := "*", "@"
	if isHollow {
		dot, circleEnd = "o", ")"
	}
	if at := nearestHalves(layout.PointOf(one.Points[0])); max(bounds.Dx(), bounds.Dy()) <= largestDot && !isMiddle(at) {
		f.putClue(at, cmp.Or(letter, dot))
		return
	}
	places := layout.PlacesOf(bounds.Inset(min(bounds.Dx(), bounds.Dy(), layout.Cell) / 3))
	if isHollow && places.Dx() > 1 && places.Dy() > 1 { // a frame says nothing of the cells in it
		return
	}
	for _, c := range f.Cells {
		switch {
		case !layout.PlaceOf(f.Shape, c).In(places) || f.Fog.Hides(c):
		case one.Round:
			f.before[c], f.after[c] = "(", cmp.Or(letter, circleEnd)
		default:
			f.after[c] = cmp.Or(letter, "#")
		}
	}
}

// label writes a text of some width at a point, but that of a cell on the line above it, as a cage's is.
func (f drawingPainter) label(p image.Point, words string, width int) {
	at, columns := nearestHalves(p), cellColumns(f.Shape)
	_, onBoard := f.CellAt(f.SpotAt(p))
	if onBoard && isMiddle(at) {
		if _, seen := f.cellAt(at); seen {
			f.putAt(at.Sub(image.Pt(0, 1)), shorten(words, columns-1), warning)
		}
		return
	}
	f.putClue(at, shorten(words, max(columns, width*columns/layout.Cell)))
}

// turned returns a label, or the sign that it looks like at an angle.
func turned(label string, degrees int) string {
	eighths := ((degrees+22)%360 + 360) % 360 / 45
	for _, signs := range [][]rune{[]rune("↑↗→↘↓↙←↖"), []rune("^↗>↘v↙<↖")} {
		if i := slices.IndexFunc(signs, func(char rune) bool { return string(char) == label }); i >= 0 {
			return string(signs[(i+eighths)%len(signs)])
		}
	}
	return label
}
