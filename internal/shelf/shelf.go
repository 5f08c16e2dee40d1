// Package shelf keeps unfinished games whole, each as a game.json in a folder of its own.
package shelf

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
	"tvsudoku/engine/phrase"
	"tvsudoku/internal/config"
	"tvsudoku/internal/disk"
	"tvsudoku/setup/store"
)

// A Shelf is that of a config folder.
type Shelf store.Folder

// An ID is a hash of a game's puzzle and board, and then one of all else that a player
// would miss. So shelving a game twice keeps it once, and never replaces another.
type ID string

// IDOf returns a game's.
func IDOf(s store.Session) ID {
	rest := fmt.Sprint(s.ListLine(), s.Game.History(), Position(s.Checkpoint))
	return ID(hash(Position(&s.Game)) + "-" + hash(rest))
}

// Position spells a game's puzzle and board, and is empty for none.
func Position(g *engine.Game) string {
	if g == nil {
		return ""
	}
	return format.Record{Game: *g}.ListLine()
}

func hash(text string) string { return fmt.Sprintf("%.8x", sha256.Sum256([]byte(text))) }

// WorthKeeping reports whether a player would miss a game, or it has had help that must not be forgotten.
func WorthKeeping(s store.Session) bool {
	begun := s.Game.Touched() || len(s.Game.History().Steps) > 0 || s.Checkpoint != nil
	return (begun || s.TypedIn || s.Helped()) && !s.Game.Solved()
}

func (s Shelf) path(names ...string) string {
	return filepath.Join(string(s), config.Shelf, filepath.Join(names...))
}

// Put writes a game.
func (s Shelf) Put(game store.Session) error {
	return store.Folder(s.path(string(IDOf(game)))).Save(game)
}

// Get returns a game, or nil if it is not there.
func (s Shelf) Get(id ID) (*store.Session, error) { return store.Folder(s.path(string(id))).Load() }

// Remove deletes a game, if it is there.
func (s Shelf) Remove(id ID) error {
	path := s.path(string(id), config.Game)
	if err := os.Remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return phrase.New("cannot write %s: %w", path, disk.Cause(err))
	}
	_ = os.Remove(s.path(string(id))) // it stays if someone put more in it
	return nil
}

// IDs returns them with the newest first, without reading any game.
func (s Shelf) IDs() ([]ID, error) {
	entries, err := os.ReadDir(s.path())
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, phrase.New("cannot read %s: %w", s.path(), disk.Cause(err))
	}
	written := map[ID]time.Time{}
	for _, e := range entries {
		if info, err := os.Stat(s.path(e.Name(), config.Game)); err == nil {
			written[ID(e.Name())] = info.ModTime()
		}
	}
	return slices.SortedFunc(maps.Keys(written), func(a, b ID) int {
		return cmp.Or(written[b].Compare(written[a]), cmp.Compare(a, b))
	}), nil
}

// Sweep deletes what a kill has left of writing or removing a game. No other instance may have the folder.
func (s Shelf) Sweep() {
	entries, _ := os.ReadDir(s.path())
	for _, e := range entries {
		if e.IsDir() {
			disk.Sweep(s.path(e.Name()), config.IsOwn)
			_ = os.Remove(s.path(e.Name())) // only an empty one goes
		}
	}
}

// A Slot is a shelved game, or else why it cannot be opened.
type Slot struct {
	ID      ID
	Session *store.Session
	Err     error
}
