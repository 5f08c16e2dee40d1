package ui

import (
	"slices"
	"strings"
	"time"
	"unicode"

	"tvsudoku/osd/internal/locale"
	"tvsudoku/osd/internal/view"
	"tvsudoku/remote"
)

func keyboardRows() []string {
	return []string{"abcdefghij", "klmnopqrst", "uvwxyz-.,!", locale.Accents.Say(), "1234567890"}
}

// textScreen takes a line of text in three ways at once: VDR's editing in place,
// a keyboard on the screen, and a real one.
type textScreen struct {
	title locale.Message
	done  func(string)
	field
	focus gridFocus // row 0 is the field

	editing  bool // in VDR's sense: the arrows belong to the field
	reverted []rune
}

func (m *Machine) askText(title locale.Message, text string, done func(string)) {
	s := &textScreen{title: title, done: done, field: field{text: []rune(text)}}
	s.moveTo(len(s.text))
	m.open(s)
}

func (*textScreen) typing()               {}
func (s *textScreen) deadline() time.Time { return s.tap.until }
func (s *textScreen) expire(*Machine)     { s.tap = tap{} }

func (s *textScreen) accept(m *Machine) {
	m.close(s)
	s.done(strings.TrimSpace(string(s.text)))
}

func (s *textScreen) colours() colours {
	c := colours{
		{locale.UpperCase, func(*Machine) { s.switchCase() }},
		{locale.Save, s.accept},
		{locale.Delete, func(*Machine) { s.deleteHere() }},
		{locale.Cancel, func(m *Machine) { m.close(s) }},
	}
	if s.upper {
		c[0].label = locale.LowerCase
	}
	if s.editing {
		c[1] = item{locale.Overwrite, func(*Machine) { s.overwrite = !s.overwrite }}
		if s.overwrite {
			c[1].label = locale.Insert
		}
	}
	return c
}

func (s *textScreen) buttons() [][]button {
	typing := func(char rune) func(*Machine) { return func(*Machine) { s.put(char) } }
	grid := [][]button{{{run: s.accept}}}
	for _, chars := range keyboardRows() {
		var row []button
		for _, char := range chars {
			row = append(row, button{view.Button{Label: string(s.cased(char))}, typing(s.cased(char))})
		}
		grid = append(grid, row)
	}
	c := s.colours()
	return append(grid,
		[]button{c[0].button(), item{locale.Space, typing(' ')}.button(), c[2].button()},
		[]button{item{locale.Save, s.accept}.button(), c[3].button()})
}

func (s *textScreen) press(m *Machine, p remote.Press) {
	switch n, isDigit := p.Key.Digit(); {
	case p.Text != 0:
		if s.focus.row = 0; unicode.IsGraphic(p.Text) {
			s.put(p.Text)
		}
	case isDigit:
		s.focus.row = 0
		s.tapDigit(n, m.now)
	case p.Key == remote.Erase:
		s.deleteBefore()
	case s.colours().of(p.Key).run != nil:
		s.colours().press(m, p.Key)
	case s.editing:
		s.edit(p.Key)
	case p.Key == remote.OK:
		s.focus.button(s.buttons()).run(m)
	case p.Key == remote.Back:
		m.close(s)
	case s.focus.row == 0 && p.Key == remote.Right:
		s.startEditing(0, true)
	case s.focus.row == 0 && p.Key == remote.Left:
		s.startEditing(len(s.text)-1, false)
	default:
		s.focus = moved(s.buttons(), s.focus, p)
	}
}

func (s *textScreen) startEditing(caret int, overwrite bool) {
	s.editing, s.overwrite, s.reverted = true, overwrite, slices.Clone(s.text)
	s.moveTo(caret)
}

func (s *textScreen) edit(key remote.Key) {
	switch rows, columns := direction(key); {
	case rows != 0:
		s.cycle(-rows)
	case columns > 0 && s.caret == len(s.text) && !strings.HasSuffix(string(s.text), " "):
		s.put(' ') // past the end lies the next word
	case columns != 0:
		s.moveTo(s.caret + columns)
	case key == remote.Back:
		s.text = s.reverted
		fallthrough
	case key == remote.OK:
		s.editing, s.overwrite = false, false
		s.moveTo(len(s.text))
	}
}

func (s *textScreen) show(_ *Machine, v *view.View) {
	field := view.Field{Text: slices.Clone(s.text), Caret: s.caret, Block: s.overwrite || s.cycling, Focus: s.focus.row == 0}
	if !s.tap.until.IsZero() {
		field.Caret, field.Block = s.caret-1, true
	}
	help := locale.KeyboardHelp
	if s.editing {
		help = locale.EditingHelp
	} else if field.Focus {
		help = locale.FieldHelp
	}
	v.Keys = s.colours().labels()
	v.Panel = view.Panel{
		Title: s.title.Say(), Subtitle: locale.Description.Say(), Field: &field,
		Buttons: s.focus.show(s.buttons())[1:], Note: view.Card{Text: help.Say()},
	}
}
