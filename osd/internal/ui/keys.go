package ui

import (
	"tvsudoku/osd/internal/locale"
	"tvsudoku/osd/internal/view"
	"tvsudoku/remote"
)

// keysScreen says what each key does on the board.
type keysScreen struct{}

func (m *Machine) openKeys() { m.open(keysScreen{}) }

func (s keysScreen) press(m *Machine, p remote.Press) {
	if !p.Repeat {
		m.close(s)
	}
}

func (keysScreen) show(m *Machine, v *view.View) {
	leave := locale.SaveAndQuit
	if m.Service {
		leave = locale.Standby
	}
	v.Keys = [4]string{3: locale.Close.Say()}
	v.Panel = view.Panel{Title: locale.KeysLong.Say(), Note: view.Card{Text: locale.KeysHelp.Say()}}
	for _, row := range [][2]locale.Message{
		{locale.Arrows, locale.MoveCursor},
		{locale.KeyNames[remote.OK], locale.OpenPad},
		{locale.Digits, locale.EnterNumber},
		{locale.ZeroOrErase, locale.EmptyCell},
		{locale.KeyNames[remote.Red], commandNamed(m.settings.KeyRed).long},
		{locale.KeyNames[remote.Green], commandNamed(m.settings.KeyGreen).long},
		{locale.KeyNames[remote.Yellow], commandNamed(m.settings.KeyYellow).long},
		{locale.BlueOrMenu, locale.Commands},
		{locale.KeyNames[remote.Info], locale.HintLong},
		{locale.PageKeys, locale.TurnPage},
		{locale.BackOrPower, leave},
	} {
		v.Panel.Rows = append(v.Panel.Rows, view.Row{Label: row[0].Say(), Value: row[1].Say()})
	}
	v.Panel.Rows = append(v.Panel.Rows, view.Row{Label: locale.Close.Say(), Focus: true})
}
