// Package household opens the players' folders for the jobs of the running game.
package household

import (
	"sync"

	"tvsudoku/engine/format"
	"tvsudoku/fonts"
	"tvsudoku/osd/course"
	"tvsudoku/osd/files/browse"
	"tvsudoku/osd/play"
	"tvsudoku/osd/ui"
	"tvsudoku/osd/ui/host"
	"tvsudoku/setup"
	"tvsudoku/setup/disk"
	"tvsudoku/setup/store"
)

// Folders opens the folders of a household's players. They share the list, the jigsaw layouts and the box's settings.
type Folders struct {
	Printer play.Printer

	folder store.Household

	mutex sync.Mutex
	games map[store.PlayerID]*store.Games // each player's most recently opened store
}

// New returns the Folders of a config folder.
func New(folder string) *Folders {
	return &Folders{folder: store.Household(folder), games: map[store.PlayerID]*store.Games{}}
}

// Settings returns where a player's settings are kept.
func (fs *Folders) Settings(id store.PlayerID) store.Settings {
	return fs.folder.Settings(id, ui.Table(), play.IsOverridden)
}

// Close releases the folders' locks. No job may be running.
func (fs *Folders) Close() {
	fs.mutex.Lock()
	defer fs.mutex.Unlock()
	for _, games := range fs.games {
		games.Close()
	}
}

// Enter opens a player's folder. The game is the named puzzle if there is one, or else their saved game.
func (fs *Folders) Enter(p store.Player, named *format.Record) host.Profile {
	folder := fs.folder.Folder(p.ID)
	f := &files{Folders: fs, Games: store.NewGames(folder), Folder: folder, settings: fs.Settings(p.ID)}
	fs.mutex.Lock()
	fs.games[p.ID] = f.Games
	fs.mutex.Unlock()

	profile := host.Profile{Player: p, Files: f}
	createErr := f.settings.Create()
	profile.Settings = f.settings.Load()
	disk.Sweep(string(fs.folder), setup.IsOwnFile)
	f.settings.List(profile.Settings.Settings).Sweep()
	profile.Session, profile.Notes, profile.Err = f.Open(named)
	if createErr != nil && profile.Err == nil {
		profile.Notes = append(profile.Notes, createErr)
	}
	return profile
}

// files implements host.Files for one player. Only the jobs of the game's queue use its Games.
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
