//go:build stress

package paint

import (
	"slices"
	"testing"

	"tvsudoku/osd/ui/uitest"
	"tvsudoku/setup/store"
)

// A replacedGame is a player's unfinished game that another took the place of.
type replacedGame struct {
	player store.PlayerID
	puzzle store.PuzzleID
}

// A gameTracker checks that no replaced game disappears unless it is deleted.
type gameTracker struct {
	present  replacedGame
	wanted   bool // the present game would be missed
	replaced []replacedGame
	found    int
}

func gameOf(player store.PlayerID, s store.Session) replacedGame {
	return replacedGame{player, store.IDOf(s.Game.Puzzle())}
}

// note must be called after every key.
func (l *gameTracker) note(p *uitest.Player) {
	if !p.Match().Started() {
		return
	}
	now := gameOf(p.Machine.Player().ID, p.Match().Session())
	if now != l.present && l.wanted {
		l.replaced = append(l.replaced, l.present)
	}
	l.replaced = slices.DeleteFunc(l.replaced, func(d replacedGame) bool { return d == now })
	l.present, l.wanted = now, p.Match().Session().WorthKeeping()
}

// checkStored looks for the replaced games on the disk, and starts anew.
func (l *gameTracker) checkStored(t *testing.T, p *uitest.Player) {
	l.note(p.Press("2s"))
	missing := slices.DeleteFunc(slices.Clone(l.replaced), func(d replacedGame) bool { return isStored(p.Folder, d) })
	if len(missing) > p.Discards {
		t.Fatalf("%d games were deleted, and these are gone: %v", p.Discards, missing)
	}
	l.found += len(l.replaced) - len(missing)
	l.replaced, p.Discards = nil, 0
}

func isStored(config string, d replacedGame) bool {
	folder := store.Household(config).Folder(d.player)
	isIt := func(s *store.Session, _ error) bool {
		return s != nil && s.WorthKeeping() && gameOf(d.player, *s) == d
	}
	ids, _ := store.Shelf(folder).IDs()
	return isIt(folder.Load()) ||
		slices.ContainsFunc(ids, func(id store.GameID) bool { return isIt(store.Shelf(folder).Get(id)) })
}
