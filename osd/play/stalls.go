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
	// stallsKept is more than the review shows, since it picks those that were hard.
	stallsKept = 64
)

// A lastChange is the clock and the count of hints when the numbers last changed.
type lastChange struct {
	elapsed time.Duration
	hints   int
}

func lastChangeOf(s *store.Session) lastChange { return lastChange{s.Elapsed, s.Hints} }

// noteStall records the current position for the review, if the player was stuck in it.
func (m *Match) noteStall(next engine.Game) {
	s, numbers := m.session, m.Board().Numbers()
	if slices.Equal(numbers, next.Numbers()) {
		return
	}
	stall := store.Stall{Numbers: numbers, Lasted: max(0, s.Elapsed-m.lastChange.elapsed), Helped: s.Hints > m.lastChange.hints}
	if m.solution != nil {
		stall.Erred = len(WrongCells(m.Board(), m.solution)) == 0 && len(WrongCells(next, m.solution)) > 0
	}
	m.lastChange = lastChangeOf(s)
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
