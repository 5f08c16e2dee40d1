package widget

import (
	"math"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/internal/osd/locale"
	"tvsudoku/internal/osd/view"
	"tvsudoku/remote"
	"tvsudoku/setup"
)

// pad is the number pad, the way in for a remote with only arrows and OK.
type pad struct {
	pen   *Pen
	focus gridFocus
	all   bool // the player has asked for the impossible numbers too
	rows  int  // how many it had when the focus was last used
}

// OpenPad starts in the middle of the digits, whatever the cell holds, so that a route always leads to the same key.
func (p *Pen) OpenPad() {
	p.pad = &pad{pen: p}
	p.Refocus()
	p.desk.Open(p.pad)
}

// Refocus returns to the middle of the digits.
func (p *Pen) Refocus() {
	keys := p.sheet.Pad()
	p.pad.rows = len(p.pad.buttons(keys))
	if p.pad.possibleOnly(keys) {
		p.pad.focus = gridFocus{row: 1, across: 0.5}
		return
	}
	digits := p.pad.digits(keys)
	fullRows := len(slices.Concat(digits...)) / len(digits[0])
	p.pad.focus = focusAt(digits, fullRows/2, len(digits[0])/2)
}

func (s *pad) Uncovered(bool) { s.pen.Refocus() }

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

// DigitButtons returns those of the sheet.
func (p *Pen) DigitButtons() [][]view.Button {
	board, _ := p.sheet.Position()
	return DigitButtons(board, p.settings())
}

// DigitButtons lays the digits out as on a remote, each with how many are left to place.
func DigitButtons(board engine.Game, s setup.Settings) [][]view.Button {
	shape := board.Puzzle().Shape()
	placed := make([]int, shape.Size()+1)
	for _, d := range board.Numbers() {
		placed[d]++
	}
	symbols := locale.SymbolsFor(shape, s)
	var buttons []view.Button
	for d := 1; d <= shape.Size(); d++ {
		b := view.Button{Label: symbols.Of(engine.Digit(d)), Large: true}
		if locale.Pictured(shape, s) {
			b.Picture = engine.Digit(d)
		}
		if s.ShowCounts {
			left := max(0, shape.Area()/shape.Size()-placed[d])
			b.Detail = digitsLeftText.Say(left)
			b.Dim = left == 0
		}
		buttons = append(buttons, b)
	}
	columns := int(math.Ceil(math.Sqrt(float64(shape.Size()))))
	return slices.Collect(slices.Chunk(buttons, columns))
}

func (s *pad) onGiven(keys PadKeys) bool {
	board, cursor := s.pen.sheet.Position()
	return !keys.AnyCell && board.Puzzle().IsGiven(cursor)
}

func (s *pad) possibleOnly(keys PadKeys) bool { return keys.PossibleOnly && !s.all }

// digits returns the rows above the sheet's own.
func (s *pad) digits(keys PadKeys) (grid [][]button) {
	looks := keys.Digits
	if looks == nil {
		looks = s.pen.DigitButtons()
	}
	var last engine.Digit
	for _, digits := range looks {
		var row []button
		for _, look := range digits {
			last++
			d := last
			look.Dim = look.Dim || s.onGiven(keys)
			row = append(row, button{Button: look, help: keys.Help, run: func() {
				s.pen.Entered()
				s.pen.sheet.Put(d)
			}})
		}
		grid = append(grid, row)
	}
	if !s.possibleOnly(keys) {
		return grid
	}
	// There are three rows again, so that the routes to the other keys stay as they are on a 9×9.
	showAll := Item{Label: allNumbersText, Help: allNumbersHelp, Run: func() {
		s.all = true
		s.pen.Refocus()
	}}
	return [][]button{{showAll.button()}, s.possible(slices.Concat(grid...), keys), {keys.Beside.button()}}
}

func (s *pad) possible(digits []button, keys PadKeys) (row []button) {
	board, cursor := s.pen.sheet.Position()
	for d := range board.Possible(cursor).All() {
		b := digits[d-1]
		put := b.run
		b.run = func() {
			keys.Picked()
			put()
		}
		b.Detail = ""
		b.Chosen = d == board.Entry(cursor).Digit
		row = append(row, b)
	}
	if row == nil || s.onGiven(keys) {
		return []button{{view.Button{Label: "-", Large: true, Dim: true}, s.pen.ClosePad, nonePossibleHelp}}
	}
	return row
}

func (s *pad) buttons(keys PadKeys) [][]button {
	grid := s.digits(keys)
	var swatches []button
	for i, look := range keys.Swatches {
		swatches = append(swatches, button{Button: look, run: func() {
			keys.Choose(engine.Colour(i + 1))
			s.pen.Refocus()
		}})
	}
	if swatches != nil {
		grid = append(grid, swatches)
	}
	for _, items := range keys.Rows {
		var row []button
		for _, item := range items {
			row = append(row, button{view.Button{Label: item.Label.OnPad()}, item.Run, item.Help})
		}
		grid = append(grid, row)
	}
	return grid
}

// current returns the buttons. If a colour key or a setting has changed their rows, the focus starts anew.
func (s *pad) current() [][]button {
	grid := s.buttons(s.pen.sheet.Pad())
	if len(grid) != s.rows {
		s.pen.Refocus()
	}
	return grid
}

func (s *pad) Press(p remote.Press) {
	sheet := s.pen.sheet
	grid := s.current()
	_, isDigit := p.Key.Digit()
	switch {
	case p.Key == remote.OK:
		focused(grid, s.focus).run()
	case p.Key == remote.Back:
		s.pen.ClosePad()
	case IsArrow(p.Key):
		s.focus = moved(grid, s.focus, p)
	case isDigit, p.Key == remote.Erase, sheet.Pad().ColoursLeave && sheet.Colours().Has(p.Key):
		s.pen.Entered()
		s.pen.write(p.Key)
	default:
		s.pen.write(p.Key)
	}
}

func (s *pad) Show(v *view.View) {
	grid, keys := s.current(), s.pen.sheet.Pad()
	v.Panel.Cards = nil
	v.Panel.Buttons = s.focus.show(grid)
	if len(grid) > len(keys.Rows)+1 { // the keys need the room
		v.Panel.Figures = nil
	}
	if s.possibleOnly(keys) {
		v.Panel.Buttons[1] = windowOf(v.Panel.Buttons[1], v.Board.Shape.Size())
	}
	switch b := focused(grid, s.focus); {
	case b.Large && s.onGiven(keys):
		v.Panel.Note.Text = locale.PadGivenHelp.Say()
	case b.help != "" || !b.Large:
		v.Panel.Note.Text = b.help.Say()
	}
}

// windowOf cuts a long row down to the part around the focus, with dots where it goes on.
func windowOf(row []view.Button, size int) []view.Button {
	const possibleShown = 7 // if they have two figures
	if len(row) <= possibleShown || size <= 9 {
		return row
	}
	first := Around(slices.IndexFunc(row, func(b view.Button) bool { return b.Focus }), len(row), possibleShown)
	window, more := row[first:first+possibleShown], view.Button{Label: "…", Large: true, Dim: true}
	if first > 0 {
		window[0] = more
	}
	if first+possibleShown < len(row) {
		window[possibleShown-1] = more
	}
	return window
}
