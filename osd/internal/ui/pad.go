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
type padScreen struct {
	sheet sheet
	focus gridFocus
}

func (m *Machine) openPad(on sheet) {
	s := &padScreen{sheet: on}
	grid, _ := s.buttons(m)
	game, cursor := on.position(m)
	columns, size := len(grid[0]), game.Puzzle().Shape().Size()
	switch d := int(game.Entry(cursor).Digit); {
	case game.Puzzle().IsGiven(cursor):
		s.focus = focusAt(grid, len(grid)-1, 2) // Close, so that pressing OK again and again does no harm
	case d == 0:
		s.focus = focusAt(grid, size/columns/2, columns/2)
	default:
		s.focus = focusAt(grid, (d-1)/columns, (d-1)%columns)
	}
	m.open(s)
}

func (m *Machine) onGamePad() bool {
	pad, ok := m.top().(*padScreen)
	return ok && pad.sheet == boardScreen{}
}

// digitButtons lays the digits out as on a remote, each with how many are left to place.
func (m *Machine) digitButtons(game engine.Game) [][]view.Button {
	size := game.Puzzle().Shape().Size()
	placed := make([]int, size+1)
	for _, d := range game.Numbers() {
		placed[d]++
	}
	var buttons []view.Button
	for d := 1; d <= size; d++ {
		b := view.Button{Label: strconv.Itoa(d), Large: true}
		if left := max(0, size-placed[d]); m.settings.ShowCounts {
			b.Detail, b.Dim = locale.DigitsLeft.Say(left), left == 0
		}
		buttons = append(buttons, b)
	}
	return slices.Collect(slices.Chunk(buttons, int(math.Ceil(math.Sqrt(float64(size))))))
}

func (s *padScreen) buttons(m *Machine) (grid [][]button, help locale.Message) {
	game, cursor := s.sheet.position(m)
	var next engine.Digit
	for _, digits := range m.digitButtons(game) {
		var row []button
		for _, b := range digits {
			next++
			d := next
			b.Dim = b.Dim || game.Puzzle().IsGiven(cursor)
			row = append(row, button{b, func(m *Machine) { s.entered(m); s.sheet.put(m, d) }})
		}
		grid = append(grid, row)
	}
	items, help := s.sheet.pad(m, s)
	for _, items := range items {
		var row []button
		for _, i := range items {
			row = append(row, item{i.label.OnPad(), i.run}.button())
		}
		grid = append(grid, row)
	}
	return grid, help
}

// entered closes the pad, but notes come several at a time.
func (s *padScreen) entered(m *Machine) {
	if s.sheet != (boardScreen{}) || !m.noting {
		m.close(s)
	}
}

func (s *padScreen) press(m *Machine, p remote.Press) {
	grid, _ := s.buttons(m)
	switch _, isDigit := p.Key.Digit(); {
	case p.Key == remote.OK:
		s.focus.button(grid).run(m)
	case p.Key == remote.Back:
		m.close(s)
	default:
		s.focus = moved(grid, s.focus, p)
		leadsAway := s.sheet != (boardScreen{}) && s.sheet.colours(m).of(p.Key).run != nil
		if isDigit || p.Key == remote.Erase || leadsAway {
			s.entered(m)
		}
		m.write(s.sheet, p.Key)
	}
}

// keyHelp says what the pad's keys besides the digits do.
var keyHelp = map[locale.Message]locale.Message{
	locale.Erase: locale.EmptyCell, locale.LeaveEmpty: locale.EmptyCell, locale.Undo: locale.UndoLong, locale.Redo: locale.RedoLong,
	locale.Notes: locale.NotesLong, locale.Numbers: locale.NotesLong, locale.Hint: locale.HintLong, locale.Fill: locale.FillNotesLong,
	locale.Mark: locale.MarkHelp, locale.Menu: locale.Commands, locale.Check: locale.CheckPuzzle,
}

func (s *padScreen) show(m *Machine, v *view.View) {
	grid, help := s.buttons(m)
	items, _ := s.sheet.pad(m, s)
	if row := s.focus.row - len(grid) + len(items); row >= 0 && help != locale.PadGivenHelp {
		help = keyHelp[items[row][columnOf(grid, s.focus)].label]
	}
	v.Panel.Cards, v.Panel.Buttons, v.Panel.Note.Text = nil, s.focus.show(grid), help.Say()
}
