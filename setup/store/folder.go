// Package store keeps everything on the disk but setup.toml's text: the players, their games and
// results, and the sudoku-list. Many calls return notes for the player, such as that a damaged file was
// set aside. Notes are errors so that they can be translated.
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

var errBusy = phrase.New("another tvsudoku is playing with these files")

// lock claims the game in progress until release is called or the program ends. It
// fails if another instance has the lock, or if the lock file cannot be written.
func (f Folder) lock() (release func(), err error) {
	lock := disk.File{Path: f.path(setup.LockFile)}
	if err := lock.MakeFolder(); err != nil {
		return nil, err
	}
	file, err := os.OpenFile(lock.Path, os.O_RDONLY|os.O_CREATE|syscall.O_NONBLOCK, 0o666)
	if errors.Is(err, fs.ErrPermission) {
		return func() {}, nil // saving will report it if the folder is not writable
	}
	if err != nil {
		return nil, lock.Unwritable(err)
	}
	// An instance that is just quitting lets go within this time.
	locked := disk.Lock(file, time.Second)
	if !locked {
		file.Close()
		return nil, errBusy
	}
	return func() { file.Close() }, nil
}
