package play

import (
	"errors"
	"slices"

	"tvsudoku/osd/locale"
	"tvsudoku/osd/play/hub"
	"tvsudoku/setup"
)

// Settings holds the settings in force, and changes them.
type Settings struct {
	Table setup.Table
	// OnChange is called after each change, with the previous settings.
	OnChange func(old setup.Settings)

	hub   *hub.Hub
	files Files

	current          setup.Settings
	listInDoubt      bool
	writes           int      // how many are running
	problems         []string // of setup.toml
	ineffectiveEdits []string // edits of setup.toml that have no effect; shown until a number is entered
	acknowledge      func()   // keeps those edits from being reported again
	remarks          []string // also shown until a number is entered
	pictures         pictures
}

// NewSettings starts with the defaults.
func NewSettings(h *hub.Hub, files Files, table setup.Table) *Settings {
	return &Settings{Table: table, hub: h, files: files, current: setup.Defaults()}
}

// Current returns the settings in force.
func (s *Settings) Current() setup.Settings { return s.current.InForce() }

// ListInDoubt reports whether setup.toml may mean another list than the one in force.
func (s *Settings) ListInDoubt() bool { return s.listInDoubt }

// Use puts settings in force, without storing them.
func (s *Settings) Use(next setup.Settings) {
	old := s.current
	s.current = next
	if next.Symbols != old.Symbols || s.pictures.problem != "" { // it may have been mended
		s.ReadPictures()
	}
	s.OnChange(old)
}

// Take applies a reading of setup.toml. A broken file's values are used only if this is the first reading.
func (s *Settings) Take(r setup.Reading, first bool) {
	if s.writes > 0 {
		return // it is older than what is in force, and the write brings a newer one
	}
	if !r.Incomplete || first {
		s.Use(r.Settings)
		s.listInDoubt = errors.Is(errors.Join(r.Problems...), setup.ErrListInDoubt)
	}
	s.problems = nil
	for _, problem := range r.Problems {
		s.problems = append(s.problems, locale.Sentence(problem))
	}
	s.acknowledge = r.Acknowledge
	s.ineffectiveEdits = nil
	for _, edit := range r.Misplaced {
		s.ineffectiveEdits = append(s.ineffectiveEdits, locale.Sentence(edit))
	}
	s.ineffectiveEdits = append(s.ineffectiveEdits, overrideRemarks(r.Overridden, s.current)...)
	s.showProblems()
}

func (s *Settings) showProblems() {
	texts := slices.Concat(s.problems, s.ineffectiveEdits, s.remarks)
	if s.pictures.problem != "" {
		texts = append(texts, s.pictures.problem)
	}
	s.hub.SetProblems(hub.SettingsTopic, texts...)
}

// Remark shows a text until a number is entered. Unlike the hub's remarks, it outlasts the start of another game.
func (s *Settings) Remark(text string) {
	s.remarks = []string{text}
	s.showProblems()
}

// DismissRemarks hides the remarks and the warnings about edits without effect.
func (s *Settings) DismissRemarks() {
	if len(s.ineffectiveEdits) > 0 {
		s.hub.Go(hub.SettingsQueue, s.acknowledge)
	}
	s.ineffectiveEdits = nil
	s.remarks = nil
	s.showProblems()
}

// Store puts a draft in force, and writes it.
func (s *Settings) Store(d Draft, failed func(error)) {
	if len(d.Changed) == 0 {
		return
	}
	s.Use(d.Over(s.current))
	s.writes++
	files := s.files
	settings := s.current
	write := func() (setup.Reading, error) { return files.SaveSettings(settings, d.Changed) }
	hub.Start(s.hub, hub.SettingsQueue, write, func(r setup.Reading, err error) {
		s.writes--
		if err != nil {
			failed(err)
			return
		}
		s.Take(r, false)
	})
}
