package paint

import (
	"image"
	"image/color"
	"unicode/utf8"

	"tvsudoku/engine"
	"tvsudoku/fonts"
	"tvsudoku/osd/render/drawing"
	"tvsudoku/setup"
)

// overlay returns the signs and clues, which lie above the cursor.
func (d decorator) overlay() (list drawing.List) {
	placed, clues := map[engine.Anchor]int{}, map[engine.Anchor]int{}
	for _, one := range d.Decorations {
		if one.Form == engine.Clue {
			clues[one.Anchor]++
		}
	}
	for _, one := range d.Decorations {
		switch one.Form {
		case engine.Sign:
			d.sign(&list, one, placed[one.Anchor])
			placed[one.Anchor]++
		case engine.Clue:
			if _, inCell := d.CellOf(one.Anchor); !inCell {
				d.clue(&list, one, placed[one.Anchor], clues[one.Anchor])
				placed[one.Anchor]++
			}
		}
	}
	return list
}

// sign draws a sign between two cells, beside the earlier signs on that edge.
func (d decorator) sign(list *drawing.List, one engine.Decoration, earlier int) {
	a, b, ink := one.Cells[0], one.Cells[1], d.signInk()
	middle := d.towards(a, b, 0.5)
	if far := d.towards(b, a, 0.5); !far.In(d.around(middle, 0.2)) {
		list.Add(stroke{from: middle, to: far, width: d.part(0.03).Y, colour: ink, dashed: true})
	}
	way := d.towards(a, b, signSize).Sub(d.middle(a))
	beside := image.Pt(way.Y*d.pitch.X/d.pitch.Y, way.X*d.pitch.Y/d.pitch.X)
	middle = middle.Add(beside.Mul([]int{0, 1, -1}[earlier%3]))
	dot := func(size float64, colour color.NRGBA) { list.Add(disc.in(d.around(middle, signSize*size), colour)) }
	switch one.Figure {
	case engine.Disc:
		dot(0.85, black)
		dot(0.7, white)
	case engine.Ring:
		dot(0.85, d.blackOnPaper(white)) // this rim sets the dot off from a dark cell
		dot(0.65, black)
	case engine.Wedge:
		tip, back := middle.Sub(way.Mul(3).Div(10)), way.Mul(11).Div(20)
		outline := stroke{width: d.part(0.13).Y, colour: black}
		if d.calm {
			outline.colour = d.colour(setup.CellPaint)
		}
		d.chevron(list, outline, tip, back, 0.75)
		d.chevron(list, stroke{width: d.part(0.055).Y, colour: ink}, tip, back, 0.75)
	default:
		face := d.labelFace(signSize*0.95, 1)
		if utf8.RuneCountInString(one.Label) > 1 {
			d.plate(list, d.plateFor(one.Label, face, middle, signSize*1.1))
		} else {
			d.badge(list, disc, d.around(middle, signSize*1.1))
		}
		list.Add(centred(one.Label, face, middle, d.signText()))
	}
}

// largeClueHeights are the fractions of a cell at which a lone clue outside the board still fits, with its figure.
var largeClueHeights = map[engine.Figure]float64{
	engine.NoFigure: 0.7, engine.Wedge: 0.7, engine.Ring: 0.65, engine.Square: 0.62, engine.Diamond: 0.5,
}

// clue writes a label at its anchor: on a plate, or with a wedge that points at its first cell.
// Several clues at one anchor stand one below the other.
func (d decorator) clue(list *drawing.List, one engine.Decoration, nth, count int) {
	middle, ink := d.origin.Add(times(d.Halves(one.Anchor), d.pitch).Div(2)), d.signInk()
	middle.Y += (2*nth + 1 - count) * d.pitch.Y / (2 * count)
	height, width := min(0.5, 0.7/float64(count)), 0.62
	if one.Figure == engine.NoFigure {
		width = 0.92
	}
	if d.largePrint && count == 1 && one.Anchor.Row%2 != 0 {
		height, width = largeClueHeights[one.Figure], max(width, 0.74)
	}
	face := d.fittedFace(one.Label, height, d.part(width).X)
	switch one.Figure {
	case engine.Square:
		list.Add(border(d.around(middle, height*1.44), d.part(0.04), ink))
	case engine.Diamond:
		d.badge(list, diamond, d.around(middle, height*1.9))
		ink = d.signText()
	case engine.Wedge:
		way := d.middle(one.Cells[1]).Sub(d.middle(one.Cells[0])).Mul(2).Div(count + 1)
		pen, tip := stroke{width: d.part(0.04).Y, colour: ink}, middle.Add(way.Mul(2).Div(5))
		d.chevron(list, pen, tip, way.Div(-10), 1)
		if d.printed { // with a shaft, it cannot be taken for a corner of the grid
			pen.from, pen.to = tip, middle.Add(way.Mul(2).Div(9))
			list.Add(pen)
		}
		middle = middle.Sub(way.Div(12))
	case engine.Ring:
		if one.Anchor.Row%2 == 0 { // on a corner, where it hides a part of four cells
			height = labelHeight
		}
		face = d.fittedFace(one.Label, height, d.part(0.7).X)
		d.plate(list, d.plateFor(one.Label, face, middle, height*1.3))
		ink = d.signText()
	}
	list.Add(centred(one.Label, face, middle, ink))
}

// plateFor returns a label's background: a circle, or a pill for a wide label.
func (d decorator) plateFor(label string, face *fonts.Face, middle image.Point, height float64) box {
	size := d.part(height)
	size.X = max(size.X, face.Width(label)+d.part(0.16).X)
	return box{image.Rectangle{Max: size}.Add(middle.Sub(size.Div(2))), d.signInk(), d.part(height * 0.46)}
}

// plate and badge lie below a label. On paper they are outlines, since toner would drown thin white strokes.
func (d decorator) plate(list *drawing.List, b box) {
	if d.printed {
		list.Add(pillIn(b.rect, black), pillIn(inset(b.rect, d.thin), white))
	} else {
		list.Add(b)
	}
}

func (d decorator) badge(list *drawing.List, f figure, r image.Rectangle) {
	list.Add(f.in(r, d.signInk()))
	if d.printed {
		list.Add(f.in(inset(r, d.thin.Mul(5).Div(4)), white))
	}
}

func centred(words string, face *fonts.Face, middle image.Point, colour color.NRGBA) drawing.Text {
	return drawing.NewText(words, face, middle.Sub(middleOf(drawing.Ink(words, face))), colour)
}
