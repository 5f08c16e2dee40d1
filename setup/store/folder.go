// Package store keeps all that is on the disk beside setup.toml's own text: the players, their games and
// results, and the sudoku-list. Its notes, which are errors so that they can be translated, tell the
// player what was moved out of the way.
package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"tvsudoku/internal/phrase"
	"tvsudoku/setup"
	"tvsudoku/setup/disk"
)

// A Folder holds one player's files.
type Folder string

func (f Folder) path(name string) string { return filepath.Join(string(f), name) }

// lock makes the game in progress this program's, until release or its end.
// It fails if another instance has it, or if the disk cannot take the lock just now.
func (f Folder) lock() (release func(), err error) {
	lock := disk.File{Path: f.path(setup.LockFile)}
	if err := lock.MakeFolder(); err != nil {
		return nil, err
	}
	file, err := os.OpenFile(lock.Path, os.O_RDONLY|os.O_CREATE|syscall.O_NONBLOCK, 0o666)
	if errors.Is(err, fs.ErrPermission) {
		return func() {}, nil // whether we may write here, saving will tell
	}
	if err != nil {
		return nil, phrase.New("cannot write %s: %w", lock.Path, disk.Cause(err))
	}
	// An instance that is just quitting lets go within this time.
	locked := disk.Lock(file, time.Second)
	if !locked {
		file.Close()
		return nil, phrase.New("another tvsudoku is playing in %s; give this one its own folder with --config", f)
	}
	return func() { file.Close() }, nil
}
