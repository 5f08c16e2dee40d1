package keeper

import (
	"iter"
	"slices"

	"tvsudoku/internal/shelf"
	"tvsudoku/setup/store"
)

// A summary is what it takes to find a shelved game by its puzzle. An ID stands for its game's content, so a summary stays true.
type summary struct {
	puzzle store.PuzzleID
	line   string
}

func summaryOf(s *store.Session) summary { return summary{store.IDOf(s.Game.Puzzle()), s.ListLine()} }

// unfinished yields the present game, if there is one to keep, and then the shelved ones with the newest first.
// A slot from the disk comes without its session, and one that does not open is left out.
func (k *Keeper) unfinished(present *store.Session) iter.Seq2[shelf.Slot, summary] {
	return func(yield func(shelf.Slot, summary) bool) {
		slots, _ := k.slots() // the page of unfinished games tells what is wrong with the shelf
		if present != nil && shelf.WorthKeeping(*present) {
			slots = slices.Insert(slots, 0, shelf.Slot{ID: shelf.IDOf(*present), Session: present})
		}
		for _, slot := range slots {
			if s, opens := k.summary(slot); opens && !yield(slot, s) {
				return
			}
		}
	}
}

func (k *Keeper) summary(slot shelf.Slot) (s summary, opens bool) {
	if slot.Session != nil {
		return summaryOf(slot.Session), true
	}
	if s, known := k.summaries[slot.ID]; known {
		return s, true
	}
	game, _ := k.shelf.Get(slot.ID)
	if game == nil {
		return summary{}, false
	}
	k.summaries[slot.ID] = summaryOf(game)
	return k.summaries[slot.ID], true
}

// Recall finds what the player has of a puzzle. Of several games it takes the one with the
// board that was brought, or else the newest. A solved board is only to be looked at, and takes the place of none.
func (k *Keeper) Recall(brought store.Session, present *store.Session) shelf.Arrival {
	puzzle := store.IDOf(brought.Game.Puzzle())
	outcomes, _ := k.folder.Outcomes() // Count tells what is wrong with them
	a := shelf.Arrival{Brought: brought, Past: outcomes[puzzle]}
	if brought.Game.Solved() {
		return a
	}
	for slot, s := range k.unfinished(present) {
		if s.puzzle != puzzle {
			continue
		}
		slot = k.filled(slot)
		if slot.Session != nil && (a.Own.Session == nil || a.Begun() && slot.Session.Game.SameBoard(brought.Game)) {
			a.Own = slot
		}
	}
	return a
}

// Progress returns how far the player has come with each puzzle.
func (k *Keeper) Progress(present *store.Session) (shelf.Progress, error) {
	p := shelf.Progress{Begun: map[store.PuzzleID]string{}}
	for _, s := range k.unfinished(present) {
		if _, hasNewer := p.Begun[s.puzzle]; !hasNewer {
			p.Begun[s.puzzle] = s.line
		}
	}
	outcomes, err := k.folder.Outcomes()
	for id, outcome := range outcomes {
		if outcome.Solved {
			p.Solved.Add(id)
		}
	}
	return p, err
}
