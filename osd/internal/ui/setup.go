package ui

import (
	"slices"
	"strconv"

	"tvsudoku/osd/internal/locale"
	"tvsudoku/osd/internal/view"
	"tvsudoku/remote"
	"tvsudoku/setup"
)

// setupScreen edits the settings. The board shows the draft at once, but only
// OK stores it.
type setupScreen struct {
	draft
	rows  []*setup.Setting // Cancel follows them
	focus rowFocus
	typed string // the digits so far
}

func (m *Machine) openSetup() { m.openSetupAt(m.table[0].Key) }

func (m *Machine) openSetupAt(key string) {
	rows := slices.DeleteFunc(slices.Clone(m.table), func(s *setup.Setting) bool { return s.Label == "" })
	m.open(&setupScreen{rows: rows, focus: rowFocus(slices.Index(rows, m.table.Find(key)))})
	m.jobs = append(m.jobs, Job{Run: func() Event { m.Files.FindFonts(); return Tick{} }})
}

// setting returns the focused one, or nil on Cancel.
func (s *setupScreen) setting() *setup.Setting {
	if int(s.focus) == len(s.rows) {
		return nil
	}
	return s.rows[s.focus]
}

func (s *setupScreen) colours() colours {
	return colours{1: {locale.Save, s.store}, 3: {locale.Cancel, func(m *Machine) { m.close(s) }}}
}

func (s *setupScreen) press(m *Machine, p remote.Press) {
	setting := s.setting()
	if n, ok := p.Key.Digit(); ok && setting != nil {
		s.typeDigit(m, n)
		return
	}
	s.typed = ""
	switch _, by := direction(p.Key); {
	case by != 0 && setting != nil:
		setting.Step(s.edit(m, setting), by, !p.Repeat)
	case by != 0 || s.focus.move(p.Key, len(s.rows)+1):
	case p.Key == remote.Back, p.Key == remote.OK && setting == nil:
		m.close(s)
	case p.Key == remote.OK:
		s.store(m)
	default:
		s.colours().press(m, p.Key)
	}
}

// typeDigit appends to the number being typed, or starts again after one that is too high.
func (s *setupScreen) typeDigit(m *Machine, digit int) {
	lowest, highest, isNumber := s.setting().Range()
	if !isNumber {
		return
	}
	n, _ := strconv.Atoi(s.typed)
	if n > highest {
		n = 0
	}
	n = 10*n + digit
	s.typed = strconv.Itoa(n)
	_ = s.setting().Set(s.edit(m, s.setting()), strconv.Itoa(max(lowest, min(n, highest)))) // it is in range
}

func (s *setupScreen) store(m *Machine) {
	m.close(s)
	s.draft.store(m)
}

func settingRow(setting *setup.Setting, in setup.Settings) view.Row {
	return view.Row{Label: locale.Translate(setting.Label), Value: locale.Translate(setting.Text(in)), Steps: true}
}

func (s *setupScreen) show(m *Machine, v *view.View) {
	draft := s.settings(m)
	v.Board, v.Style, v.Keys = m.playedBoard(draft), m.style(draft), s.colours().labels()
	idle := func(setting *setup.Setting) bool {
		return setting.Key == "transparency" && v.Style.Backdrop == setup.BackdropPlain
	}
	v.Panel = view.Panel{Title: locale.Setup.Say(), Subtitle: locale.SetupHelp.Say()}
	s.focus.show(&v.Panel, len(s.rows)+1, func(i int) view.Row {
		if i == len(s.rows) {
			return view.Row{Label: locale.Cancel.Say()}
		}
		row := settingRow(s.rows[i], draft)
		if i == int(s.focus) && s.typed != "" && s.typed != row.Value {
			row.Value = locale.OutOfRange.Say(s.typed, row.Value)
		}
		if idle(s.rows[i]) {
			row.Value = locale.NoEffect.Say(row.Value)
		}
		return row
	})
	switch setting := s.setting(); {
	case setting == nil:
		v.Panel.Note.Text = locale.DiscardHelp.Say()
	case idle(setting):
		v.Panel.Note.Text = locale.PlainIsOpaque.Say()
	default:
		v.Panel.Note.Text = locale.Translate(setting.Help)
	}
}
