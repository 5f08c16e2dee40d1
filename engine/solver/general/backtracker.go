package general

import (
	"math/rand/v2"
	"sync"

	"tvsudoku/engine/solver/general/learn"
)

const (
	maxCells      = 512
	noCell   Cell = maxCells
	maxWords      = maxCells / 64
	maxIndex      = 2048 // words, which is room for 400 houses
	// A digit is struck from a cell at most twice, and at the start every cell counts as changed.
	maxChanges = 4 * maxCells * learn.Room
)

// A backtracker looks for solutions by guessing and going back. It serves one goroutine.
type backtracker struct {
	*network
	layout
	open, followed [maxCells]Set // the candidates now, and when their changes were last propagated
	// The index follows from the candidates. It has a cellSet of the unsolved cells; one for each digit of its holders,
	// among which are some that have lost it; the banks; the cages' possible choices; and the sums' slacks.
	index     [maxIndex]uint64
	changed   [maxChanges]Cell
	changes   uint32
	woken     uint64         // the checks that are due
	rests     []rest         // by check
	sets      [maxCells]Set  // scratch for a narrowing
	picks     [maxCells]pick // for a sum
	cage      openCells      // for a cage
	favouring activity       // and for choosing a guess

	// These say what the last guess led to.
	placed     [maxCells]placement
	placements uint32
	emptied    Cell

	rng          *rand.Rand // unless nil, it picks the digit of each guess
	guesses      []madeGuess
	saved        []Set // the candidates before each guess
	savedIndexes []uint64
	finished     bool

	// These estimate how far the search has come, as if the alternatives of a guess had equal shares of wholeSearch.
	share       uint64 // of the present branch
	done        uint64
	justGuessed bool
}

const wholeSearch = 1 << 62

type madeGuess struct {
	guess
	rest uint64 // the share of its alternatives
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
	t.rests = append(t.rests[:0], make([]rest, len(n.checks))...)
	t.layout = n.layout
	t.woken = 1<<len(n.checks) - 1
	copy(t.index[:], n.fullIndex)
	t.guesses = t.guesses[:0]
	t.saved = t.saved[:0]
	t.savedIndexes = t.savedIndexes[:0]
	t.finished = false
	t.share, t.done = wholeSearch, 0
	t.changes = 0
	for c, digits := range candidates {
		t.open[c] = n.all()
		t.followed[c] = n.all()
		t.restrict(Cell(c), digits&n.allowed[c])
	}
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
			a.bump(t.placed[:t.placements], t.emptied)
			t.goBack()
			continue
		}
		g, unsolved := t.choose(a)
		if !unsolved {
			t.finished = !found(t.candidates())
			t.goBack()
			continue
		}
		own := t.share / uint64(t.ways(g))
		t.guesses = append(t.guesses, madeGuess{g, t.share - own})
		t.share = own
		t.justGuessed = true
		t.saved = append(t.saved, t.candidates()...)
		t.savedIndexes = append(t.savedIndexes, t.index[:len(t.fullIndex)]...)
		t.assume(g)
	}
}

// goBack undoes the last guess, and rules it out.
func (t *backtracker) goBack() {
	if len(t.guesses) == 0 {
		t.finished = true
		return
	}
	depth := len(t.guesses) - 1
	last := t.guesses[depth]
	copy(t.open[:], t.saved[depth*len(t.peers):])
	copy(t.followed[:], t.candidates())
	copy(t.index[:], t.savedIndexes[depth*len(t.fullIndex):])
	t.guesses = t.guesses[:depth]
	t.saved = t.saved[:depth*len(t.peers)]
	t.savedIndexes = t.savedIndexes[:depth*len(t.fullIndex)]
	if t.justGuessed { // it failed at once, and so says nothing of the size of the rest
		t.share += last.rest
	} else {
		t.done += t.share
		t.share = last.rest
	}
	t.justGuessed = false
	last.among = ^last.among
	t.assume(last.guess)
}

func (t *backtracker) assume(g guess) {
	if g.cell != noCell {
		t.restrict(g.cell, g.among)
		return
	}
	t.index[t.cageChecks[g.cage].possible] &= uint64(g.among)
	t.woken |= 1 << g.cage
	t.rests[g.cage] = rest{}
}
