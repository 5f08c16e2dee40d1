package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"tvsudoku/internal/phrase"
	"tvsudoku/setup"
)

// Settings reads and writes a player's settings. The first player's are all in the household's
// setup.toml. Each of the others has a second setup.toml, for the settings that are not shared.
type Settings struct {
	house        Household
	player       PlayerID
	table        setup.Table
	shared, own  setup.File
	isOverridden OverrideCheck
}

// An OverrideCheck reports whether other settings keep a key from having its effect.
type OverrideCheck func(key string, s setup.Settings) bool

// Settings returns where a player's settings are kept.
func (h Household) Settings(id PlayerID, table setup.Table, isOverridden OverrideCheck) Settings {
	s := Settings{house: h, player: id, table: table, isOverridden: isOverridden}
	s.shared = s.fileOf("")
	s.own = s.fileOf(id)
	return s
}

func (s Settings) fileOf(id PlayerID) setup.File {
	if id == "" {
		return s.table.In(string(s.house))
	}
	return s.table.PersonalIn(string(s.house.Folder(id)))
}

func (s Settings) isFirst() bool { return s.player == "" }

// Paths returns the files, the household's first.
func (s Settings) Paths() []string { return slices.Compact([]string{s.shared.Path(), s.own.Path()}) }

// List returns the list that some settings name.
func (s Settings) List(settings setup.Settings) List {
	return List{s.shared.ListPath(settings), settings.ListFile != setup.Defaults().ListFile, Folder(s.house)}
}

// Create writes the missing files, and takes a snapshot by which later edits are noticed.
func (s Settings) Create() error {
	err := s.createFiles()
	s.takeSnapshot(s.compare(s.read()))
	return err
}

// createFiles starts a new player with the first one's settings.
func (s Settings) createFiles() error {
	if err := s.shared.Create(); err != nil || s.isFirst() {
		return err
	}
	if _, err := os.Stat(s.own.Path()); !errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	first := s.shared.Load().Settings
	first.Child = false
	return s.own.Save(first, nil)
}

// Children returns the players whose settings say that they are children.
func (h Household) Children(players []Player, table setup.Table) (children []PlayerID) {
	for _, p := range players {
		if h.Settings(p.ID, table, nil).read().Settings.Child {
			children = append(children, p.ID)
		}
	}
	return children
}

// Load reads the files, and finds the edits that have no effect.
func (s Settings) Load() setup.Reading {
	r := s.read()
	c := s.compare(r)
	r.Misplaced = s.misplacedEdits(c)
	r.Overridden = c.overridden
	r.Acknowledge = func() { s.takeSnapshot(comparison{}) }
	return r
}

func (s Settings) read() setup.Reading {
	r := s.shared.Load()
	if s.isFirst() {
		return r
	}
	own := s.own.Load()
	for _, setting := range s.table.Personal() {
		setting.Copy(&r.Settings, own.Settings)
	}
	r.Incomplete = r.Incomplete || own.Incomplete
	folder := filepath.Dir(shortPath(s.player))
	for _, problem := range own.Problems {
		if !errors.Is(problem, setup.ErrListInDoubt) { // this file cannot name the list
			r.Problems = append(r.Problems, phrase.New("%s: %w", folder, problem))
		}
	}
	return r
}

// Save stores changes made on the screen. These are never reported as edits without effect.
func (s Settings) Save(values setup.Settings, changed []*setup.Setting) error {
	unreported := s.compare(s.read())
	err := s.saveFiles(values, changed)
	s.takeSnapshot(unreported)
	return err
}

func (s Settings) saveFiles(values setup.Settings, changed []*setup.Setting) error {
	if s.isFirst() {
		return s.shared.Save(values, changed)
	}
	var shared, own []*setup.Setting
	for _, setting := range changed {
		if setting.Shared() {
			shared = append(shared, setting)
		} else {
			own = append(own, setting)
		}
	}
	if len(shared) > 0 {
		// A missing file would else be written whole, with this player's own values.
		if err := s.shared.Create(); err != nil {
			return err
		}
		if err := s.shared.Save(values, shared); err != nil {
			return err
		}
	}
	return s.own.Save(values, own)
}
