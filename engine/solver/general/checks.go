package general

import "tvsudoku/engine/solver/general/learn"

// digitCounts says which digits some cells have at all, more than once, and as their only one.
type digitCounts struct{ once, twice, placed Set }

func (n digitCounts) with(open Set) digitCounts {
	return digitCounts{n.once | open, n.twice | n.once&open, n.placed | ifSingle(open)}
}

func (t *backtracker) countDigits(cells []Cell) (n digitCounts) {
	for _, c := range cells {
		n = n.with(t.open[c%maxCells])
	}
	return n
}

// A houseCheck places the digits that have one place left.
type houseCheck []Cell

func (h houseCheck) apply(t *backtracker) bool {
	n := t.countDigits(h)
	if hidden := n.once &^ n.twice &^ n.placed; hidden != 0 {
		for _, c := range h {
			if own := t.open[c%maxCells] & hidden; own != 0 {
				t.restrict(c, ifSingle(own))
			}
		}
	}
	return n.once == t.all()
}

// strikeLocked takes the digits that a group must hold from the cells that see all their places.
func (t *backtracker) strikeLocked(views []view, needed Set) {
	for i := range views {
		seen := needed
		for _, c := range views[i].unseen {
			seen &^= t.open[c%maxCells]
		}
		if seen != 0 {
			t.strike(views[i].watchers, seen)
		}
	}
}

// A lockCheck applies locked candidates to a house.
type lockCheck struct {
	house []Cell
	views []view
}

func (l *lockCheck) apply(t *backtracker) bool {
	if open := t.countDigits(l.house).twice; open != 0 {
		t.strikeLocked(l.views, open)
	}
	return true
}

// A cageCheck keeps what is part of a choice that its cells can still make.
type cageCheck struct {
	cage
	holding *unionTable // the choices that have any of some digits
	views   []view
}

// cageSets are the candidates of a cage's open cells.
type cageSets [learn.Room]Set

func (k *cageCheck) apply(t *backtracker) bool {
	var sets, kept cageSets
	var cells [learn.Room]Cell
	var offered, placed Set
	count, possible := uint32(0), ^Set(0)
	for _, c := range k.cells {
		open := t.open[c%maxCells]
		offered |= open
		placed |= ifSingle(open)
		possible &= k.holding.of(open)
		sets[count%learn.Room], cells[count%learn.Room] = open, c
		count += nonEmpty(open & (open - 1))
	}
	needed, met := ^placed, false
	for possible &^= k.holding.of(^offered); possible != 0; possible &= possible - 1 {
		choice := k.choices[possible.Lowest()]
		fits := kept.add(sets[:count], choice&^placed)
		if fits {
			needed &= choice
			met = true
		}
	}
	if !met {
		return false
	}
	for i, c := range cells[:count] {
		t.restrict(c, kept[i])
	}
	if needed != 0 {
		t.strikeLocked(k.views, needed)
	}
	return true
}

// add limits the cells' candidates to one choice of digits, applies one round of singles, and adds what is left to
// kept. It reports false if the choice does not fit.
func (kept *cageSets) add(sets []Set, digits Set) (fits bool) {
	var n digitCounts
	var clashes Set
	for _, open := range sets {
		clashes |= n.placed & ifSingle(open&digits)
		n = n.with(open & digits)
	}
	if clashes != 0 {
		return false
	}
	var left cageSets
	filled := uint32(1)
	for i, open := range sets {
		open = open&digits&^n.placed | ifSingle(open&digits)
		if hidden := open &^ n.twice; hidden != 0 {
			open = ifSingle(hidden)
		}
		left[i%learn.Room] = open
		filled &= nonEmpty(open)
	}
	for i := range sets {
		kept[i%learn.Room] |= left[i%learn.Room] & -Set(filled)
	}
	return filled != 0
}

func (n *narrowing) apply(t *backtracker) bool {
	sets := t.sets[:len(n.cells)]
	for i, c := range n.cells {
		sets[i] = t.open[c%maxCells]
	}
	ok := n.narrow(sets)
	for i, c := range n.cells {
		t.restrict(c, sets[i])
	}
	return ok
}
