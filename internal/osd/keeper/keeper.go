// Package keeper writes the game in progress and the statistics so that nothing
// on the disk is lost by it: not another instance's game, a later release's, or a
// damaged one.
package keeper

import (
	"errors"
	"fmt"
	"strings"

	"tvsudoku/engine/format"
	"tvsudoku/internal/config"
	"tvsudoku/internal/disk"
	"tvsudoku/internal/osd/locale"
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

	shelf     shelf.Shelf
	waiting   []shelf.Slot         // to be shelved, the oldest first
	resumed   []shelf.ID           // to be taken off the shelf
	discarded []store.Session      // the deleted games that can still come back, the oldest first
	summaries map[shelf.ID]summary // of the shelved games that have been read
}

// New returns a keeper that has not looked at its folder yet.
func New(folder string) *Keeper {
	return &Keeper{folder: store.Folder(folder), shelf: shelf.Shelf(folder), summaries: map[shelf.ID]summary{}}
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
	arrival := k.Recall(store.NewSession(*named), saved)
	s = new(arrival.Unasked())
	notes = append(notes, locale.ArrivalNotes(arrival)...)
	if saved != nil {
		s.Drafts = saved.Drafts.Over(s.Drafts)
	}
	if arrival.Own.Session == saved {
		k.opened = progress(saved)
	} else if arrival.Own.Session != nil {
		k.Resume(arrival.Own.ID)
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
	if err != nil {
		return err
	}
	k.release = release
	disk.Sweep(string(k.folder), config.IsOwn)
	k.shelf.Sweep()
	return nil
}

// makeWay shelves the saved game, if the next would lose something of it.
func (k *Keeper) makeWay(saved, next *store.Session) (notes []string, err error) {
	if k.wouldLose(saved, next) {
		old := *saved
		if drafts(saved) == drafts(next) {
			old.Drafts = store.Drafts{} // the next game has them
		}
		if err := k.shelf.Put(old); err != nil {
			return nil, err
		}
		k.forget(shelf.IDOf(old))
		notes = []string{locale.GameShelved.Say()}
	}
	k.settled = true
	return notes, nil
}

func (k *Keeper) wouldLose(saved, next *store.Session) bool {
	had := progress(saved)
	if saved == nil || had == k.opened || had == progress(next) {
		return false
	}
	return shelf.WorthKeeping(*saved) || drafts(saved) != "" && drafts(saved) != drafts(next)
}

// progress spells all that a player would miss of a game.
func progress(s *store.Session) string {
	if s == nil {
		return ""
	}
	return strings.Join([]string{shelf.Position(&s.Game), shelf.Position(s.Checkpoint), drafts(s), fmt.Sprint(s.Hints)}, "\n")
}

func drafts(s *store.Session) string { return strings.Join(s.Drafts.Lines(), "\n") }
