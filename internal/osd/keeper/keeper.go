// Package keeper writes the game in progress and the statistics so that nothing
// on the disk is lost by it: not another instance's game, a later release's, or a
// damaged one.
package keeper

import (
	"cmp"
	"errors"
	"path/filepath"
	"strings"

	"tvsudoku/engine/format"
	"tvsudoku/engine/logic"
	"tvsudoku/internal/config"
	"tvsudoku/internal/daily"
	"tvsudoku/internal/disk"
	"tvsudoku/internal/shelf"
	"tvsudoku/setup/store"
)

// A Keeper looks after one config folder. Its calls must not overlap. Their notes
// tell the player what was moved out of the way, and count beside an error too.
type Keeper struct {
	folder  store.Folder
	release func() // nil until the folder is ours
	opened  string // what the disk had at the start, if we went on with it
	settled bool   // what the disk has is ours to replace

	shelf   shelf.Shelf
	waiting []shelf.Slot // to be shelved, the oldest first
	resumed []shelf.ID   // to be taken off the shelf
}

// New returns a keeper that has not looked at its folder yet.
func New(folder string) *Keeper {
	return &Keeper{folder: store.Folder(folder), shelf: shelf.Shelf(folder)}
}

// Close lets another instance have the folder.
func (k *Keeper) Close() {
	if k.release != nil {
		k.release()
		k.release = nil
	}
}

// Open returns the game to play: a named puzzle, or else the one in progress, or
// nil. An error says why it cannot be saved for now.
func (k *Keeper) Open(named *format.Record) (s *store.Session, notes []string, err error) {
	saved, notes, err := k.look()
	if named == nil {
		k.opened = progress(saved)
		k.settled = err == nil
		return saved, notes, err
	}
	s = k.recall(*named, saved)
	if saved != nil && saved.Typed != nil {
		s.Typed = saved.Typed
	}
	if err != nil {
		return s, notes, err
	}
	shelved, err := k.makeWay(saved, s)
	return s, append(notes, shelved...), err
}

// Save writes the game. Whatever stood in the way before is tried again.
func (k *Keeper) Save(s store.Session) (notes []string, err error) {
	if err := k.writeWaiting(); err != nil {
		return nil, err
	}
	if !k.settled {
		var saved *store.Session
		saved, notes, err = k.look()
		if err != nil {
			return notes, err
		}
		if progress(&s) == k.opened && progress(saved) != k.opened && saved != nil {
			return notes, nil // another instance has played on, and this one has not
		}
		shelved, err := k.makeWay(saved, &s)
		notes = append(notes, shelved...)
		if err != nil {
			return notes, err
		}
	}
	if err := k.folder.Save(s); err != nil {
		return notes, err
	}
	k.removeResumed()
	return notes, nil
}

// look claims the folder, and reads its game. That may come with an error, if
// another instance is playing it.
func (k *Keeper) look() (saved *store.Session, notes []string, err error) {
	claimErr := k.claim()
	saved, err = k.folder.Load()
	if claimErr != nil {
		return saved, nil, claimErr
	}
	if !errors.Is(err, store.ErrDamaged) {
		return saved, nil, err
	}
	name, renameErr := k.folder.SetAside()
	if renameErr != nil {
		return nil, nil, renameErr
	}
	return nil, []string{gameSetAsideText.Say(name, err)}, nil
}

func (k *Keeper) claim() error {
	if k.release != nil {
		return nil
	}
	release, err := k.folder.Claim()
	if err == nil {
		k.release = release
	}
	return err
}

// makeWay shelves the saved game, if the next would lose something of it.
func (k *Keeper) makeWay(saved, next *store.Session) (notes []string, err error) {
	if k.wouldLose(saved, next) {
		old := *saved
		if typed(saved) == typed(next) {
			old.Typed = nil // the next game has it
		}
		notes, err = k.shelve(old)
	}
	k.settled = err == nil
	return notes, err
}

func (k *Keeper) wouldLose(saved, next *store.Session) bool {
	had := progress(saved)
	if saved == nil || had == k.opened || had == progress(next) {
		return false
	}
	return shelf.Wants(*saved) || saved.Typed != nil && typed(saved) != typed(next)
}

// progress spells all that a player would miss of a game.
func progress(s *store.Session) string {
	if s == nil {
		return ""
	}
	return strings.Join([]string{shelf.Position(&s.Game), shelf.Position(s.Checkpoint), typed(s)}, "\n")
}

func typed(s *store.Session) string {
	if s.Typed == nil {
		return ""
	}
	return s.Typed.ListLine()
}

// Count adds a solved game to the statistics and to the log of days.
func (k *Keeper) Count(s store.Session, level logic.Level, today daily.Date) (notes []string, err error) {
	notes, err = k.anewIfDamaged(config.Statistics, func() error { return k.folder.Count(s, level) })
	more, logErr := k.anewIfDamaged(config.Days, func() error {
		return daily.LogIn(string(k.folder)).Edit(func(log *daily.Log) error {
			log.Count(today, s.Day, level)
			return nil
		})
	})
	return append(notes, more...), cmp.Or(err, logErr)
}

func (k *Keeper) anewIfDamaged(name string, write func() error) (notes []string, err error) {
	damage := write()
	if !errors.Is(damage, store.ErrDamaged) {
		return nil, damage
	}
	newPath, err := k.file(name).SetAside(config.Damaged)
	if err != nil {
		return nil, err
	}
	return []string{statisticsSetAsideText.Say(filepath.Base(newPath), damage)}, write()
}

func (k *Keeper) file(name string) disk.File {
	const limit = 8 << 20
	return disk.File{Path: filepath.Join(string(k.folder), name), Limit: limit}
}
