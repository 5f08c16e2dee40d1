package general

import (
	"math/bits"

	"tvsudoku/engine/solver/general/learn"
)

// A sumCheck goes by its cells' bounds until three are open, and then tries every way to make the total.
type sumCheck struct {
	learn.Sum
	cells      []Cell
	bounds     sumBounds
	anyWeights narrowing // tries every way where finish cannot
	slack      int       // where the index has the smaller of its slacks; 0 if it keeps none
}

func (n *network) newSumCheck(s sum) *sumCheck {
	k := &sumCheck{Sum: s.Sum, cells: s.Vars(), bounds: newSumBounds(s.Sum)}
	k.anyWeights = narrowing{cells: k.cells, narrow: s.Narrow}
	if !s.redundant && len(n.checks) < checkBits {
		k.slack = len(n.fullIndex)
		n.fullIndex = append(n.fullIndex, 0)
		n.statedSums = append(n.statedSums, k)
	}
	return k
}

func (k *sumCheck) apply(t *backtracker) bool {
	s, widest, open := k.bounds.measure(t)
	least := min(s.over, s.under)
	if k.slack != 0 {
		t.index[k.slack] = uint64(least)
	}
	switch {
	case least < 0:
		return false
	case open <= 3 && k.bounds.heaviest == 1:
		return k.finish(t)
	case open <= 3:
		return k.anyWeights.apply(t)
	case least < widest:
		k.bounds.narrow(t, s)
	}
	return true
}

// finish is for up to three open terms, with weights of 1 and -1.
func (k *sumCheck) finish(t *backtracker) bool {
	var terms [4]*learn.Term // the open ones
	count, left := uint32(0), k.Total
	for i := range k.Terms {
		term := &k.Terms[i]
		open := t.open[term.Var%maxCells]
		unsolved := nonEmpty(open & (open - 1))
		terms[count%4] = term
		left -= term.Weight * open.Lowest() & (int(unsolved) - 1)
		count += unsolved
	}
	switch count {
	case 0:
		return left == 0
	case 1:
		t.restrict(terms[0].Var, shifted(1, left*terms[0].Weight))
		return true
	case 2:
		a, b := t.pairOf(terms[0], terms[1]).narrow(left, t.open[terms[0].Var], t.open[terms[1].Var])
		t.restrict(terms[0].Var, a)
		t.restrict(terms[1].Var, b)
		return a != 0
	}
	return t.narrowThree(terms[0], terms[1], terms[2], left)
}

func (t *backtracker) narrowThree(x, y, z *learn.Term, total int) bool {
	var keptX, keptY, keptZ Set
	rest, notInY, notInZ := t.pairOf(y, z), t.unshared(x, y), t.unshared(x, z)
	for values := t.open[x.Var]; values != 0; values &= values - 1 {
		value := values & -values
		inY, inZ := rest.narrow(total-x.Weight*value.Lowest(), t.open[y.Var]&^(value&notInY), t.open[z.Var]&^(value&notInZ))
		keptX |= value & -Set(nonEmpty(inY))
		keptY |= inY
		keptZ |= inZ
	}
	t.restrict(x.Var, keptX)
	t.restrict(y.Var, keptY)
	t.restrict(z.Var, keptZ)
	return keptX != 0
}

// unshared returns the digits that two terms cannot both have.
func (t *backtracker) unshared(a, b *learn.Term) Set {
	if t.nodes[a.Var].peers.has(b.Var) {
		return ^Set(0)
	}
	return 0
}

// A termPair has the weights of two terms, and the digits that they cannot both have.
type termPair struct {
	first, second int
	unshared      Set
}

func (t *backtracker) pairOf(a, b *learn.Term) termPair {
	return termPair{a.Weight, b.Weight, t.unshared(a, b)}
}

// narrow keeps the values of the two terms that make a total.
func (p termPair) narrow(total int, a, b Set) (Set, Set) {
	total *= p.first
	if p.first != p.second {
		a &= shifted(b, total)
		if total == 0 {
			a &^= p.unshared
		}
		return a, shifted(a, -total)
	}
	a &= subtracted(b, total)
	if total%2 == 0 {
		a &^= p.unshared & shifted(1, total/2)
	}
	return a, subtracted(a, total)
}

// shifted adds a number to each member of a set, and subtracted takes each from a number.
func shifted(s Set, by int) Set { return Set(uint64(s) << 32 >> uint(32-by)) }
func subtracted(s Set, from int) Set {
	return shifted(Set(bits.Reverse16(uint16(s))), from-(learn.Room-1))
}
