package keeper

import (
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"tvsudoku/engine/format"
	"tvsudoku/internal/config"
	"tvsudoku/internal/shelf"
	"tvsudoku/setup/store"
)

// shelve keeps a game twice: on the shelf, and as a puzzle file that the player can name.
func (k *Keeper) shelve(s store.Session) (notes []string, err error) {
	if err := k.shelf.Put(s); err != nil {
		return nil, err
	}
	k.forget(shelf.IDOf(s))
	previous := k.file(config.Previous)
	older, err := previous.Read()
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	if len(older) > 0 && strings.TrimSpace(string(older)) != s.ListLine() {
		newPath, err := previous.SetAside("-")
		if err != nil {
			return nil, err
		}
		notes = append(notes, olderGameMovedText.Say(config.Previous, filepath.Base(newPath)))
	}
	path, err := k.folder.Retire(s)
	if err != nil {
		return notes, err
	}
	return append(notes, gameShelvedText.Say(path)), nil
}

// recall starts on a record, with its history if that is the saved or a shelved game's.
func (k *Keeper) recall(r format.Record, saved *store.Session) *store.Session {
	position := shelf.Position(&r.Game)
	if saved != nil && shelf.Position(&saved.Game) == position && shelf.Wants(*saved) {
		return saved
	}
	slot := k.shelf.Find(position)
	if slot.Session == nil {
		return new(store.NewSession(r))
	}
	k.Resume(slot.ID)
	return slot.Session
}

// Replace hears that a game made way for the next. The next Save shelves it, before
// anything of it is overwritten.
func (k *Keeper) Replace(old store.Session) {
	if !shelf.Wants(old) {
		return
	}
	old.Typed = nil // that stays with the game in progress
	id := shelf.IDOf(old)
	k.forget(id)
	k.waiting = append(k.waiting, shelf.Slot{ID: id, Session: &old})
}

// Resume hears that a shelved game is in progress again. It leaves the shelf once it is saved as that.
func (k *Keeper) Resume(id shelf.ID) {
	k.forget(id)
	k.resumed = append(k.resumed, id)
}

// Discard deletes a shelved game.
func (k *Keeper) Discard(id shelf.ID) error {
	if err := k.claim(); err != nil {
		return err
	}
	k.forget(id)
	return k.shelf.Remove(id)
}

// forget drops what was still to be done about a game.
func (k *Keeper) forget(id shelf.ID) {
	k.waiting = slices.DeleteFunc(k.waiting, func(slot shelf.Slot) bool { return slot.ID == id })
	k.resumed = slices.DeleteFunc(k.resumed, func(other shelf.ID) bool { return other == id })
}

func (k *Keeper) writeWaiting() error {
	for len(k.waiting) > 0 {
		if err := k.shelf.Put(*k.waiting[0].Session); err != nil {
			return err
		}
		k.waiting = slices.Delete(k.waiting, 0, 1)
	}
	return nil
}

// removeResumed leaves one that it cannot remove for the next Save. Until then it is only there twice.
func (k *Keeper) removeResumed() {
	var left []shelf.ID
	for _, id := range k.resumed {
		if err := k.shelf.Remove(id); err != nil {
			left = append(left, id)
		}
	}
	k.resumed = left
}

// Shelved returns a part of the shelf with the newest first, and how many games it has in all.
func (k *Keeper) Shelved(from, count int) (part []shelf.Slot, total int, err error) {
	stored, err := k.shelf.IDs()
	var all []shelf.Slot
	hidden := slices.Clone(k.resumed)
	for _, slot := range slices.Backward(k.waiting) {
		all = append(all, slot)
		hidden = append(hidden, slot.ID)
	}
	for _, id := range stored {
		if !slices.Contains(hidden, id) {
			all = append(all, shelf.Slot{ID: id})
		}
	}
	part = all[min(from, len(all)):min(from+count, len(all))]
	for i, slot := range part {
		if slot.Session == nil {
			part[i].Session, part[i].Err = k.shelf.Get(slot.ID)
		}
	}
	return part, len(all), err
}
