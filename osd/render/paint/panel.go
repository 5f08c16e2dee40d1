package paint

import (
	"tvsudoku/osd/view"
	"tvsudoku/setup"
)

const (
	titleHeight      = 5.4
	subtitleHeight   = 4.0
	rowPitch         = 5.35
	pageRowPitch     = 8.0
	buttonPitch      = 6.8
	tightKeyPitch    = 4.7
	numberPitch      = 13.5
	leastNumberPitch = 9.5
	fieldHeight      = 8.0
	padding          = 1.5
	arrowWidth       = 1.4
	figureHeight     = 14.0
	pictureWidth     = 36.0
	pictureHeight    = 17.0
)

func (s *scene) panel(a area, p view.Panel) {
	share := s.ifTight(0.8, 1)
	title, big := a.cutTop(titleHeight*share), typeface{s.bold, titleEm * share, s.colour(setup.TextPaint)}
	corner := typeface{s.bold, big.em * 0.8, s.either(setup.TextPaint, setup.QuietTextPaint)}
	s.text(title.cutRight(min(title.w/2, s.width(p.Corner, corner)+gap)), p.Corner, corner, right)
	s.text(title, p.Title, s.orSmaller(big, rowEm, p.Title, title), sideOf(p.Title))
	if p.Subtitle != "" || !p.Page && !s.tight {
		s.text(a.cutTop(subtitleHeight), p.Subtitle, s.quietType(), sideOf(p.Subtitle))
	}
	a.cutTop(2 * gap)

	s.figures(&a, p.Figures)
	s.personLines(&a, p.Lines)

	if s.tight && p.Note.Spare {
		p.Note = view.Card{}
	}
	note, cut := s.smallType(s.colourIf(p.Note.Warning, setup.WarningPaint, setup.QuietTextPaint)), len(s.shortened)
	noteHeight := s.paragraphHeight(a.w, p.Note.Text, note)
	if s.tight { // it may have to do with normal print
		noteHeight = s.paragraphHeight(a.w, p.Note.Text, typeface{font: note.font, em: smallEm / s.zoom})
	}
	numbers := 0.0
	for _, row := range p.Rows {
		numbers = max(numbers, s.width(row.Number, s.rowType(s.colour(setup.TextPaint))))
	}
	pitch := s.pitchOf(p.Rows, a.w-numbers)
	below := float64(s.leastRows(p.Rows))*pitch + s.ifTight(noteHeight, min(noteHeight, s.noteRoom()))
	for i, card := range p.Cards {
		s.card(&a, card, a.h-below-float64(len(p.Cards)-i-1)*(2*smallEm*lineSpacing+4*gap))
	}
	if p.Pulse > 0 {
		bar := a.cutTop(2 * padding)
		a.cutTop(2 * padding)
		s.surface(bar, false)
		light := bar.w / 4
		bar.cutLeft((bar.w - light) * p.Pulse)
		s.rounded(bar.cutLeft(light), s.colour(setup.SuccessPaint))
	}
	if p.Field != nil {
		s.field(a.cutTop(fieldHeight), *p.Field)
		a.cutTop(2 * gap)
	}
	if p.Page {
		pitch = max(pitch, min(pageRowPitch, (a.h-noteHeight-gap)/float64(len(p.Rows)+len(p.Tiles))))
	}
	rows, list := s.visibleRows(a, p, pitch, noteHeight)
	for _, row := range rows {
		s.row(list.cutTop(pitch-gap), row, numbers)
		list.cutTop(gap)
	}
	a.y, a.h = list.y, list.h
	if p.Counting {
		p.Buttons = s.counter(&a, p.Buttons)
	}
	s.buttons(&a, p.Buttons, noteHeight)
	if len(p.Tiles) > 0 { // the tiles keep their size while the note changes
		noteHeight = max(noteHeight, smallEm*lineSpacing)
	}
	if p.Tiles == nil && p.Seats == nil {
		noteHeight = s.paragraphHeight(a.w, p.Note.Text, note)
	}
	foot := a.cutBottom(min(a.h, noteHeight))
	s.seatCards(a, p.Seats)
	s.tiles(a, p.Tiles, p.Grid)
	fitting := s.reduced(note, func(t typeface) bool { return s.paragraphHeight(foot.w, p.Note.Text, t) <= foot.h+0.01 })
	if fitting.em == note.em || !p.Note.Spare {
		s.paragraph(foot, p.Note.Text, fitting)
	}
	s.crowded = len(s.shortened) > cut
	if t := s.smallType(s.colour(setup.TextPaint)); s.legend != "" && !p.Page && p.Seats == nil && a.h >= smallEm*lineSpacing+gap {
		a.cutBottom(max(gap, min(3*gap, a.h-s.paragraphHeight(a.w, s.legend, t))))
		s.paragraph(a.cutBottom(min(a.h, s.paragraphHeight(a.w, s.legend, t))), s.legend, t)
	}
	if p.Tiles == nil { // they leave no room
		s.magnify(a)
	}
}

func (s *scene) bar(a area, bar view.Bar) {
	a = a.inset(padding, 0)
	draw := func(share, height float64) {
		part := a.centred(a.w, height)
		s.Rect(s.rect(part.cutLeft(a.w*share)), s.colour(setup.SuccessPaint))
	}
	draw(bar.Thin, 0.6)
	draw(bar.Solid, 2.4)
}

func (s *scene) row(a area, row view.Row, numberWidth float64) {
	s.surface(a, row.Focus)
	quiet := s.rowType(s.colourIf(row.Warning, setup.WarningPaint, setup.QuietTextPaint))
	text := s.rowType(s.colour(setup.TextPaint))
	if row.Focus {
		text.colour = s.colour(setup.FocusTextPaint)
		quiet = text
	}
	arrow := func(strip area, f figure) {
		if row.Focus {
			s.Add(f.in(s.rect(strip.centred(arrowWidth, 1.6*arrowWidth)), text.colour))
		}
	}
	a = a.inset(padding, 0)
	if numberWidth > rowEm/4 {
		s.text(a.cutLeft(numberWidth), row.Number, quiet, right)
		a.cutLeft(padding)
	}
	if row.Badge != (view.Badge{}) {
		a.cutLeft(padding + s.tag(area{a.x, a.y, tagHeight, a.h}.centred(tagHeight, tagHeight), row.Badge, ""))
	}
	if row.Steps || row.More {
		arrow(a.cutRight(arrowWidth), rightArrow)
		a.cutRight(gap)
	}
	if row.Bar != nil {
		side := a.w * 0.36
		s.text(a.cutRight(side), row.Value, quiet, right)
		s.bar(a.cutRight(side), *row.Bar)
	} else if row.Value != "" {
		// A long label and a long value give way in proportion.
		label, value := s.width(row.Label, text), s.width(row.Value, quiet)
		room := a.w - arrowWidth - 2*gap
		share := min(value, max(room/3, room-label, room*value/(label+value)))
		s.text(a.cutRight(share), row.Value, quiet, right)
		strip := a.cutRight(arrowWidth + 2*gap)
		if row.Steps {
			arrow(strip, leftArrow)
		}
	}
	s.text(a, row.Label, text, left)
}

func (s *scene) field(a area, f view.Field) {
	s.surface(a, f.Focus)
	s.rounded(a.inset(gap+focusRimWidth, gap+focusRimWidth), s.colour(setup.BackdropPaint))
	a = a.inset(2*padding, padding)
	t := typeface{s.bold, 1.15 * rowEm, s.colour(setup.TextPaint)}
	face := s.face(t, 1)
	before, at, after := f.Window(s.rect(a).Dx(), face.Width)

	caret, atType := s.rect(a), t
	caret.Min.X += face.Width(before)
	caret.Max.X = caret.Min.X + s.line(focusRimWidth).X
	if f.Block {
		caret.Max.X, atType.colour = caret.Min.X+face.Width(at), s.colour(setup.BackdropPaint)
	}
	s.Rect(caret, s.accent())
	s.write(a, before, face, t, 0, 0)
	s.write(a, at, face, atType, face.Width(before), 0)
	s.write(a, after, face, t, face.Width(before+at), 0)
}
