package ui

import (
	"math"
	"slices"
	"strconv"

	"tvsudoku/engine"
	"tvsudoku/osd/internal/locale"
	"tvsudoku/osd/internal/view"
	"tvsudoku/remote"
)

// padScreen is the number pad, the way in for a remote with only arrows and OK.
type padScreen struct{ focus gridFocus }

func (m *Machine) openPad() {
	s := &padScreen{}
	grid := s.buttons(m)
	columns, size := len(grid[0]), m.session.Game.Puzzle().Shape().Size()
	switch d := int(m.here().Digit); {
	case m.onGiven():
		s.focus = focusAt(grid, len(grid)-1, 1) // Menu
	case d == 0:
		s.focus = focusAt(grid, size/columns/2, columns/2)
	default:
		s.focus = focusAt(grid, (d-1)/columns, (d-1)%columns)
	}
	m.open(s)
}

func (m *Machine) onGiven() bool { return m.session.Game.Puzzle().IsGiven(m.session.Cursor) }

// digitButtons lays the digits out as on a remote, each with how many are left to place.
func (m *Machine) digitButtons() [][]view.Button {
	game := m.session.Game
	shape := game.Puzzle().Shape()
	placed := make([]int, shape.Size()+1)
	for c := range shape.Cells() {
		placed[game.Entry(c).Digit]++
	}
	var buttons []view.Button
	for d := 1; d <= shape.Size(); d++ {
		b := view.Button{Label: strconv.Itoa(d), Large: true}
		if left := max(0, shape.Size()-placed[d]); m.settings.ShowCounts {
			b.Detail, b.Dim = locale.DigitsLeft.Say(left), left == 0
		}
		buttons = append(buttons, b)
	}
	return slices.Collect(slices.Chunk(buttons, int(math.Ceil(math.Sqrt(float64(shape.Size()))))))
}

func (s *padScreen) buttons(m *Machine) (grid [][]button) {
	var d engine.Digit
	for _, digits := range m.digitButtons() {
		var row []button
		for _, b := range digits {
			d++
			b.Dim = b.Dim || m.onGiven()
			row = append(row, button{b, s.entering(d)})
		}
		grid = append(grid, row)
	}
	mode := locale.Notes
	if m.noting {
		mode = locale.Numbers
	}
	return append(grid, []button{
		item{locale.Erase, s.entering(engine.Empty)}.button(),
		item{locale.Undo, (*Machine).undo}.button(),
		item{locale.Redo, (*Machine).redo}.button(),
	}, []button{
		item{mode, (*Machine).toggleNotesMode}.button(),
		commandNamed("hint").onKey().button(),
		item{locale.Fill, (*Machine).fillNotes}.button(),
	}, []button{
		item{locale.Mark, func(m *Machine) { m.close(s); m.toggleMark() }}.button(),
		item{locale.Menu, (*Machine).openCommands}.button(),
		item{locale.Close, func(m *Machine) { m.close(s) }}.button(),
	})
}

func (s *padScreen) entering(d engine.Digit) func(*Machine) {
	return func(m *Machine) {
		if !m.noting { // notes come several at a time
			m.close(s)
		}
		m.put(d)
	}
}

func (s *padScreen) press(m *Machine, p remote.Press) {
	grid := s.buttons(m)
	switch d, isDigit := digitOf(p.Key); {
	case p.Key == remote.OK:
		s.focus.button(grid).run(m)
	case p.Key == remote.Back:
		m.close(s)
	case p.Key == remote.Info:
		m.openHint()
	case isDigit:
		s.entering(d)(m)
	default:
		s.focus = moved(grid, s.focus, p)
		m.boardColours().press(m, p.Key)
	}
}

func (s *padScreen) show(m *Machine, v *view.View) {
	v.Panel.Cards, v.Panel.Buttons = nil, s.focus.show(s.buttons(m))
	v.Panel.Note.Text = locale.PadHelp.Say()
	if m.noting {
		v.Panel.Note.Text = locale.PadNotesHelp.Say()
	}
	if m.onGiven() {
		v.Panel.Note.Text = locale.PadGivenHelp.Say()
	}
}
