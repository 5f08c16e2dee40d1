package widget

import (
	"math"
	"slices"
	"strconv"

	"tvsudoku/engine"
	"tvsudoku/osd/internal/locale"
	"tvsudoku/osd/internal/view"
	"tvsudoku/remote"
)

// pad is the number pad, the way in for a remote with only arrows and OK.
type pad struct {
	pen   *Pen
	focus gridFocus
}

func (p *Pen) openPad() {
	p.pad = &pad{pen: p}
	grid := p.pad.buttons()
	board, cursor := p.sheet.Position()
	columns := len(grid[0])
	size := board.Puzzle().Shape().Size()
	switch d := int(board.Entry(cursor).Digit); {
	case board.Puzzle().IsGiven(cursor):
		p.pad.focus = focusAt(grid, len(grid)-1, 2) // Close, so that pressing OK again and again does no harm
	case d == 0:
		p.pad.focus = focusAt(grid, size/columns/2, columns/2)
	default:
		p.pad.focus = focusAt(grid, (d-1)/columns, (d-1)%columns)
	}
	p.desk.Open(p.pad)
}

// OnPad reports whether the number pad is on top.
func (p *Pen) OnPad() bool { return p.desk.Top() == Screen(p.pad) }

// ClosePad closes it, if it is open.
func (p *Pen) ClosePad() { p.desk.Close(p.pad) }

// Closing returns a key of the pad that closes it first.
func (p *Pen) Closing(label, help locale.Message, run func()) Item {
	return Item{Label: label, Help: help, Run: func() {
		p.ClosePad()
		run()
	}}
}

// Entered closes the pad after a number, unless the sheet keeps it open.
func (p *Pen) Entered() {
	if !p.sheet.Pad().Lingers {
		p.ClosePad()
	}
}

// DigitButtons lays the digits out as on a remote, each with how many are left to place.
func (p *Pen) DigitButtons() [][]view.Button {
	board, _ := p.sheet.Position()
	shape := board.Puzzle().Shape()
	placed := make([]int, shape.Size()+1)
	for _, d := range board.Numbers() {
		placed[d]++
	}
	var buttons []view.Button
	for d := 1; d <= shape.Size(); d++ {
		b := view.Button{Label: strconv.Itoa(d), Large: true}
		if p.settings().ShowCounts {
			left := max(0, shape.Area()/shape.Size()-placed[d])
			b.Detail = digitsLeftText.Say(left)
			b.Dim = left == 0
		}
		buttons = append(buttons, b)
	}
	columns := int(math.Ceil(math.Sqrt(float64(shape.Size()))))
	return slices.Collect(slices.Chunk(buttons, columns))
}

func (s *pad) onGiven() bool {
	board, cursor := s.pen.sheet.Position()
	return board.Puzzle().IsGiven(cursor)
}

func (s *pad) buttons() (grid [][]button) {
	var last engine.Digit
	for _, digits := range s.pen.DigitButtons() {
		var row []button
		for _, b := range digits {
			last++
			d := last
			b.Dim = b.Dim || s.onGiven()
			row = append(row, button{b, func() {
				s.pen.Entered()
				s.pen.sheet.Put(d)
			}})
		}
		grid = append(grid, row)
	}
	for _, items := range s.pen.sheet.Pad().Rows {
		var row []button
		for _, item := range items {
			row = append(row, button{view.Button{Label: item.Label.OnPad()}, item.Run})
		}
		grid = append(grid, row)
	}
	return grid
}

func (s *pad) Press(p remote.Press) {
	sheet := s.pen.sheet
	_, isDigit := p.Key.Digit()
	switch {
	case p.Key == remote.OK:
		focused(s.buttons(), s.focus).run()
	case p.Key == remote.Back:
		s.pen.ClosePad()
	case IsArrow(p.Key):
		s.focus = moved(s.buttons(), s.focus, p)
	case isDigit, p.Key == remote.Erase, sheet.Pad().ColoursLeave && sheet.Colours().Has(p.Key):
		s.pen.Entered()
		s.pen.write(p.Key)
	default:
		s.pen.write(p.Key)
	}
}

func (s *pad) Show(v *view.View) {
	grid := s.buttons()
	keys := s.pen.sheet.Pad()
	help := keys.Help
	switch row := s.focus.row - len(grid) + len(keys.Rows); {
	case s.onGiven():
		help = locale.PadGivenHelp
	case row >= 0:
		help = keys.Rows[row][columnOf(grid, s.focus)].Help
	}
	v.Panel.Cards = nil
	v.Panel.Buttons = s.focus.show(grid)
	v.Panel.Note.Text = help.Say()
}
