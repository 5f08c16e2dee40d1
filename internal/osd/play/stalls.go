package play

import (
	"cmp"
	"slices"
	"time"

	"tvsudoku/engine"
	"tvsudoku/setup/store"
)

const (
	// stallTime without a new number counts as being stuck.
	stallTime = time.Minute
	// stallsKept is generous, since only the review tells which of them were hard.
	stallsKept = 64
)

// A lap is the clock and the count of hints when the numbers last changed.
type lap struct {
	elapsed time.Duration
	hints   int
}

func lapOf(s *store.Session) lap { return lap{s.Elapsed, s.Hints} }

// noteStall keeps the present position for the review, if the player was stuck before going on to the next.
func (g *Game) noteStall(next engine.Game) {
	s, numbers := g.session, g.Board().Numbers()
	if slices.Equal(numbers, next.Numbers()) {
		return
	}
	stall := store.Stall{Numbers: numbers, Lasted: max(0, s.Elapsed-g.lap.elapsed), Helped: s.Hints > g.lap.hints}
	if g.solution != nil {
		stall.Erred = len(WrongCells(g.Board(), g.solution)) == 0 && len(WrongCells(next, g.solution)) > 0
	}
	g.lap = lapOf(s)
	if s.Finished || stall.Lasted < stallTime && !stall.Helped && !stall.Erred {
		return
	}
	stalls := append(slices.Clone(s.Stalls), stall)
	slices.SortStableFunc(stalls, func(a, b store.Stall) int { return cmp.Compare(weightOf(b), weightOf(a)) })
	s.Stalls = stalls[:min(len(stalls), stallsKept)]
}

// weightOf counts asking for help as a long pause. A wrong number is often only a slip.
func weightOf(s store.Stall) time.Duration {
	if s.Helped {
		return s.Lasted + 2*stallTime
	}
	return s.Lasted
}
