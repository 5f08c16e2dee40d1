// Package settings has the screens that change setup.toml.
package settings

import (
	"slices"
	"strconv"

	"tvsudoku/osd/internal/locale"
	"tvsudoku/osd/internal/play"
	"tvsudoku/osd/internal/ui/host"
	"tvsudoku/osd/internal/ui/widget"
	"tvsudoku/osd/internal/view"
	"tvsudoku/remote"
	"tvsudoku/setup"
)

// An editing screen shows its changes at once, but stores them only when asked.
type editing struct {
	host  *host.Host
	draft play.Draft
}

func (e *editing) settings() setup.Settings { return e.draft.Over(e.host.Settings.Current()) }

func (e *editing) edit(setting *setup.Setting) *setup.Settings {
	return e.draft.Edit(e.host.Settings.Current(), setting)
}

func (e *editing) row(setting *setup.Setting) view.Row {
	value := setting.Text(e.settings())
	return view.Row{Label: locale.Translate(setting.Label), Value: locale.Translate(value), Steps: true}
}

type menu struct {
	editing
	rows  []*setup.Setting // Cancel follows them
	focus widget.RowFocus
	typed string // the digits so far
}

// Open shows the setup menu.
func Open(h *host.Host) { openAt(h, h.Settings.Table[0]) }

// OpenLanguage shows it at the language.
func OpenLanguage(h *host.Host) { openAt(h, h.Settings.Table.Find("language")) }

func openAt(h *host.Host, first *setup.Setting) {
	rows := slices.DeleteFunc(slices.Clone(h.Settings.Table), func(s *setup.Setting) bool { return s.Label == "" })
	h.Open(&menu{editing: editing{host: h}, rows: rows, focus: widget.RowFocus(slices.Index(rows, first))})
	h.Go(h.Files.FindFonts)
}

// setting returns the focused one, or nil on Cancel.
func (m *menu) setting() *setup.Setting {
	if int(m.focus) == len(m.rows) {
		return nil
	}
	return m.rows[m.focus]
}

func (m *menu) colours() widget.Colours {
	return widget.Colours{
		widget.Green: widget.Do(locale.Save, m.store),
		widget.Blue:  widget.Do(locale.Cancel, m.host.Closer(m)),
	}
}

func (m *menu) Press(p remote.Press) {
	setting := m.setting()
	if n, ok := p.Key.Digit(); ok && setting != nil {
		m.typeDigit(setting, n)
		return
	}
	m.typed = ""
	switch _, by := widget.Direction(p.Key); {
	case by != 0 && setting != nil:
		setting.Step(m.edit(setting), by, !p.Repeat)
	case by != 0:
	case widget.Moves(p.Key):
		m.focus.Move(p.Key, len(m.rows)+1)
	case p.Key == remote.Back, p.Key == remote.OK && setting == nil:
		m.host.Close(m)
	case p.Key == remote.OK:
		m.store()
	default:
		m.colours().Press(p.Key)
	}
}

// typeDigit appends to the number being typed, or starts again after one that is too high.
func (m *menu) typeDigit(setting *setup.Setting, digit int) {
	lowest, highest, isNumber := setting.Range()
	if !isNumber {
		return
	}
	n, _ := strconv.Atoi(m.typed)
	if n > highest {
		n = 0
	}
	n = 10*n + digit
	m.typed = strconv.Itoa(n)
	_ = setting.Set(m.edit(setting), strconv.Itoa(max(lowest, min(n, highest)))) // it is in range
}

func (m *menu) store() {
	m.host.Close(m)
	m.host.Store(m.draft)
}

func (m *menu) Show(v *view.View) {
	v.Board = m.host.PlayedBoard(m.settings())
	v.Style = m.host.Style(m.settings())
	v.Keys = m.colours().Labels()
	idle := func(setting *setup.Setting) bool {
		return setting.Key == "transparency" && v.Style.Backdrop == setup.BackdropPlain
	}
	v.Panel = view.Panel{Title: locale.Setup.Say(), Subtitle: setupHelp.Say()}
	m.focus.Show(&v.Panel, len(m.rows)+1, func(i int) view.Row {
		if i == len(m.rows) {
			return view.Row{Label: locale.Cancel.Say()}
		}
		row := m.row(m.rows[i])
		if i == int(m.focus) && m.typed != "" && m.typed != row.Value {
			row.Value = outOfRangeText.Say(m.typed, row.Value)
		}
		if idle(m.rows[i]) {
			row.Value = noEffectText.Say(row.Value)
		}
		return row
	})
	switch setting := m.setting(); {
	case setting == nil:
		v.Panel.Note.Text = discardHelp.Say()
	case idle(setting):
		v.Panel.Note.Text = plainIsOpaqueText.Say()
	default:
		v.Panel.Note.Text = locale.Translate(setting.Help)
	}
}
