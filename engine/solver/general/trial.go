package general

import "tvsudoku/engine/solver/general/learn"

const (
	mostCells      = 512
	noCell    Cell = mostCells
	// Each change takes a digit from a cell, and at the start every cell counts as changed.
	changeRoom = 2 * mostCells * learn.Room
)

// A trial looks for solutions by guessing and going back. It serves one goroutine.
type trial struct {
	*network
	open, followed [mostCells]Set // the latter as the other cells last heard of it
	changed        [changeRoom]Cell
	changes        uint32
	woken          []uint64       // a set of checks
	sets           [mostCells]Set // room for a narrowing

	// These say what the last guess led to.
	placed  []placing
	emptied Cell

	guesses  []placing
	saved    []Set // the candidates before each
	finished bool
}

// A placing puts a digit in a cell.
type placing struct {
	cell  Cell
	digit Set
}

func (n *network) begin(candidates []Set) *trial {
	t, _ := n.spare.Get().(*trial)
	if t == nil {
		t = &trial{network: n, woken: make([]uint64, n.words)}
	}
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

func (t *trial) end() { t.spare.Put(t) }

func (t *trial) candidates() []Set { return t.open[:len(t.peers)] }

// run goes on for some dead ends, or until it has been everywhere, or found says to stop.
func (t *trial) run(b *blame, deadEnds int, found func(solution []Set) (more bool)) {
	for deadEnds > 0 && !t.finished {
		consistent := t.settle()
		if !consistent {
			deadEnds--
			b.note(t.placed, t.emptied)
			t.goBack()
			continue
		}
		g, unsolved := t.choose(b)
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
func (t *trial) goBack() {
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
