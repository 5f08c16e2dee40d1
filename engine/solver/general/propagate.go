package general

import "math/bits"

// Which candidates go is hard to predict, so the loops over cells do without branches. They write
// down every cell as changed, and count it only if it is. The remainders spare them bounds checks.

// nonEmpty returns 1 for a set that has a member, and else 0.
func nonEmpty(s Set) uint32 { return (uint32(s) + 0xffff) >> 16 }

// ifSingle returns a set that has one member, and else none.
func ifSingle(s Set) Set { return s & Set((uint32(s&(s-1))-1)>>16) }

// restrict leaves a cell only some digits.
func (t *backtracker) restrict(c Cell, keep Set) {
	before := t.open[c%maxCells]
	t.open[c%maxCells] = before & keep
	t.changed[t.changes%maxChanges] = c
	t.changes += nonEmpty(before &^ keep)
}

// strike takes some digits from some cells.
func (t *backtracker) strike(cells []Cell, digits Set) {
	changes := t.changes
	for _, c := range cells {
		before := t.open[c%maxCells]
		t.open[c%maxCells] = before &^ digits
		t.changed[changes%maxChanges] = c
		changes += nonEmpty(before & digits)
	}
	t.changes = changes
}

// settle follows up every change, and reports false on a contradiction.
func (t *backtracker) settle() bool {
	t.placed = t.placed[:0]
	t.emptied = noCell
	ok := t.followChanges() && t.applyChecks()
	t.changes = 0
	clear(t.woken)
	return ok
}

// applyChecks goes round robin, which takes fewer calls than always starting with the cheapest check.
func (t *backtracker) applyChecks() bool {
	for word, idle := 0, 0; idle < len(t.woken); word++ {
		if word == len(t.woken) {
			word = 0
		}
		idle++
		for ahead := ^uint64(0); t.woken[word]&ahead != 0; {
			bit := bits.TrailingZeros64(t.woken[word]&ahead) % 64
			ahead = ^uint64(1) << bit
			t.woken[word] &^= 1 << bit
			ok := t.checks[64*word+bit].apply(t)
			if ok && t.changes > 0 {
				idle = 0
				ok = t.followChanges()
			}
			if !ok {
				return false
			}
		}
	}
	return true
}

// followChanges propagates to peers and pairs at once, and marks the checks that are due.
func (t *backtracker) followChanges() bool {
	for next := uint32(0); next < t.changes; next++ {
		c := t.changed[next%maxChanges] % maxCells
		open := t.open[c]
		if open == 0 {
			t.emptied = c
			return false
		}
		if open == t.followed[c] {
			continue
		}
		t.followed[c] = open
		for i, wakes := range t.wakes[int(c)*t.words:][:len(t.woken)] {
			t.woken[i] |= wakes
		}
		if open.Single() {
			t.strike(t.peers[c], open)
			t.placed = append(t.placed, placement{c, open})
		}
		for _, l := range t.links[c] {
			t.restrict(l.other, l.partners.of(open))
		}
	}
	t.changes = 0
	return true
}
