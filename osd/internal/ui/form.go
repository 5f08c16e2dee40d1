package ui

import (
	"slices"

	"tvsudoku/osd/internal/locale"
	"tvsudoku/osd/internal/view"
	"tvsudoku/remote"
)

// A formScreen has a few values to set, which OK accepts together.
type formScreen struct {
	title  locale.Message
	fields []formField // Cancel follows them
	accept item
	focus  rowFocus
	// extend adds to the view whatever depends on the values.
	extend  func(*view.View)
	changed func() // may be nil
}

type formField struct {
	label locale.Message
	value func() string
	step  func(by int, held bool)
	digit func(n int) // nil unless it can be typed
}

// choosing returns a field that steps through whichever options there are at the time.
func choosing[T comparable](label locale.Message, value *T, options func() []T, name func(T) string) formField {
	return formField{label: label, value: func() string { return name(*value) }, step: func(by int, held bool) {
		all := options()
		*value = all[stepWithin(max(0, slices.Index(all, *value)), by, len(all), !held)]
	}}
}

func (s *formScreen) press(m *Machine, p remote.Press) {
	onField := int(s.focus) < len(s.fields)
	_, by := direction(p.Key)
	switch n, isDigit := p.Key.Digit(); {
	case p.Key == remote.Green, p.Key == remote.OK && onField:
		m.close(s)
		s.accept.run(m)
	case p.Key == remote.OK, p.Key == remote.Back, p.Key == remote.Blue:
		m.close(s)
	case by != 0 && onField:
		if s.fields[s.focus].step(by, p.Repeat); s.changed != nil {
			s.changed()
		}
	case isDigit:
		if i := slices.IndexFunc(s.fields, func(f formField) bool { return f.digit != nil }); i >= 0 {
			s.focus = rowFocus(i)
			s.fields[i].digit(n)
		}
	case by == 0:
		s.focus.move(p.Key, len(s.fields)+1)
	}
}

func (s *formScreen) show(_ *Machine, v *view.View) {
	v.Keys = [4]string{1: s.accept.label.Say(), 3: locale.Cancel.Say()}
	v.Panel = view.Panel{Title: s.title.Say(), Subtitle: locale.FormHelp.Say(s.accept.label.Say())}
	s.focus.show(&v.Panel, len(s.fields)+1, func(i int) view.Row {
		if i == len(s.fields) {
			return view.Row{Label: locale.Cancel.Say()}
		}
		return view.Row{Label: s.fields[i].label.Say(), Value: s.fields[i].value(), Steps: true}
	})
	s.extend(v)
}
