package store

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"time"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/phrase"
	"tvsudoku/internal/config"
	"tvsudoku/internal/disk"
	"tvsudoku/internal/text"
)

const gameLimit = 8 << 20

// A Session is the game in progress, with all that it takes to go on.
type Session struct {
	format.Record
	Cursor   engine.Cell
	Origin   *Entry // the list's line that it was loaded from or last saved to
	FromList bool   // it was loaded from the list, where the next puzzle then comes from

	Checkpoint *engine.Game // a board to return to
	Finished   bool         // it has been solved, whatever was undone since
	Aided      bool         // a number was picked from the possible ones
	HeadStart  bool         // it came with its solution, or with numbers but not the time that they took

	TypedIn bool // typed in, and not saved elsewhere
	Drafts

	Day    string  // the date, as 2027-01-31, if it is a day's puzzle
	Resets []Reset // those that are not undone, the oldest first
	Stalls []Stall // for the review, the longest first
}

// A Reset is what the clock showed when the puzzle was started over. Undoing its step brings that back.
type Reset struct {
	Step     int // counted from 1
	Elapsed  time.Duration
	Finished bool
	// Checkpointed is set if the checkpoint is older, so that returning to it brings the time back too.
	Checkpointed bool
}

// NewSession starts on a record, with the cursor in the centre of its first grid.
func NewSession(r format.Record) Session {
	shape := r.Game.Puzzle().Shape()
	grid, half := shape.Grids()[0], shape.Size()/2
	return Session{
		Record:    r,
		Cursor:    shape.At(grid.Row+half, grid.Column+half),
		Finished:  r.Game.Solved(),
		HeadStart: r.Game.Solved() || r.Elapsed == 0 && !slices.Equal(r.Game.Numbers(), r.Game.Puzzle().Givens()),
	}
}

// Helped reports whether the game has had hints or aids.
func (s Session) Helped() bool { return s.Hints > 0 || s.Aided }

// Unfinished reports whether the game is begun and not solved.
func (s Session) Unfinished() bool { return s.Game.Touched() && !s.Game.Solved() }

// Unsaved reports whether the game is unfinished and differs from its origin.
func (s Session) Unsaved() bool {
	return s.Unfinished() && (s.Origin == nil || !s.Origin.Game.SameBoard(s.Game))
}

// ErrDamaged says that a file was read, and is not what it should be.
var ErrDamaged = config.ErrDamaged

// A Folder is where the game in progress and the statistics are kept.
type Folder string

func (f Folder) file(name string) disk.File {
	return disk.File{Path: filepath.Join(string(f), name), Limit: gameLimit}
}

func (f Folder) game() disk.File { return f.file(config.Game) }

// Claim makes the game in progress this program's, until release or its end.
// It fails if another instance has it, or if the disk cannot take the lock just now.
func (f Folder) Claim() (release func(), err error) {
	lock := f.file(config.Lock)
	if err := lock.MakeFolder(); err != nil {
		return func() {}, err
	}
	file, err := os.OpenFile(lock.Path, os.O_RDONLY|os.O_CREATE|syscall.O_NONBLOCK, 0o666)
	if errors.Is(err, fs.ErrPermission) {
		return func() {}, nil // whether we may write here, saving will tell
	}
	if err != nil {
		return func() {}, phrase.New("cannot write %s: %w", lock.Path, disk.Cause(err))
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
	data = []byte(text.Decode(string(data)))
	if err := refuseNewer(f.game(), data, gameVersion); err != nil {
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
	renamed, err := f.game().SetAside(config.Damaged)
	return filepath.Base(renamed), err
}

// refuseNewer tells a later release's file, which is not ours to judge or replace.
func refuseNewer(file disk.File, data []byte, known int) error {
	var head struct{ Version int }
	if json.Unmarshal(data, &head) == nil && head.Version > known {
		return phrase.New(
			"%s is from a newer tvsudoku, and is left as it is: it has version %d, and this program knows %d",
			file.Path, head.Version, known)
	}
	return nil
}

// Save replaces the game in progress.
func (f Folder) Save(s Session) error {
	if err := f.game().MakeFolder(); err != nil {
		return err
	}
	return f.game().Edit(func([]byte) ([]byte, error) { return encodeSession(s), nil })
}
