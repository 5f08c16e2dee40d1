package store

import (
	"cmp"
	"slices"

	"tvsudoku/engine"
)

// A Restoration is a deleted game that is back on the shelf. If its puzzle was begun
// again meanwhile, the two games are merged.
type Restoration struct {
	Game Session
	// Absorbed is set if the later game had other numbers, to which Undo leads.
	Absorbed bool
	// Replaces is the ID of the game in progress, if that is the later game. The caller must then resume Game in its place.
	Replaces GameID
}

// CanRestore reports whether a game has been deleted that Restore can bring back.
func (g *Games) CanRestore() bool { return len(g.shelf.deleted()) > 0 }

// Restore puts the game that was deleted last back on the shelf. If its puzzle has been begun again, the two become one game.
func (g *Games) Restore(present *Session) (Restoration, error) {
	deleted := g.shelf.deleted()
	if err := g.lockFolder(); err != nil || len(deleted) == 0 {
		return Restoration{}, err
	}
	last := deleted[len(deleted)-1]
	game, _ := g.shelf.Get(last)
	if game == nil { // back on the shelf, it tells why it does not open
		_, former := last.beforeDeletion()
		return Restoration{}, g.shelf.rename(last, former)
	}
	r := Restoration{Game: *game}
	later := g.laterGameOf(r.Game, present)
	if later.Session != nil {
		r.Absorbed = later.Session.Game.Touched() && !later.Session.Game.SameBoard(r.Game.Game)
		r.Game = r.Game.mergedWith(*later.Session)
	}
	if err := g.shelf.Put(r.Game); err != nil {
		return Restoration{}, err
	}
	if err := g.shelf.Remove(last); err != nil {
		return Restoration{}, err
	}
	g.cancelPending(r.Game.ID())
	switch {
	case later.Session == nil:
	case later.Session == present:
		r.Replaces = later.ID
	case later.ID != r.Game.ID():
		g.cancelPending(later.ID)
		return r, g.shelf.Remove(later.ID)
	}
	return r, nil
}

// laterGameOf finds the unfinished game that has a deleted one's puzzle. A race stays
// apart, since it holds the boards of others.
func (g *Games) laterGameOf(deleted Session, present *Session) Slot {
	later := g.Recall(deleted, present).Own
	if present != nil && !present.Game.Solved() && IDOf(present.Game.Puzzle()) == IDOf(deleted.Game.Puzzle()) {
		later = Slot{ID: present.ID(), Session: present} // even an untouched one, which is about to be played
	}
	if later.Session == nil || later.Session.Race != nil || deleted.Race != nil {
		return Slot{}
	}
	return later
}

// mergedWith returns the game with each board of a later game added as a step, and then its own board again.
// So Undo reaches them all.
func (s Session) mergedWith(later Session) Session {
	joined := Arrival{Brought: later, Own: Slot{Session: &s}}.Continued().withTimeAndHelp(later)
	joined.Checkpoint = cmp.Or(s.Checkpoint, later.Checkpoint)
	if !later.Game.Touched() && len(later.Game.History().Steps) == 0 {
		return joined
	}
	var boards []engine.Game
	for board, more := later.Game, true; more; board, _, more = board.Undo() {
		boards = append(boards, board)
	}
	for _, board := range slices.Backward(boards) {
		joined.Game = withBoard(joined.Game, board)
	}
	joined.Game = withBoard(joined.Game, s.Game)
	return joined
}
