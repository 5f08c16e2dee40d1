package play

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"tvsudoku/engine"
	"tvsudoku/engine/logic"
	"tvsudoku/osd/play/hub"
)

// thinkDelay keeps quick moves from starting searches. It equals the autosave's, so the box wakes once for both.
const thinkDelay = saveDelay

// Advice is what logic.Advise returns.
type Advice struct {
	Step     logic.Step
	Position engine.Game
}

// A hintSearch is the search for one board's hint. Whichever job calls advise first does the work.
type hintSearch struct {
	board    engine.Game
	advise   func() (Advice, error)
	cancel   context.CancelFunc
	complete atomic.Bool

	due   time.Time // when to begin in the background; zero once it has begun
	asked bool      // a player waits for it, and only they may cancel it
}

func (m *Match) newHintSearch() *hintSearch {
	ctx, cancel := context.WithCancel(m.hub.Context)
	t, solve := &hintSearch{board: m.Board(), cancel: cancel}, m.solve
	t.advise = sync.OnceValues(func() (Advice, error) {
		defer cancel()
		step, position, err := logic.Advise(ctx, t.board, solve)
		t.complete.Store(ctx.Err() == nil)
		return Advice{step, position}, err
	})
	return t
}

func (m *Match) dropHintSearch() {
	if m.hintSearch != nil && !m.hintSearch.asked {
		m.hintSearch.cancel()
	}
	m.hintSearch = nil
}

// Advise returns a job that finds the hint for the present board. It takes over the work that was done ahead.
func (m *Match) Advise() func(context.Context) (Advice, error) {
	t := m.hintSearch
	if t == nil || t.asked && !t.complete.Load() || !logic.SameAdvice(t.board, m.Board()) {
		m.dropHintSearch()
		t = m.newHintSearch()
		m.hintSearch = t
	}
	t.due, t.asked = time.Time{}, true
	return func(ctx context.Context) (Advice, error) {
		defer context.AfterFunc(ctx, t.cancel)()
		return t.advise()
	}
}

// ThinkAhead must be called after every event. While the player is at the board, it works out the next hint
// if one is likely to be asked for and to take long: after an earlier one, or in an extreme puzzle.
func (m *Match) ThinkAhead(atBoard bool) {
	isWanted := atBoard && m.solution != nil && !m.Racing() && (m.session.Hints > 0 || m.level == engine.Extreme)
	if t := m.hintSearch; t != nil {
		isNeedless := !isWanted && !t.asked && !t.complete.Load()
		if isNeedless || !t.board.SameBoard(m.Board()) {
			m.dropHintSearch()
		}
	}
	if !isWanted {
		return
	}
	if m.hintSearch == nil {
		m.hintSearch = m.newHintSearch()
		m.hintSearch.due = m.hub.Now.Add(thinkDelay)
	}
	if t := m.hintSearch; m.hub.Due(t.due) {
		t.due = time.Time{}
		m.hub.Go(hub.Unordered, func() { _, _ = t.advise() }) // Advise has the result
	}
}

// ThinkingDue returns when ThinkAhead will next begin a search, or the zero time.
func (m *Match) ThinkingDue() time.Time {
	if m.hintSearch == nil {
		return time.Time{}
	}
	return m.hintSearch.due
}
