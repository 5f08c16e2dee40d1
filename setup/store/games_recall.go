package store

import (
	"iter"
	"slices"

	"tvsudoku/engine/daily"
)

// A summary is enough to find a shelved game by its puzzle. A GameID is a hash of the game, so a summary never goes stale.
type summary struct {
	puzzle PuzzleID
	line   string
	day    string
}

func summaryOf(s *Session) summary { return summary{IDOf(s.Game.Puzzle()), s.ListLine(), s.Day} }

// unfinished yields the present game, if there is one to keep, and then the shelved ones with the newest first.
// A slot from the disk comes without its session, and one that does not open is left out.
func (g *Games) unfinished(present *Session) iter.Seq2[Slot, summary] {
	return func(yield func(Slot, summary) bool) {
		slots, _ := g.slots() // the page of unfinished games tells what is wrong with the shelf
		if present != nil && present.WorthKeeping() {
			slots = slices.Insert(slots, 0, Slot{ID: present.ID(), Session: present})
		}
		for _, slot := range slots {
			if s, opens := g.summary(slot); opens && !yield(slot, s) {
				return
			}
		}
	}
}

func (g *Games) summary(slot Slot) (s summary, opens bool) {
	if slot.Session != nil {
		return summaryOf(slot.Session), true
	}
	if s, known := g.summaries[slot.ID]; known {
		return s, true
	}
	game, _ := g.shelf.Get(slot.ID)
	if game == nil {
		return summary{}, false
	}
	g.summaries[slot.ID] = summaryOf(game)
	return g.summaries[slot.ID], true
}

// Recall finds the player's game and outcome of a puzzle. Of several games it takes the one with the board that
// was brought, or else the newest. A board that comes solved is only shown, and replaces no game.
func (g *Games) Recall(brought Session, present *Session) Arrival {
	puzzle := IDOf(brought.Game.Puzzle())
	outcomes, _ := g.folder.outcomes().read() // Count tells what is wrong with them
	a := Arrival{Brought: brought, Past: outcomes.Puzzles[puzzle]}
	if brought.Game.Solved() {
		return a
	}
	for slot, s := range g.unfinished(present) {
		if s.puzzle != puzzle {
			continue
		}
		slot = g.loaded(slot)
		if slot.Session != nil && (a.Own.Session == nil || a.Begun() && slot.Session.Game.SameBoard(brought.Game)) {
			a.Own = slot
		}
	}
	return a
}

// OfDay returns the unfinished games of a day's puzzles.
func (g *Games) OfDay(day daily.Date, present *Session) (games []Session) {
	for slot, s := range g.unfinished(present) {
		if s.day != day.String() {
			continue
		}
		if game := g.loaded(slot).Session; game != nil {
			games = append(games, *game)
		}
	}
	return games
}

// Progress returns how far the player has come with each puzzle.
func (g *Games) Progress(present *Session) (Progress, error) {
	p := Progress{Begun: map[PuzzleID]string{}}
	for _, s := range g.unfinished(present) {
		if _, hasNewer := p.Begun[s.puzzle]; !hasNewer {
			p.Begun[s.puzzle] = s.line
		}
	}
	err := g.folder.addSolved(&p.Solved)
	return p, err
}
