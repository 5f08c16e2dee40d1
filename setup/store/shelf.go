package store

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/setup"
	"tvsudoku/setup/disk"
)

// A Shelf holds a player's unfinished games whole, each as a game.json in a folder of its own.
type Shelf Folder

// A GameID is a hash of a game's puzzle and board, and a second hash of the rest. So shelving
// the same game twice keeps one copy, and a game never replaces a different one.
type GameID string

// ID returns the name under which the game would be shelved.
func (s Session) ID() GameID {
	rest := fmt.Sprint(s.ListLine(), s.Game.History(), position(s.Checkpoint)) + s.Race.progress()
	return GameID(hash(position(&s.Game)) + "-" + hash(rest))
}

// position spells a game's puzzle and board, and is empty for none.
func position(g *engine.Game) string {
	if g == nil {
		return ""
	}
	return format.Record{Game: *g}.ListLine()
}

func hash(text string) string { return fmt.Sprintf("%.8x", sha256.Sum256([]byte(text))) }

// WorthKeeping reports whether a player would miss a game, or it has had help that must not be forgotten.
func (s Session) WorthKeeping() bool {
	begun := s.Game.Touched() || len(s.Game.History().Steps) > 0 || s.Checkpoint != nil || s.raceIsOpen()
	return (begun || s.TypedIn || s.Helped()) && !s.Game.Solved()
}

func (s Shelf) path(names ...string) string {
	return filepath.Join(string(s), setup.ShelfFolder, filepath.Join(names...))
}

// Put writes a game.
func (s Shelf) Put(game Session) error {
	return Folder(s.path(string(game.ID()))).Save(game)
}

// Get returns a game, or nil if it is not there.
func (s Shelf) Get(id GameID) (*Session, error) { return Folder(s.path(string(id))).Load() }

// Remove deletes a game for good, if it is there.
func (s Shelf) Remove(id GameID) error {
	path := s.path(string(id), setup.GameFile)
	if err := os.Remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return disk.File{Path: path}.Unwritable(err)
	}
	_ = os.Remove(s.path(string(id))) // it stays if someone put more in it
	return nil
}

// IDs lists the shelved games, the newest first, without reading any.
func (s Shelf) IDs() ([]GameID, error) {
	written, err := s.written()
	maps.DeleteFunc(written, func(id GameID, _ time.Time) bool { return id.isDeleted() })
	return slices.SortedFunc(maps.Keys(written), func(a, b GameID) int {
		return cmp.Or(written[b].Compare(written[a]), cmp.Compare(a, b))
	}), err
}

// written returns when each game was written, also each deleted one.
func (s Shelf) written() (map[GameID]time.Time, error) {
	entries, err := os.ReadDir(s.path())
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, disk.File{Path: s.path()}.Unreadable(err)
	}
	written := map[GameID]time.Time{}
	for _, e := range entries {
		if info, err := os.Stat(s.path(e.Name(), setup.GameFile)); err == nil {
			written[GameID(e.Name())] = info.ModTime()
		}
	}
	return written, nil
}

// Sweep deletes what a killed program has left half written or half removed. The caller must hold the folder's
// lock.
func (s Shelf) Sweep() {
	entries, _ := os.ReadDir(s.path())
	for _, e := range entries {
		if e.IsDir() {
			disk.Sweep(s.path(e.Name()), setup.IsOwnFile)
			_ = os.Remove(s.path(e.Name())) // only an empty one goes
		}
	}
}

// A Slot is a shelved game, or else why it cannot be opened.
type Slot struct {
	ID      GameID
	Session *Session
	Err     error
}
