//go:build stress

package paint

import (
	"slices"
	"testing"

	"tvsudoku/osd/ui/uitest"
	"tvsudoku/setup/store"
)

// A debt is a player's unfinished game that made way for another.
type debt struct {
	player store.PlayerID
	puzzle store.PuzzleID
}

// A ledger watches that no such game disappears unless it is deleted.
type ledger struct {
	present debt
	wanted  bool // the present game would be missed
	owed    []debt
	found   int
}

func debtOf(player store.PlayerID, s store.Session) debt {
	return debt{player, store.IDOf(s.Game.Puzzle())}
}

// note belongs behind every key.
func (l *ledger) note(p *uitest.Player) {
	if !p.Match().Started() {
		return
	}
	now := debtOf(p.Machine.Player().ID, p.Match().Session())
	if now != l.present && l.wanted {
		l.owed = append(l.owed, l.present)
	}
	l.owed = slices.DeleteFunc(l.owed, func(d debt) bool { return d == now })
	l.present, l.wanted = now, p.Match().Session().WorthKeeping()
}

// audit looks for the owed games on the disk, and starts anew.
func (l *ledger) audit(t *testing.T, p *uitest.Player) {
	l.note(p.Press("2s"))
	missing := slices.DeleteFunc(slices.Clone(l.owed), func(d debt) bool { return isStored(p.Folder, d) })
	if len(missing) > p.Discards {
		t.Fatalf("%d games were deleted, and these are gone: %v", p.Discards, missing)
	}
	l.found += len(l.owed) - len(missing)
	l.owed, p.Discards = nil, 0
}

func isStored(config string, d debt) bool {
	folder := store.Household(config).Folder(d.player)
	isIt := func(s *store.Session, _ error) bool {
		return s != nil && s.WorthKeeping() && debtOf(d.player, *s) == d
	}
	ids, _ := store.Shelf(folder).IDs()
	return isIt(folder.Load()) ||
		slices.ContainsFunc(ids, func(id store.GameID) bool { return isIt(store.Shelf(folder).Get(id)) })
}
