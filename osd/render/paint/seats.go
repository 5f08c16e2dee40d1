package paint

import (
	"cmp"
	"image"
	"math"
	"slices"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/osd/render/drawing"
	"tvsudoku/osd/view"
	"tvsudoku/setup"
)

const (
	tagHeight  = 3.7
	seatHeader = 4.5
	seatLine   = 4.0
	// framesShown is how many cursors in one cell get a frame. All get their tag.
	framesShown = 3
)

// tagPlaces are where the tags of one cell's cursors stand, in halves of the cell.
var tagPlaces = [...]image.Point{{0, 0}, {2, 2}, {2, 0}, {0, 2}, {1, 0}, {1, 2}, {0, 1}, {2, 1}}

// cursors frames each person's cell in their colour, and tags it with their initial. An idle one has only the tag.
func (s *scene) cursors(p *plan, cursors []view.Cursor) {
	// The raster does not see a change of order, so what can overlap keeps to one.
	cursors = slices.SortedFunc(slices.Values(cursors), func(a, b view.Cursor) int { return cmp.Compare(a.Colour, b.Colour) })
	var coloured drawing.List
	frames, tags := map[engine.Cell]int{}, map[engine.Cell]int{}
	width := p.part(0.075)
	tips := map[view.Pen]bool{} // the raster cannot tell an item from two of it
	for _, c := range cursors {
		if c.Pen != nil && !tips[*c.Pen] {
			tips[*c.Pen] = true
			s.penTip(p, *c.Pen)
		}
		if c.Idle || !p.Shows(c.Cell) || frames[c.Cell] == framesShown {
			continue
		}
		at := &p.cellLayouts[c.Cell]
		outside := inset(at.whole, width.Mul(frames[c.Cell]-1))
		if frames[c.Cell] == 0 {
			s.Add(notchedFrame{border(inset(outside, p.thin.Mul(-1)), p.thin, s.colour(setup.TextPaint)), at})
		}
		coloured.Add(notchedFrame{border(outside, width, c.Colour.RGB()), at})
		frames[c.Cell]++
	}
	s.Add(coloured...)
	for _, c := range cursors {
		if !p.Shows(c.Cell) {
			continue
		}
		cell := s.areaOf(p.cellLayouts[c.Cell].whole)
		place, height := tagPlaces[tags[c.Cell]%len(tagPlaces)], min(tagHeight, 0.6*cell.h)
		tags[c.Cell]++
		cell = cell.inset(cell.w/14, cell.h/14)
		middle := area{cell.x + cell.w*float64(place.X)/2, cell.y + cell.h*float64(place.Y)/2, 0, 0}
		s.tag(middle.centred(height, height), c.Badge, c.Key)
	}
}

// A tag is an initial on a person's colour. It is one item, since it may lie over the board and over other tags.
type tag struct {
	rim, plate box
	text       drawing.Text
}

func (t tag) Bounds() image.Rectangle { return t.rim.rect.Union(t.text.Clip) }
func (t tag) AddTo(list *drawing.List) {
	t.rim.AddTo(list)
	t.plate.AddTo(list)
	list.Add(t.text)
}

// tag draws a tag in a square. It grows to the right for more text, and returns its width.
func (s *scene) tag(a area, b view.Badge, more string) float64 {
	words := strings.TrimSuffix(b.Initial+": "+more, ": ")
	t := typeface{s.bold, smallEm * a.h / tagHeight, b.Colour.Ink()}
	width := s.width(words, t)
	a.w = max(a.w, width+gap)
	rim, edge := box{s.rect(a), b.Colour.Ink(), s.point(a.h/2, a.h/2)}, s.line(focusRimWidth).Div(2)
	plate := box{inset(rim.rect, edge), plateOf(b), rim.radius.Sub(edge)}
	pen := s.point(a.x+(a.w-width)/2, a.y+(a.h+t.em*capHeight)/2)
	s.Add(tag{rim, plate, drawing.NewText(words, s.face(t, 1), pen, t.colour)})
	return a.w
}

// seatCards fills an area with a card for each seat. Those with an open pad or hint share what the headers leave.
func (s *scene) seatCards(a area, cards []view.SeatCard) {
	if len(cards) == 0 {
		return
	}
	t := s.smallType(s.colour(setup.TextPaint))
	textLines, needs := make([]int, len(cards)), make([]int, len(cards))
	for i, card := range cards {
		textLines[i] = int(math.Round(s.paragraphHeight(a.w-2*(gap+focusRimWidth), card.Text, t) / (t.em * lineSpacing)))
		needs[i] = textLines[i] + len(card.Buttons)
	}
	spare := a.h - float64(len(cards))*(seatHeader+gap/2)
	shares, used := view.ShareLines(int(spare/seatLine), needs), 1
	for _, lines := range shares {
		used += lines
	}
	keyLine := max(seatLine, min(rowPitch, spare/float64(used))) // keys grow where there is room
	for i, lines := range shares {
		card := cards[i]
		forText, buttons := card.Within(lines, textLines[i])
		plate := a.cutTop(seatHeader + float64(forText)*seatLine + float64(len(buttons))*keyLine)
		a.cutTop(gap / 2)
		s.buttonSurface(plate, false, card.Turn, false)
		plate = plate.inset(gap+focusRimWidth, 0)
		header := plate.cutTop(seatHeader)
		s.progress(header, card.Done)
		s.seatHeader(header, card, len(buttons) == 0)
		s.paragraph(plate.cutTop(float64(forText)*seatLine), card.Text, t)
		for _, row := range buttons {
			strip := plate.cutTop(keyLine)
			strip.cutBottom(gap / 2)
			for column, b := range row {
				s.seatKey(strip.column(column, len(row)), b)
			}
		}
	}
}

// seatHeader shows the focused key in place of the status, if the card has no room for buttons.
func (s *scene) seatHeader(a area, card view.SeatCard, withKey bool) {
	a = a.centred(a.w, tagHeight)
	a.cutLeft(gap + s.tag(area{a.x, a.y, a.h, a.h}, card.Badge, ""))
	name, status := s.rowType(s.colourIf(card.Idle, setup.QuietTextPaint, setup.TextPaint)), s.quietType()
	if card.Turn {
		status = s.rowType(s.colour(setup.TextPaint))
	}
	if key, row := card.FocusedKey(); withKey && row >= 0 {
		s.seatKey(a.cutRight(min(a.w*0.7, s.width(key.Label, status)+4*gap)), key)
	} else if card.Status != "" {
		s.text(a.cutRight(min(a.w*s.ifTight(0.9, 0.75), s.width(card.Status, status)*s.ifTight(0.8, 1))), card.Status, status, right)
	}
	a.cutRight(gap)
	if s.tight {
		name = s.reduced(name, func(t typeface) bool { return s.fitsSqueezed(card.Name, t, a) })
	}
	if !s.fitsSqueezed(card.Name, name, a) {
		if s.tight && a.w < 3*rowEm { // the tag tells who it is
			return
		}
		s.overflows++
	}
	s.text(a, view.Shorten(card.Name, s.point(a.w, 0).X, s.narrowFace(name).Width), name, left)
}

func (s *scene) seatKey(a area, b view.Button) {
	label := s.colourIf(b.Dim, setup.DimTextPaint, setup.TextPaint)
	if b.Focus || b.Chosen {
		label, _ = s.buttonSurface(a, b.Focus, b.Chosen, b.Dim)
	}
	if b.Colour != 0 {
		fill, _ := s.tone(view.ToneOf(b.Colour))
		s.rounded(area{a.x, a.y, a.h, a.h}.inset(gap, gap), fill)
	}
	t := s.smallType(label)
	if b.Large {
		t = s.rowType(label)
	}
	s.text(a, b.Label, t, centre)
}
