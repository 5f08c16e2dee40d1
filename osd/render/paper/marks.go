package paper

import (
	"image"
	"image/color"
	"math"
	"strconv"

	"tvsudoku/osd/render/drawing"
)

// A marker puts marks on a page.
type marker interface {
	// fill draws Rects of one colour, or one Fill.
	fill(outline, color.NRGBA)
	write(drawing.Text)
}

// An outline is several rectangles or a path.
type outline struct {
	rects  []image.Rectangle
	path   drawing.Path
	origin image.Point
}

// mark joins the rectangles that follow each other, so that no viewer shows seams between them.
func mark(m marker, page drawing.List) {
	var rects []image.Rectangle
	for i, item := range page {
		switch item := item.(type) {
		case drawing.Rect:
			rects = append(rects, item.Area)
			if !startsWithRect(page[i+1:], item.Colour) {
				m.fill(outline{rects: rects}, item.Colour)
				rects = rects[:0]
			}
		case drawing.Fill:
			if item.Path != "" {
				m.fill(outline{path: item.Path, origin: item.Origin}, item.Colour)
			}
		case drawing.Text:
			m.write(item)
		}
	}
}

func startsWithRect(items drawing.List, colour color.NRGBA) bool {
	if len(items) == 0 {
		return false
	}
	rect, ok := items[0].(drawing.Rect)
	return ok && rect.Colour == colour
}

// A speller is a drawing.Tracer that gives each segment, by SVG's letter for it, with its coordinates as text.
type speller struct {
	origin  image.Point
	segment func(letter byte, coordinates []byte)
}

func (s speller) spell(letter byte, coordinates ...float32) {
	var text []byte
	for i, value := range coordinates {
		const tenths = 10
		value += float32([2]int{s.origin.X, s.origin.Y}[i%2])
		text = strconv.AppendFloat(text, math.Round(float64(value)*tenths)/tenths, 'f', -1, 64)
		text = append(text, ' ')
	}
	s.segment(letter, text)
}

func (s speller) MoveTo(x, y float32)                 { s.spell('M', x, y) }
func (s speller) LineTo(x, y float32)                 { s.spell('L', x, y) }
func (s speller) CubeTo(bx, by, cx, cy, x, y float32) { s.spell('C', bx, by, cx, cy, x, y) }
func (s speller) ClosePath()                          { s.spell('Z') }
