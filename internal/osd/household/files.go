// Package household opens the players' folders, as the machine's jobs use them.
package household

import (
	"sync"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/fonts"
	"tvsudoku/internal/config"
	"tvsudoku/internal/daily"
	"tvsudoku/internal/disk"
	"tvsudoku/internal/osd/browse"
	"tvsudoku/internal/osd/keeper"
	"tvsudoku/internal/osd/locale"
	"tvsudoku/internal/osd/play"
	"tvsudoku/internal/osd/ui/host"
	"tvsudoku/internal/players"
	"tvsudoku/setup"
	"tvsudoku/setup/store"
)

// A House is the config folder. Its players share the list, the jigsaw layouts and the settings of the box.
type House struct {
	Printer play.Printer

	folder players.Household

	mutex   sync.Mutex
	keepers map[players.ID]*keeper.Keeper // the last of each player
}

// New returns that of a config folder.
func New(folder string) *House {
	return &House{folder: players.Household(folder), keepers: map[players.ID]*keeper.Keeper{}}
}

// Close lets other instances have the folders. No job may be running.
func (h *House) Close() {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	for _, k := range h.keepers {
		k.Close()
	}
}

// Enter opens a player's folder, and their game or else a named puzzle.
func (h *House) Enter(p players.Player, named *format.Record) host.Seat {
	folder := h.folder.Folder(p.ID)
	f := &files{House: h, Keeper: keeper.New(folder), own: store.Folder(folder), settings: h.Settings(p.ID)}
	h.mutex.Lock()
	h.keepers[p.ID] = f.Keeper
	h.mutex.Unlock()

	seat := host.Seat{Player: p, Files: f}
	createErr := f.settings.create()
	seat.Settings = f.settings.Load()
	disk.Sweep(string(h.folder), config.IsOwn)
	f.settings.List(seat.Settings.Settings).Sweep()
	seat.Session, seat.Notes, seat.Err = f.Open(named)
	if createErr != nil && seat.Err == nil {
		seat.Notes = append(seat.Notes, locale.Sentence(createErr))
	}
	return seat
}

// files is one player's view of the house. Only the jobs of the game's lane use its keeper.
type files struct {
	*House
	*keeper.Keeper
	own      store.Folder
	settings Settings
}

func (f *files) Close()                           { f.Keeper.Close() }
func (f *files) Enter(p players.Player) host.Seat { return f.House.Enter(p, nil) }
func (f *files) Household() players.Household     { return f.folder }
func (f *files) Disk() browse.Disk                { return browse.Local() }
func (f *files) Shelf() play.Shelf                { return f.Keeper }
func (f *files) Printer() play.Printer            { return f.House.Printer }
func (f *files) FindFonts()                       { fonts.Names() }

func (f *files) Statistics() (store.Statistics, error) { return f.own.Statistics() }
func (f *files) Days() (daily.Log, error)              { return daily.LogIn(string(f.own)).Read() }
func (f *files) Layouts() ([]*engine.Shape, error)     { return store.Folder(f.folder).Layouts() }

func (f *files) List(s setup.Settings) play.List { return NewList(f.settings.List(s), s) }

func (f *files) SaveGame(s store.Session) (notes []string, err error) { return f.Save(s) }

func (f *files) SaveSettings(s setup.Settings, changed []*setup.Setting) (setup.Reading, error) {
	if err := f.settings.save(s, changed); err != nil {
		return setup.Reading{}, err
	}
	return f.settings.Load(), nil
}
