package keeper

import (
	"slices"

	"tvsudoku/internal/shelf"
	"tvsudoku/setup/store"
)

// Replace hears that a game made way for the next. The next Save shelves it, before
// anything of it is overwritten.
func (k *Keeper) Replace(old store.Session) {
	if !shelf.WorthKeeping(old) {
		return
	}
	old.Drafts = store.Drafts{} // they stay with the game in progress
	id := shelf.IDOf(old)
	k.forget(id)
	k.waiting = append(k.waiting, shelf.Slot{ID: id, Session: &old})
}

// Resume hears that a shelved game is in progress again. It leaves the shelf once it is saved as that.
func (k *Keeper) Resume(id shelf.ID) {
	k.forget(id)
	k.resumed = append(k.resumed, id)
}

// Discard deletes a shelved game, and remembers the help that it has had.
func (k *Keeper) Discard(slot shelf.Slot) error {
	if err := k.claim(); err != nil {
		return err
	}
	if slot.Session != nil && slot.Session.Helped() {
		_, _, _ = k.remember(*slot.Session) // on a full disk, deleting must still work
	}
	k.forget(slot.ID)
	if err := k.shelf.Remove(slot.ID); err != nil {
		return err
	}
	if slot.Session != nil {
		k.discarded = append(k.discarded, *slot.Session)
	}
	return nil
}

// CanRestore reports whether a game has been deleted that Restore can bring back.
func (k *Keeper) CanRestore() bool { return len(k.discarded) > 0 }

// Restore puts the game that was deleted last back on the shelf.
func (k *Keeper) Restore() error {
	last := len(k.discarded) - 1
	if last < 0 {
		return nil
	}
	if err := k.shelf.Put(k.discarded[last]); err != nil {
		return err
	}
	k.discarded = k.discarded[:last]
	return nil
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
	all, err := k.slots()
	for _, slot := range all[min(from, len(all)):min(from+count, len(all))] {
		part = append(part, k.filled(slot))
	}
	return part, len(all), err
}

// slots returns the shelf as it will be after the next Save, without reading any game.
func (k *Keeper) slots() (all []shelf.Slot, err error) {
	stored, err := k.shelf.IDs()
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
	return all, err
}

// filled reads a slot's game, unless it has it.
func (k *Keeper) filled(slot shelf.Slot) shelf.Slot {
	if slot.Session == nil {
		slot.Session, slot.Err = k.shelf.Get(slot.ID)
	}
	return slot
}
