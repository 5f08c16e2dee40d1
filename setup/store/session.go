package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/setup/internal/disk"
)

const gameLimit = 8 << 20

// A Session is the game in progress, with all that it takes to go on.
type Session struct {
	format.Record
	Cursor engine.Cell
	Origin *Entry // the list's line that it was loaded from or last saved to
}

// NewSession starts on a record, with the cursor in the centre.
func NewSession(r format.Record) Session {
	shape := r.Game.Puzzle().Shape()
	return Session{Record: r, Cursor: shape.At(shape.Size()/2, shape.Size()/2)}
}

// Unsaved reports whether replacing the game would lose progress.
func (s Session) Unsaved() bool {
	return s.Game.Touched() && !s.Game.Solved() && (s.Origin == nil || !s.Origin.Game.SameBoard(s.Game))
}

// A Folder is where the game in progress is kept.
type Folder string

func (f Folder) file(name string) disk.File {
	return disk.File{Path: filepath.Join(string(f), name), Limit: gameLimit}
}

func (f Folder) game() disk.File { return f.file("game.json") }

// Load returns the game in progress, or nil if there is none.
func (f Folder) Load() (*Session, error) {
	data, err := f.game().Read()
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	s, err := decodeSession(data)
	if err != nil {
		return nil, fmt.Errorf("%s is damaged: %w", f.game().Path, err)
	}
	return s, nil
}

// SetAside renames a game that Load refused, and returns its new name.
func (f Folder) SetAside() (string, error) {
	for n := 1; ; n++ {
		aside := fmt.Sprintf("%s.damaged-%d", f.game().Path, n)
		if _, err := os.Lstat(aside); err != nil {
			return filepath.Base(aside), os.Rename(f.game().Path, aside)
		}
	}
}

// Save replaces the game in progress.
func (f Folder) Save(s Session) error { return write(f.game(), encodeSession(s)) }

// Retire keeps a game that is replaced unasked, as a puzzle file, and returns
// that file's path.
func (f Folder) Retire(s Session) (string, error) {
	file := f.file("previous-game")
	return file.Path, write(file, []byte(s.ListLine()+"\n"))
}

func write(file disk.File, data []byte) error {
	if err := file.MakeFolder(); err != nil {
		return err
	}
	return file.Edit(func([]byte) ([]byte, error) { return data, nil })
}
