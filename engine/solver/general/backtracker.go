package general

import (
	"math/rand/v2"
	"sync"

	"tvsudoku/engine/solver/general/learn"
)

const (
	maxCells      = 512
	noCell   Cell = maxCells
	// Each change takes a digit from a cell, and at the start every cell counts as changed.
	maxChanges = 2 * maxCells * learn.Room
)

// A backtracker looks for solutions by guessing and going back. It serves one goroutine.
type backtracker struct {
	*network
	open, followed [maxCells]Set // the candidates now, and when their changes were last propagated
	changed        [maxChanges]Cell
	changes        uint32
	woken          []uint64      // a bit set of the checks that are due
	sets           [maxCells]Set // scratch for a narrowing

	// These say what the last guess led to.
	placed  []placement
	emptied Cell

	rng      *rand.Rand // unless nil, it picks the digit of each guess
	guesses  []placement
	saved    []Set // the candidates before each guess
	finished bool
}

// A placement puts a digit in a cell.
type placement struct {
	cell  Cell
	digit Set
}

var backtrackers = sync.Pool{New: func() any { return new(backtracker) }}

func (n *network) begin(candidates []Set) *backtracker {
	t := backtrackers.Get().(*backtracker)
	t.network = n
	t.rng = nil
	t.woken = append(t.woken[:0], make([]uint64, n.words)...)
	t.guesses = t.guesses[:0]
	t.saved = t.saved[:0]
	t.finished = false
	for c, digits := range candidates {
		t.open[c] = digits
		t.followed[c] = ^digits
		t.changed[c] = Cell(c)
	}
	t.changes = uint32(len(candidates))
	return t
}

func (t *backtracker) end() { backtrackers.Put(t) }

func (t *backtracker) candidates() []Set { return t.open[:len(t.peers)] }

// run searches for a count of dead ends, or until the search is exhausted, or found says to stop.
func (t *backtracker) run(a *activity, deadEnds int, found func(solution []Set) (more bool)) {
	for deadEnds > 0 && !t.finished {
		consistent := t.settle()
		if !consistent {
			deadEnds--
			a.bump(t.placed, t.emptied)
			t.goBack()
			continue
		}
		g, unsolved := t.choose(a)
		if !unsolved {
			t.finished = !found(t.candidates())
			t.goBack()
			continue
		}
		t.guesses = append(t.guesses, g)
		t.saved = append(t.saved, t.candidates()...)
		t.restrict(g.cell, g.digit)
	}
}

// goBack undoes the last guess, and rules it out.
func (t *backtracker) goBack() {
	if len(t.guesses) == 0 {
		t.finished = true
		return
	}
	last, before := t.guesses[len(t.guesses)-1], t.saved[len(t.saved)-len(t.peers):]
	t.guesses = t.guesses[:len(t.guesses)-1]
	t.saved = t.saved[:len(t.saved)-len(before)]
	copy(t.open[:], before)
	copy(t.followed[:], before)
	t.restrict(last.cell, ^last.digit)
}
