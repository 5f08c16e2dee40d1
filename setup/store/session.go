package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/phrase"
	"tvsudoku/setup/internal/disk"
)

const gameLimit = 8 << 20

// A Session is the game in progress, with all that it takes to go on.
type Session struct {
	format.Record
	Cursor engine.Cell
	Origin *Entry // the list's line that it was loaded from or last saved to

	Checkpoint *engine.Game // a board to return to
	Finished   bool         // it has been solved, whatever was undone since

	Typed *format.Record // a draft of another puzzle, which is being typed in
}

// NewSession starts on a record, with the cursor in the centre.
func NewSession(r format.Record) Session {
	shape := r.Game.Puzzle().Shape()
	return Session{Record: r, Cursor: shape.At(shape.Size()/2, shape.Size()/2), Finished: r.Game.Solved()}
}

// Unfinished reports whether the game is begun and not solved.
func (s Session) Unfinished() bool { return s.Game.Touched() && !s.Game.Solved() }

// Unsaved reports whether the game is unfinished and differs from its origin.
func (s Session) Unsaved() bool {
	return s.Unfinished() && (s.Origin == nil || !s.Origin.Game.SameBoard(s.Game))
}

// ErrDamaged says that a file was read, and is not what it should be.
var ErrDamaged = phrase.New("damaged")

// A Folder is where the game in progress and the statistics are kept.
type Folder string

func (f Folder) file(name string) disk.File {
	return disk.File{Path: filepath.Join(string(f), name), Limit: gameLimit}
}

func (f Folder) statistics() disk.File { return f.file("statistics.json") }
func (f Folder) game() disk.File       { return f.file("game.json") }

// Claim makes the game in progress this program's, until release or its end.
// It fails if another instance has it.
func (f Folder) Claim() (release func(), err error) {
	lock := f.file("game.lock")
	_ = lock.MakeFolder()
	file, err := os.OpenFile(lock.Path, os.O_RDONLY|os.O_CREATE|syscall.O_NONBLOCK, 0o666)
	if err != nil {
		return func() {}, nil // then nobody can write here, which saving will tell
	}
	// An instance that is just quitting lets go within this time.
	if !disk.Lock(file, time.Second) {
		file.Close()
		return func() {}, phrase.New("another tvsudoku is playing in %s; give this one its own folder with --config", f)
	}
	return func() { file.Close() }, nil
}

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
		return nil, phrase.New("%s is %w: %w", f.game().Path, ErrDamaged, err)
	}
	return s, nil
}

// SetAside renames a damaged game, and returns its new name.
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
