package logic

import (
	"slices"

	"tvsudoku/engine"
)

// A supposer follows a supposition through the rules of a clue, and keeps cells that see each other different.
// Unlike a forcing chain, it never goes on from a cell that is on no clue, nor by a digit's last place in a house.
type supposer struct {
	*board
	*clue
	watched     cellSet           // the cells that may show a contradiction
	start, sets []engine.DigitSet // by cell: its candidates or its number; before the supposition, and now
	moves       []move
}

// A move narrows one cell: by a rule, or else by the digit of a cell that it sees.
type move struct {
	cell, seen engine.Cell
	rule       *constraint
}

// A clash is cells that see each other, and have fewer digits than they are cells.
type clash struct {
	cells cellSet
	house *house // if they are all of its empty cells
}

// mostMoves is how long a proof may be before it is shortened. A longer one would stay too long to follow.
const mostMoves = 24

func (b *board) newSupposer() *supposer {
	s := &supposer{board: b, start: b.digitsByCell()}
	s.sets = slices.Clone(s.start)
	return s
}

// digitsByCell returns each cell's candidates, or its number.
func (b *board) digitsByCell() []engine.DigitSet {
	sets := slices.Clone(b.open)
	for c, d := range b.grid {
		sets[c] |= d.Set()
	}
	return sets
}

// suppose starts afresh from some limits, and returns their cells.
func (s *supposer) suppose(limits []Limit) (cells cellSet) {
	copy(s.sets, s.start)
	s.moves = s.moves[:0]
	for _, l := range limits {
		s.sets[l.Cell] &= l.Digits
		cells = cells.or(only(l.Cell))
	}
	return cells
}

// follow draws the consequences of some cells' changes, up to a clash. It begins with their rules. In each further
// round, the cells with one digit left take it from those that see them, and the rules are applied again.
func (s *supposer) follow(supposed cellSet, rounds int) (found clash, broken bool) {
	narrowed := s.applyRules(supposed)
	found, broken = s.clashAt(narrowed)
	for fresh := supposed.or(narrowed); rounds > 1 && !broken && !fresh.empty(); rounds-- {
		excluded := s.exclude(fresh)
		found, broken = s.clashAt(excluded)
		if !broken {
			narrowed = s.applyRules(narrowed.or(excluded))
			found, broken = s.clashAt(narrowed)
			fresh = narrowed.or(excluded.and(s.clue.cells))
		}
	}
	return found, broken
}

// exclude takes the digit of each of some cells that has only one from the cells that see it, and returns those.
func (s *supposer) exclude(cells cellSet) (changed cellSet) {
	for c := range cells.all() {
		digit := s.sets[c]
		if digit.Len() != 1 {
			continue
		}
		for peer := range s.peers[c].and(s.where[digit.Lowest()]).and(s.watched).all() {
			if s.sets[peer]&digit != 0 {
				s.sets[peer] &^= digit
				s.moves = append(s.moves, move{cell: peer, seen: c})
				changed = changed.or(only(peer))
			}
		}
	}
	return changed
}

// applyRules applies those on some cells until one fails, and returns the cells that change.
func (s *supposer) applyRules(cells cellSet) (changed cellSet) {
	for _, k := range s.rules {
		if k.set.and(cells).empty() {
			continue
		}
		for at, left := range s.narrowedBy(k) {
			if c := k.Cells[at]; left != s.sets[c] {
				s.sets[c] = left
				s.moves = append(s.moves, move{cell: c, rule: k})
				changed = changed.or(only(c))
				if left == 0 {
					return only(c)
				}
			}
		}
	}
	return changed
}

// narrowedBy returns what a rule leaves of its cells, which is nothing if it fails. That is valid until the next call.
func (s *supposer) narrowedBy(k *constraint) []engine.DigitSet {
	s.scratch = s.scratch[:0]
	for _, c := range k.Cells {
		s.scratch = append(s.scratch, s.sets[c])
	}
	if left := s.narrowScratch(k); slices.Contains(left, 0) {
		clear(s.scratch)
	}
	return s.scratch
}

// redo makes a move again.
func (s *supposer) redo(m move) {
	switch {
	case m.rule != nil:
		s.sets[m.cell] = s.narrowedBy(m.rule)[slices.Index(m.rule.Cells, m.cell)]
	case s.sets[m.seen].Len() == 1:
		s.sets[m.cell] &^= s.sets[m.seen]
	}
}

// neededMoves returns those of the moves made that it takes to make some cells clash.
// It reports false if they are too many.
func (s *supposer) neededMoves(limits []Limit, cells cellSet) (moves []move, ok bool) {
	needed := cells
	for _, m := range slices.Backward(s.moves) {
		if !needed.has(m.cell) {
			continue
		}
		moves = append(moves, m)
		if m.rule != nil {
			needed = needed.or(m.rule.set)
		} else {
			needed = needed.or(only(m.seen))
		}
	}
	if len(moves) > mostMoves {
		return nil, false
	}
	slices.Reverse(moves)
	suffice := func(moves []move) bool {
		s.suppose(limits)
		for _, m := range moves {
			s.redo(m)
		}
		return s.digitsLeft(cells).Len() < cells.len()
	}
	for i := len(moves) - 1; i >= 0; i-- {
		if fewer := slices.Delete(slices.Clone(moves), i, i+1); suffice(fewer) {
			moves = fewer
		}
	}
	return moves, suffice(moves)
}

func (s *supposer) digitsLeft(cells cellSet) (digits engine.DigitSet) {
	for c := range cells.all() {
		digits |= s.sets[c]
	}
	return digits
}

// reasonsOf tells some moves, those of one rule or one seen cell together.
func (s *supposer) reasonsOf(limits []Limit, moves []move) (reasons []Reason) {
	s.suppose(limits)
	for i, m := range moves {
		if m.rule != nil && s.narrowedBy(m.rule)[0] == 0 {
			return append(reasons, s.onDigits(m.rule, s.sets).whyFailed())
		}
		s.redo(m)
		switch {
		case i > 0 && m.rule == moves[i-1].rule && m.seen == moves[i-1].seen:
		case m.rule != nil:
			reasons = append(reasons, Reason{Form: Follows, Rule: m.rule.Constraint})
		default:
			reasons = append(reasons, Reason{Form: Sees, Given: []Limit{{m.seen, s.sets[m.seen]}}})
		}
		then := Limit{m.cell, s.sets[m.cell]}
		if m.rule == nil && then.Digits.Len() > 2 {
			then.Digits = s.digits &^ s.sets[m.seen]
		}
		r := &reasons[len(reasons)-1]
		r.Then = append(slices.DeleteFunc(r.Then, func(l Limit) bool { return l.Cell == m.cell }), then)
	}
	return reasons
}

// refute returns the reasons why a supposition fails within some rounds, or nil.
func (s *supposer) refute(limits []Limit, rounds int) []Reason {
	if !s.maySuppose() {
		return nil
	}
	found, broken := s.follow(s.suppose(limits), rounds)
	if !broken {
		return nil
	}
	moves, ok := s.neededMoves(limits, found.cells)
	if !ok {
		return nil
	}
	reasons := s.reasonsOf(limits, moves)
	if reasons != nil && reasons[len(reasons)-1].Form == Fails {
		return reasons
	}
	return append(reasons, s.reasonsAgainst(found)...)
}
