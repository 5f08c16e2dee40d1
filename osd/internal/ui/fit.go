package ui

import (
	"tvsudoku/osd/internal/locale"
	"tvsudoku/osd/internal/view"
	"tvsudoku/remote"
	"tvsudoku/setup"
)

// fitScreen sets the margin and the aspect by eye.
type fitScreen struct {
	draft
	margin, aspect *setup.Setting
}

func (m *Machine) openFitting() {
	m.open(&fitScreen{margin: m.table.Find("margin"), aspect: m.table.Find("aspect")})
}

func (s *fitScreen) press(m *Machine, p remote.Press) {
	switch rows, columns := direction(p.Key); {
	case rows != 0: // Up makes the picture larger
		s.margin.Step(s.edit(m, s.margin), rows, false)
	case columns != 0:
		s.aspect.Step(s.edit(m, s.aspect), columns, !p.Repeat)
	case p.Key == remote.OK, p.Key == remote.Green:
		m.close(s)
		s.store(m)
	case p.Key == remote.Back, p.Key == remote.Blue:
		m.close(s)
	}
}

func (s *fitScreen) show(m *Machine, v *view.View) {
	settings := s.settings(m)
	v.Style, v.Frame = m.style(settings), true
	v.Keys = [4]string{1: locale.Save.Say(), 3: locale.Cancel.Say()}
	v.Panel = view.Panel{
		Title: locale.FitLong.Say(),
		Cards: []view.Card{{Text: locale.FitMargin.Say()}, {Text: locale.FitAspect.Say()}},
		Rows:  []view.Row{settingRow(s.margin, settings), settingRow(s.aspect, settings)},
		Note:  view.Card{Text: locale.FitHelp.Say()},
	}
}
