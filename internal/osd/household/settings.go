package household

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"tvsudoku/engine/phrase"
	"tvsudoku/internal/config"
	"tvsudoku/internal/osd/ui"
	"tvsudoku/internal/players"
	"tvsudoku/setup"
	"tvsudoku/setup/store"
)

// Settings is where a player's are kept. The first player's are all in the household's setup.toml.
// Each of the others has a second one, for all that is not shared.
type Settings struct {
	shared, own setup.File
	personal    setup.Table // empty for the first player
}

// Settings returns those of a player.
func (h *House) Settings(id players.ID) Settings {
	s := Settings{shared: ui.Table().In(string(h.folder))}
	if id != "" {
		s.personal = ui.Table().Personal()
		s.own = ui.Table().PersonalIn(h.folder.Folder(id))
	}
	return s
}

// Paths returns the files, the household's first.
func (s Settings) Paths() []string {
	if s.personal == nil {
		return []string{s.shared.Path()}
	}
	return []string{s.shared.Path(), s.own.Path()}
}

// List returns the one that some settings name.
func (s Settings) List(settings setup.Settings) store.List {
	return store.List(s.shared.ListPath(settings))
}

// create starts a new player with the first one's settings.
func (s Settings) create() error {
	if err := s.shared.Create(); err != nil || s.personal == nil {
		return err
	}
	if _, err := os.Stat(s.own.Path()); !errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return s.own.Save(s.shared.Load().Settings, nil)
}

// Load reads them.
func (s Settings) Load() setup.Reading {
	r := s.shared.Load()
	if s.personal == nil {
		return r
	}
	own := s.own.Load()
	for _, setting := range s.personal {
		setting.Copy(&r.Settings, own.Settings)
	}
	r.Incomplete = r.Incomplete || own.Incomplete
	folder := filepath.Join(config.PlayerFolders, filepath.Base(filepath.Dir(s.own.Path())))
	for _, problem := range own.Problems {
		if !errors.Is(problem, config.ErrListInDoubt) { // this file cannot name the list
			r.Problems = append(r.Problems, phrase.New("%s: %w", folder, problem))
		}
	}
	return r
}

func (s Settings) save(values setup.Settings, changed []*setup.Setting) error {
	if s.personal == nil {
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
