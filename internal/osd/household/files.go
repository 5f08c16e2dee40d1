// Package household opens the players' folders, as the machine's jobs use them.
package household

import (
	"sync"

	"tvsudoku/engine/format"
	"tvsudoku/fonts"
	"tvsudoku/internal/disk"
	"tvsudoku/internal/osd/browse"
	"tvsudoku/internal/osd/course"
	"tvsudoku/internal/osd/play"
	"tvsudoku/internal/osd/ui"
	"tvsudoku/internal/osd/ui/host"
	"tvsudoku/setup"
	"tvsudoku/setup/store"
)

// Folders opens those of a household. Its players share the list, the jigsaw layouts and the settings of the box.
type Folders struct {
	Printer play.Printer

	folder store.Household

	mutex sync.Mutex
	games map[store.PlayerID]*store.Games // the last of each player
}

// New returns that of a config folder.
func New(folder string) *Folders {
	return &Folders{folder: store.Household(folder), games: map[store.PlayerID]*store.Games{}}
}

// Settings returns where a player's settings are kept.
func (h *Folders) Settings(id store.PlayerID) store.Settings {
	return h.folder.Settings(id, ui.Table(), play.IsOverridden)
}

// Close lets other instances have the folders. No job may be running.
func (h *Folders) Close() {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	for _, k := range h.games {
		k.Close()
	}
}

// Enter opens a player's folder, and their game or else a named puzzle.
func (h *Folders) Enter(p store.Player, named *format.Record) host.Profile {
	folder := h.folder.Folder(p.ID)
	f := &files{Folders: h, Games: store.NewGames(folder), Folder: folder, settings: h.Settings(p.ID)}
	h.mutex.Lock()
	h.games[p.ID] = f.Games
	h.mutex.Unlock()

	profile := host.Profile{Player: p, Files: f}
	createErr := f.settings.Create()
	profile.Settings = f.settings.Load()
	disk.Sweep(string(h.folder), setup.IsOwnFile)
	f.settings.List(profile.Settings.Settings).Sweep()
	profile.Session, profile.Notes, profile.Err = f.Open(named)
	if createErr != nil && profile.Err == nil {
		profile.Notes = append(profile.Notes, createErr)
	}
	return profile
}

// files is one player's view of the house. Only the jobs of the game's queue use its Games.
type files struct {
	*Folders
	*store.Games
	store.Folder
	settings store.Settings
}

func (f *files) Close()                            { f.Games.Close() }
func (f *files) Enter(p store.Player) host.Profile { return f.Folders.Enter(p, nil) }
func (f *files) Household() store.Household        { return f.folder }
func (f *files) Disk() browse.Disk                 { return browse.Local() }
func (f *files) Shelf() play.Shelf                 { return f.Games }
func (f *files) Printer() play.Printer             { return f.Folders.Printer }
func (f *files) FindFonts()                        { fonts.Names() }

func (f *files) List(s setup.Settings) store.List { return f.settings.List(s) }

func (f *files) SaveGame(s store.Session) (notes []error, err error) { return f.Games.Save(s) }

func (f *files) SaveSettings(s setup.Settings, changed []*setup.Setting) (setup.Reading, error) {
	if err := f.settings.Save(s, changed); err != nil {
		return setup.Reading{}, err
	}
	return f.settings.Load(), nil
}

func (f *files) Progress() (course.Progress, error) {
	lessons, err := f.Lessons()
	return course.Progress{Lessons: lessons}, err
}
