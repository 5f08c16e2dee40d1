package logic

import (
	"cmp"
	"slices"

	"tvsudoku/engine"
)

const (
	ruleSingleRating = 14
	ruleRating       = 24
	// An implied constraint on one cell gives its number outright.
	impliedSingleRating = 27
	ruleClaimingRating  = 29
	impliedRating       = 31
)

// A constraint is an engine's, in the form that the techniques need.
type constraint struct {
	*engine.Constraint
	Cells  []engine.Cell // as its geometry counts them
	set    cellSet
	rating Rating
}

func constraintOf(c *engine.Constraint, cells []engine.Cell) constraint {
	k := constraint{Constraint: c, Cells: cells, rating: ruleRating}
	for _, cell := range cells {
		k.set = k.set.or(only(cell))
	}
	if c.Implied && len(c.Cells) == 1 {
		k.rating = impliedSingleRating
	} else if c.Implied {
		k.rating = impliedRating
	}
	return k
}

// allowed returns what a constraint leaves of all digits beside the placed ones. The result lasts until the next call.
func (b *board) allowed(k *constraint) []engine.DigitSet {
	b.scratch = b.scratch[:0]
	for _, c := range k.Cells {
		b.scratch = append(b.scratch, cmp.Or(digitSet(b.grid[c]), b.digits))
	}
	k.Narrow(b.scratch)
	return b.scratch
}

// obey removes what a rule forbids beside the placed numbers alone. The player
// does not see those as possible numbers either, so this is no step.
func (b *board) obey(k *constraint) {
	for i, digits := range b.allowed(k) {
		c := k.Cells[i]
		b.keep(c, digits)
		if digits.Len() == 1 {
			b.dictated = b.dictated.or(only(c))
		}
	}
}

func (b *board) keep(c engine.Cell, digits engine.DigitSet) {
	for d := range (b.open[c] &^ digits).All() {
		b.remove(Candidate{c, d})
	}
}

// narrowed returns what a constraint leaves of its cells' candidates, if they
// lack some digits. The result lasts until the next call.
func (b *board) narrowed(k *constraint, without engine.DigitSet) []engine.DigitSet {
	b.scratch = b.scratch[:0]
	for _, c := range k.Cells {
		b.scratch = append(b.scratch, b.open[c]&^without|digitSet(b.grid[c]))
	}
	k.Narrow(b.scratch)
	return b.scratch
}

// narrowAll takes the steps of constraints up to a rating without writing them
// down, and reports whether there were any.
func (b *board) narrowAll(limit Rating) (progress bool) {
	for i := range b.constraints {
		k := &b.constraints[i]
		count := b.countIn(k)
		if k.rating > limit || count == b.narrowedAt[i] {
			continue
		}
		b.narrowedAt[i] = count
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
	for c := range b.dictated.and(b.unsolved).all() {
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
		if k.rating >= b.bound || k.set.and(b.unsolved).empty() || b.countIn(k) == b.narrowedAt[i] {
			continue
		}
		s := Step{Technique: RuleStrike, Rating: k.rating, Cells: k.Cells}
		for at, left := range b.narrowed(k, 0) {
			if lost := b.open[k.Cells[at]] &^ left; lost != 0 {
				s.Remove = append(s.Remove, b.candidates(only(k.Cells[at]), lost)...)
			}
		}
		if k.Implied {
			s.Technique = HouseTotal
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
		k := &b.constraints[i]
		if k.Implied {
			continue
		}
		for d := range b.digits.All() {
			places := b.where[d].and(k.set)
			if places.empty() {
				continue
			}
			lost := b.seeingAmong(b.where[d], places)
			if !lost.empty() && slices.Contains(b.narrowed(k, digitSet(d)), 0) {
				b.found(Step{
					Technique: RuleClaiming,
					Rating:    ruleClaimingRating,
					Cells:     places.list(),
					Rules:     []*engine.Constraint{k.Constraint},
					Digits:    digitSet(d),
					Keys:      b.candidates(places, digitSet(d)),
					Remove:    b.candidates(lost, digitSet(d)),
				})
				return
			}
		}
	}
}

// withRules adds to a step the rules that it rests on, and the numbers that stand in the first of them.
func (b *board) withRules(s Step) Step {
	if len(b.constraints) > 0 {
		s.Rules = b.rulesBehind(s)
	}
	if len(s.Rules) == 0 {
		return s
	}
	for _, c := range (part{cells: b.cells}).own(s.Rules[0].Cells) {
		if b.grid[c] != engine.Empty {
			s.Known = append(s.Known, Candidate{c, b.grid[c]})
		}
	}
	return s
}

// rulesBehind returns the rules that strike out a single's rivals, where no
// number in their houses does.
func (b *board) rulesBehind(s Step) (rules []*engine.Constraint) {
	var rivals []Candidate
	switch placed := s.Place; s.Technique {
	case HiddenSingle:
		for _, c := range (part{cells: b.cells}).own(s.Houses[0].Cells) {
			rivals = append(rivals, Candidate{c, placed[0].Digit})
		}
	case NakedSingle:
		for d := range b.digits.All() {
			rivals = append(rivals, Candidate{placed[0].Cell, d})
		}
	default:
		return s.Rules
	}
	for _, rival := range rivals {
		hidden := !b.unsolved.has(rival.Cell)
		for peer := range b.peers[rival.Cell].all() {
			hidden = hidden || b.grid[peer] == rival.Digit && b.houseBits[peer].Meets(b.houseBits[rival.Cell])
		}
		for _, k := range b.statedAt[rival.Cell] {
			if !hidden && !b.allowed(k)[slices.Index(k.Cells, rival.Cell)].Has(rival.Digit) {
				hidden = true
				if !slices.Contains(rules, k.Constraint) {
					rules = append(rules, k.Constraint)
				}
			}
		}
	}
	return rules
}
