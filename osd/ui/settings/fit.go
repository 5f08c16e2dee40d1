package settings

import (
	"tvsudoku/osd/locale"
	"tvsudoku/osd/ui/host"
	"tvsudoku/osd/ui/widget"
	"tvsudoku/osd/view"
	"tvsudoku/remote"
	"tvsudoku/setup"
)

type fitScreen struct {
	*editor
	margin, aspect *setup.Setting
}

// OpenFitting sets the margin and the aspect by eye.
func OpenFitting(h *host.Host) {
	table := h.Settings.Table
	e := &editor{host: h}
	e.open(&fitScreen{e, table.Find("margin"), table.Find("aspect")})
}

func (s *fitScreen) Press(p remote.Press) {
	switch rows, columns := widget.Direction(p.Key); {
	case rows != 0: // Up makes the picture larger
		s.margin.Step(s.edit(s.margin), rows, false)
	case columns != 0:
		s.aspect.Step(s.edit(s.aspect), columns, !p.Repeat)
	case p.Key == remote.OK, p.Key == remote.Green:
		s.save()
	case p.Key == remote.Back, p.Key == remote.Blue:
		s.back()
	}
}

func (s *fitScreen) Show(v *view.View) {
	v.Style = s.host.Style(s.settings())
	v.Frame = true
	v.Keys = [4]string{widget.Green: locale.Save.Say(), widget.Blue: locale.Close.Say()}
	v.Panel = view.Panel{
		Title: locale.FitLong.Say(),
		Cards: []view.Card{{Text: fitMarginText.Say()}, {Text: fitAspectText.Say()}},
		Rows:  []view.Row{s.row(s.margin), s.row(s.aspect)},
		Note:  view.Card{Text: fitHelp.Say()},
	}
}
