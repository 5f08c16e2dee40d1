package widget

import (
	"slices"
	"strings"
	"time"
	"unicode"

	"tvsudoku/osd/locale"
	"tvsudoku/osd/view"
	"tvsudoku/remote"
)

func keyboardRows() []string {
	return []string{"abcdefghij", "klmnopqrst", "uvwxyz-.,!", accentsText.Say(), "1234567890"}
}

// textEntry takes a line of text in three ways at once: VDR's editing in place,
// a keyboard on the screen, and a real one.
type textEntry struct {
	stack       *Stack
	title, what locale.Message
	done        func(string)
	line
	focus gridFocus // row 0 is the line

	editing  bool // in VDR's sense: the arrows belong to the line
	reverted []rune
}

// AskText lets the player change a text, such as a description or a name.
func (st *Stack) AskText(title, what locale.Message, text string, done func(string)) {
	s := &textEntry{stack: st, title: title, what: what, done: done, line: line{text: []rune(text)}}
	s.moveTo(len(s.text))
	st.Open(s)
}

func (*textEntry) TakesText()            {}
func (s *textEntry) Deadline() time.Time { return s.tap.until }
func (s *textEntry) Expire()             { s.tap = tap{} }

func (s *textEntry) accept() {
	s.stack.Close(s)
	s.done(strings.TrimSpace(string(s.text)))
}

func (s *textEntry) colours() Colours {
	c := Colours{
		Red:    Do(upperCaseText, s.switchCase),
		Green:  Do(locale.Save, s.accept),
		Yellow: Do(locale.Delete, s.deleteHere),
		Blue:   Do(locale.Cancel, s.stack.Closer(s)),
	}
	if s.upper {
		c[Red].Label = lowerCaseText
	}
	if s.editing {
		c[Green] = Do(overwriteText, func() { s.overwrite = !s.overwrite })
	}
	if s.editing && s.overwrite {
		c[Green].Label = insertText
	}
	return c
}

func (s *textEntry) buttons() [][]button {
	typing := func(char rune) func() { return func() { s.put(char) } }
	grid := [][]button{{{run: s.accept}}}
	for _, chars := range keyboardRows() {
		var row []button
		for _, char := range chars {
			row = append(row, button{Button: view.Button{Label: string(s.cased(char))}, run: typing(s.cased(char))})
		}
		grid = append(grid, row)
	}
	c := s.colours()
	return append(grid,
		[]button{c[Red].button(), Do(spaceText, typing(' ')).button(), c[Yellow].button()},
		[]button{Do(locale.Save, s.accept).button(), c[Blue].button()})
}

func (s *textEntry) Press(p remote.Press) {
	n, isDigit := p.Key.Digit()
	switch {
	case p.Text != 0:
		s.focus.row = 0
		if unicode.IsGraphic(p.Text) {
			s.put(p.Text)
		}
	case isDigit:
		s.focus.row = 0
		s.tapDigit(n, s.stack.Now)
	case p.Key == remote.Erase:
		s.deleteBefore()
	case s.colours().Has(p.Key):
		s.colours().Press(p.Key)
	case s.editing:
		s.edit(p.Key)
	case p.Key == remote.OK:
		focused(s.buttons(), s.focus).run()
	case p.Key == remote.Back:
		s.stack.Close(s)
	case s.focus.row == 0 && p.Key == remote.Right:
		s.startEditing(0, true)
	case s.focus.row == 0 && p.Key == remote.Left:
		s.startEditing(len(s.text)-1, false)
	default:
		s.focus = moved(s.buttons(), s.focus, p)
	}
}

func (s *textEntry) startEditing(caret int, overwrite bool) {
	s.editing = true
	s.overwrite = overwrite
	s.reverted = slices.Clone(s.text)
	s.moveTo(caret)
}

func (s *textEntry) stopEditing() {
	s.editing, s.overwrite = false, false
	s.moveTo(len(s.text))
}

func (s *textEntry) edit(key remote.Key) {
	switch rows, columns := Direction(key); {
	case rows != 0:
		s.cycle(-rows)
	case columns > 0 && s.caret == len(s.text) && !strings.HasSuffix(string(s.text), " "):
		s.put(' ') // past the end lies the next word
	case columns != 0:
		s.moveTo(s.caret + columns)
	case key == remote.Back:
		s.text = s.reverted
		s.stopEditing()
	case key == remote.OK:
		s.stopEditing()
	}
}

func (s *textEntry) Show(v *view.View) {
	field := view.Field{
		Text:  slices.Clone(s.text),
		Caret: s.caret,
		Block: s.overwrite || s.cycling,
		Focus: s.focus.row == 0,
	}
	if !s.tap.until.IsZero() {
		field.Caret, field.Block = s.caret-1, true
	}
	help := keyboardHelp
	if s.editing {
		help = editingHelp
	} else if field.Focus {
		help = fieldHelp
	}
	v.Keys = s.colours().Labels()
	v.Panel = view.Panel{
		Title:    s.title.Say(),
		Subtitle: s.what.Say(),
		Field:    &field,
		Buttons:  s.focus.show(s.buttons())[1:],
		Note:     view.Card{Text: help.Say()},
	}
}
