package play

import (
	"slices"

	"tvsudoku/setup"
)

// A Draft holds unsaved changes to the settings. It overlays the settings in
// force, so an edit of the file meanwhile is kept.
type Draft struct {
	Values  setup.Settings
	Changed []*setup.Setting // only these count in Values
}

// Over returns some settings with the draft's changes.
func (d *Draft) Over(settings setup.Settings) setup.Settings {
	for _, setting := range d.Changed {
		setting.Copy(&settings, d.Values)
	}
	return settings
}

// Differences returns the settings that the draft would really change.
func (d *Draft) Differences(current setup.Settings) []*setup.Setting {
	isSame := func(s *setup.Setting) bool { return s.Literal(d.Values) == s.Literal(current) }
	return slices.DeleteFunc(slices.Clone(d.Changed), isSame)
}

// Edit returns the values, ready for a change of one setting.
func (d *Draft) Edit(current setup.Settings, setting *setup.Setting) *setup.Settings {
	d.Values = d.Over(current)
	if !slices.Contains(d.Changed, setting) {
		d.Changed = append(d.Changed, setting)
	}
	return &d.Values
}
