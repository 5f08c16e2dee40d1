package ui

import (
	"slices"

	"tvsudoku/osd/internal/locale"
	"tvsudoku/setup"
)

// A draft is changes to the settings that are not stored yet. It lies over the
// settings in force, so an edit of the file meanwhile is kept.
type draft struct {
	values  setup.Settings
	changed []*setup.Setting // only these count in values
}

func (d *draft) settings(m *Machine) setup.Settings {
	settings := m.settings
	for _, setting := range d.changed {
		setting.Copy(&settings, d.values)
	}
	return settings
}

// edit returns the values, ready for a change of one setting.
func (d *draft) edit(m *Machine, setting *setup.Setting) *setup.Settings {
	d.values = d.settings(m)
	if !slices.Contains(d.changed, setting) {
		d.changed = append(d.changed, setting)
	}
	return &d.values
}

// store puts the draft in force, and writes it.
func (d *draft) store(m *Machine) {
	if len(d.changed) == 0 {
		return
	}
	m.use(d.settings(m))
	files, settings, changed := m.Files, m.settings, d.changed
	m.storing++
	start(m, SettingsLane, func() (setup.Reading, error) {
		return files.SaveSettings(settings, changed)
	}, func(r setup.Reading, err error) {
		m.storing--
		if err != nil {
			m.fail(locale.NotSaved, locale.SettingsNotKept.Say(err))
			return
		}
		SettingsRead{Reading: r}.apply(m)
	})
}
