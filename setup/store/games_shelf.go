package store

import "slices"

// Replace queues a game for the shelf, as another begins. The next Save shelves it
// before overwriting game.json.
func (g *Games) Replace(old Session) {
	if !old.WorthKeeping() {
		return
	}
	old.Drafts = Drafts{} // they stay with the game in progress
	id := old.ID()
	g.cancelPending(id)
	g.waiting = append(g.waiting, Slot{ID: id, Session: &old})
}

// Resume notes that a shelved game is in progress again. It leaves the shelf after the next Save.
func (g *Games) Resume(id GameID) {
	g.cancelPending(id)
	g.resumed = append(g.resumed, id)
}

// Discard deletes a shelved game, and remembers the help that it has had.
func (g *Games) Discard(slot Slot) error {
	if err := g.lockFolder(); err != nil {
		return err
	}
	if slot.Session != nil && slot.Session.Helped() {
		_, _ = g.folder.remember(*slot.Session) // on a full disk, deleting must still work
	}
	if slices.ContainsFunc(g.waiting, func(other Slot) bool { return other.ID == slot.ID }) {
		if err := g.writeWaiting(); err != nil {
			return err
		}
	}
	g.cancelPending(slot.ID)
	return g.shelf.delete(slot.ID)
}

// cancelPending cancels a game's pending shelving or removal.
func (g *Games) cancelPending(id GameID) {
	delete(g.summaries, id)
	g.waiting = slices.DeleteFunc(g.waiting, func(slot Slot) bool { return slot.ID == id })
	g.resumed = slices.DeleteFunc(g.resumed, func(other GameID) bool { return other == id })
}

func (g *Games) writeWaiting() error {
	for len(g.waiting) > 0 {
		if err := g.shelf.Put(*g.waiting[0].Session); err != nil {
			return err
		}
		g.waiting = slices.Delete(g.waiting, 0, 1)
	}
	return nil
}

// removeResumed takes the resumed games off the shelf. If that fails, a game is stored twice until the next Save
// tries again.
func (g *Games) removeResumed() {
	var left []GameID
	for _, id := range g.resumed {
		if err := g.shelf.Remove(id); err != nil {
			left = append(left, id)
		}
	}
	g.resumed = left
}

// Shelved returns a part of the shelf with the newest first, and how many games it has in all.
func (g *Games) Shelved(from, count int) (part []Slot, total int, err error) {
	all, err := g.slots()
	for _, slot := range all[min(from, len(all)):min(from+count, len(all))] {
		part = append(part, g.loaded(slot))
	}
	return part, len(all), err
}

// slots returns the shelf as it will be after the next Save, without reading any game.
func (g *Games) slots() (all []Slot, err error) {
	stored, err := g.shelf.IDs()
	hidden := slices.Clone(g.resumed)
	for _, slot := range slices.Backward(g.waiting) {
		all = append(all, slot)
		hidden = append(hidden, slot.ID)
	}
	for _, id := range stored {
		if !slices.Contains(hidden, id) {
			all = append(all, Slot{ID: id})
		}
	}
	return all, err
}

// loaded returns a slot with its game read from the disk, if need be.
func (g *Games) loaded(slot Slot) Slot {
	if slot.Session == nil {
		slot.Session, slot.Err = g.shelf.Get(slot.ID)
	}
	return slot
}
