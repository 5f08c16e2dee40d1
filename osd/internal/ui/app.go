package ui

import (
	"slices"

	"tvsudoku/osd/internal/ui/entry"
	"tvsudoku/osd/internal/view"
	"tvsudoku/setup"
	"tvsudoku/setup/store"
)

// app is the machine as host.App, which is all that screens see of it.
type app struct{ machine *Machine }

func (a app) Begin(s store.Session) {
	m := a.machine
	m.host.CloseAll()
	if m.host.Game.Started() && m.host.Game.Session().Unsaved() {
		m.host.Notify(shelvedText.Say())
		m.awaitsOK = true
	}
	m.host.Game.Begin(s)
	m.prepareAhead()
	if faulty := m.faulty; faulty != nil {
		m.faulty = nil
		a.Correct(*faulty)
	}
}

func (a app) Correct(s store.Session) { entry.Correct(a.machine.host, s) }

func (a app) IsService() bool { return a.machine.Service }

// Leave keeps a service running, or the remote would have no way back in.
func (a app) Leave() {
	m := a.machine
	if !m.Service {
		m.quit()
		return
	}
	m.host.CloseAll()
	m.rest.standby = true
	m.host.Notify(standbyHelp.Say())
	m.host.Game.Autosave.SaveNow()
}

func (a app) Style(s setup.Settings) view.Style {
	style := view.Style{
		LargeFont:     s.LargeFont,
		SmallFont:     s.SmallFont,
		Margin:        s.Margin,
		Aspect:        s.Aspect,
		Backdrop:      s.Backdrop,
		Transparency:  s.Transparency,
		Premultiplied: s.Premultiplied,
		Palette:       s.Palette(),
	}
	surface := a.machine.surface
	if s.Backdrop == setup.BackdropAuto && surface.Alpha {
		style.Backdrop = setup.BackdropVideo
	}
	if !slices.Contains(surface.Backdrops, style.Backdrop) {
		style.Backdrop, style.Transparency = setup.BackdropPlain, 0
	}
	return style
}
