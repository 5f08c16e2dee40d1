package logic

import (
	"cmp"
	"slices"

	"tvsudoku/engine"
)

const (
	ruleSingleRating = 14
	ruleRating       = 24
	sumLimitsRating  = 25
	// An implied constraint on one cell gives its number outright.
	impliedSingleRating = 27
	ruleClaimingRating  = 29
	impliedRating       = 31
)

// A constraint is an engine.Constraint in the form that the techniques need.
type constraint struct {
	*engine.Constraint
	Cells []engine.Cell // in the geometry's numbering
	set   cellSet
	rated
	narrow func([]engine.DigitSet)
}

func newConstraint(c *engine.Constraint, cells []engine.Cell) constraint {
	k := constraint{Constraint: c, Cells: cells, set: setOf(cells), rated: rated{RuleStrike, ruleRating}, narrow: c.Narrow}
	if c.Implied && len(c.Cells) == 1 {
		k.rated = rated{HouseTotal, impliedSingleRating}
	} else if c.Implied {
		k.rated = rated{HouseTotal, impliedRating}
	}
	return k
}

// narrowScratch also counts the work. Many rules go through their cells once for each candidate, and two such
// steps take about as long as a line of a chain.
func (b *board) narrowScratch(k *constraint) []engine.DigitSet {
	candidates := 0
	for _, set := range b.scratch {
		candidates += set.Len()
	}
	b.narrowingWork += int64(candidates * len(b.scratch) / 2)
	k.narrow(b.scratch)
	return b.scratch
}

// allowed returns the digits that a constraint allows its cells, given only the placed numbers. The result is valid
// until the next call.
func (b *board) allowed(k *constraint) []engine.DigitSet {
	b.scratch = b.scratch[:0]
	for _, c := range k.Cells {
		b.scratch = append(b.scratch, cmp.Or(b.grid[c].Set(), b.digits))
	}
	return b.narrowScratch(k)
}

// applyRule removes what a rule forbids given only the placed numbers. That is no step, since the player's possible
// numbers lack those too.
func (b *board) applyRule(k *constraint) {
	for i, digits := range b.allowed(k) {
		c := k.Cells[i]
		b.keep(c, digits)
		if digits.Len() == 1 {
			b.fixedByRule = b.fixedByRule.or(only(c))
		}
	}
}

func (b *board) keep(c engine.Cell, digits engine.DigitSet) {
	for d := range (b.open[c] &^ digits).All() {
		b.remove(Candidate{c, d})
	}
}

// narrowed returns what a constraint leaves of its cells' candidates, supposing that they lack some digits. The
// result is valid until the next call.
func (b *board) narrowed(k *constraint, without engine.DigitSet) []engine.DigitSet {
	b.scratch = b.scratch[:0]
	for _, c := range k.Cells {
		b.scratch = append(b.scratch, b.open[c]&^without|b.grid[c].Set())
	}
	return b.narrowScratch(k)
}

// narrowAll applies every constraint up to a rating without building steps, and reports whether a candidate went.
func (b *board) narrowAll(limit Rating) (progress bool) {
	for i := range b.constraints {
		k := &b.constraints[i]
		count := b.countIn(k)
		if k.rating > limit || count == b.countAtNarrowing[i] {
			continue
		}
		b.countAtNarrowing[i] = count
		for at, left := range b.narrowed(k, 0) {
			c := k.Cells[at]
			progress = progress || b.open[c]&^left != 0
			b.keep(c, left)
		}
	}
	return progress
}

func (b *board) countIn(k *constraint) (candidates int) {
	for _, c := range k.Cells {
		candidates += b.open[c].Len()
	}
	return candidates
}

// ruleSingles finds a cell to which one rule leaves one digit.
func ruleSingles(b *board) {
	for c := range b.fixedByRule.and(b.unsolved).all() {
		for _, k := range b.statedAt[c] {
			if b.allowed(k)[slices.Index(k.Cells, c)].Len() == 1 {
				b.found(Step{
					Technique: RuleSingle,
					Rating:    ruleSingleRating,
					Cells:     k.Cells,
					Rules:     []*engine.Constraint{k.Constraint},
					Place:     b.candidates(only(c), b.digits),
				})
				return
			}
		}
	}
}

// ruleStrikes finds candidates that a constraint forbids, given the other cells' candidates.
func ruleStrikes(b *board) {
	for i := range b.constraints {
		k := &b.constraints[i]
		if k.rating >= b.bound || k.set.and(b.unsolved).empty() || b.countIn(k) == b.countAtNarrowing[i] {
			continue
		}
		s := Step{Technique: k.technique, Rating: k.rating, Cells: k.Cells}
		for at, left := range b.narrowed(k, 0) {
			if lost := b.open[k.Cells[at]] &^ left; lost != 0 {
				s.Remove = append(s.Remove, b.candidates(only(k.Cells[at]), lost)...)
			}
		}
		if s.Remove != nil {
			s.Rules = []*engine.Constraint{k.Constraint}
			b.found(s)
		}
	}
}

// ruleClaims finds a digit that a rule cannot do without, so that the cells
// which see all its places there lose it.
func ruleClaims(b *board) {
	for i := range b.constraints {
		if k := &b.constraints[i]; k.technique == RuleStrike {
			b.searchScope(i, b.versionOf(k.set), func() { b.claimFor(k) })
		}
	}
}

func (b *board) claimFor(k *constraint) {
	for d := range b.digitsIn(k.set).All() {
		places := b.where[d].and(k.set)
		lost := b.seeingAmong(b.where[d], places)
		if !lost.empty() && slices.Contains(b.narrowed(k, d.Set()), 0) {
			b.found(Step{
				Technique: RuleClaiming,
				Rating:    ruleClaimingRating,
				Cells:     places.list(),
				Rules:     []*engine.Constraint{k.Constraint},
				Digits:    d.Set(),
				Keys:      b.candidates(places, d.Set()),
				Remove:    b.candidates(lost, d.Set()),
			})
		}
	}
}
