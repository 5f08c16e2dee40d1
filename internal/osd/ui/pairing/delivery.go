package pairing

import (
	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/internal/osd/hub"
	"tvsudoku/internal/osd/phone"
	"tvsudoku/internal/osd/ui/host"
	"tvsudoku/setup/store"
)

func take(h *host.Host, d phone.Delivery) {
	session := store.NewSession(d.First)
	session.TypedIn = d.Batch.Len() == 1 // it is nowhere else on the box
	begin := func(added int, err error) {
		switch {
		case err != nil:
		case h.Game.Started() && addsNothing(d.First, h.Game.Session().Record):
			h.CloseAll()
		default:
			h.Begin(session)
		}
		d.Answer <- phone.Receipt{Added: added, Err: err}
	}
	switch list := h.List(); {
	case d.Batch.Len() == 1:
		begin(0, nil)
	case h.Settings.ListInDoubt():
		begin(0, errListInDoubt)
	default:
		hub.Start(h.Hub, hub.ListLane, func() (int, error) {
			added, _, err := list().Add(d.Batch)
			return added, err
		}, begin)
	}
}

// addsNothing reports whether a record is a game as it stands, or only its puzzle.
func addsNothing(sent, played format.Record) bool {
	lineOf := func(g engine.Game) string { return format.Record{Game: g}.ListLine() }
	isItsPuzzle := lineOf(sent.Game) == lineOf(engine.NewGame(played.Game.Puzzle()))
	return lineOf(sent.Game) == lineOf(played.Game) || isItsPuzzle && !played.Game.Solved()
}
