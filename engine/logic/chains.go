package logic

import "slices"

// A chainKind says which links a chain may use.
type chainKind struct {
	technique             Technique
	loopRating, rating    Rating // of the shortest
	strongInHouse, inCell bool
	weakInCell            bool
}

// A node is a candidate as an index.
type node int16

func nodeOf(c Candidate) node { return node(c.Cell)<<4 | node(c.Digit-1) }

// lengthRating is Sudoku Explainer's: a tenth for each of 4, 6, 8, 12, 16, 24…
// that the length exceeds.
func lengthRating(length int) (tenths Rating) {
	for ceiling := 4; length > ceiling; tenths++ {
		if ceiling%3 == 0 {
			ceiling = ceiling * 4 / 3
		} else {
			ceiling = ceiling * 3 / 2
		}
	}
	return tenths
}

func (b *board) conflict(x, y Candidate) bool {
	return x != y && (x.Cell == y.Cell || x.Digit == y.Digit && b.peers[x.Cell].has(y.Cell))
}

// conflictsOfBoth lists the candidates that cannot be true together with either of two.
func (b *board) conflictsOfBoth(x, y Candidate) []Candidate {
	switch {
	case x.Digit == y.Digit:
		return b.candidates(b.peers[x.Cell].and(b.peers[y.Cell]), digitSet(x.Digit))
	case x.Cell == y.Cell:
		return b.candidates(only(x.Cell), b.digits.Without(x.Digit).Without(y.Digit))
	case b.peers[x.Cell].has(y.Cell):
		return append(b.candidates(only(y.Cell), digitSet(x.Digit)), b.candidates(only(x.Cell), digitSet(y.Digit))...)
	}
	return nil
}

// A chainSearch spreads from one candidate after another, taken as false.
type chainSearch struct {
	*board
	chainKind
	strong [][]Candidate // by node
	linked [17]cellSet   // by digit: those with a strong link, since a chain goes on from no other

	start               Candidate
	notYetFalse, isTrue [17]cellSet
	before              [2][]Candidate // by the kind of the link to it, and by node
}

// chains finds alternating chains, the shortest first: if the first candidate is
// false, the last is true.
func chains(kind chainKind) func(*board) {
	return func(b *board) {
		nodes := len(b.open) << 4
		s := &chainSearch{board: b, chainKind: kind, strong: make([][]Candidate, nodes)}
		s.before = [2][]Candidate{make([]Candidate, nodes), make([]Candidate, nodes)}
		starts := s.link()
		var falses, trues []Candidate
		for _, s.start = range starts {
			s.notYetFalse, s.isTrue = s.linked, [17]cellSet{}
			s.notYetFalse[s.start.Digit] = s.linked[s.start.Digit].minus(only(s.start.Cell))
			s.isTrue[s.start.Digit] = only(s.start.Cell) // no chain comes back to it
			falses = append(falses[:0], s.start)
			for length := 2; len(falses) > 0 && kind.loopRating+lengthRating(length-2) < b.bound; length += 2 {
				trues = s.followStrong(trues[:0], falses, length)
				falses = s.followWeak(falses[:0], trues)
			}
		}
	}
}

// link finds the strong links, and returns the candidates that have any.
func (s *chainSearch) link() (linked []Candidate) {
	var ends []Candidate // of all, so that they need few allocations
	for _, c := range s.candidates(s.all, s.digits) {
		first := len(ends)
		if others := s.open[c.Cell].Without(c.Digit); s.inCell && others.Len() == 1 {
			ends = append(ends, Candidate{c.Cell, others.Lowest()})
		}
		for _, i := range s.housesOf[c.Cell] {
			others := s.where[c.Digit].and(s.houses[i].set).minus(only(c.Cell))
			if s.strongInHouse && others.len() == 1 {
				ends = append(ends, Candidate{others.first(), c.Digit})
			}
		}
		if len(ends) > first {
			s.strong[nodeOf(c)] = ends[first:]
			s.linked[c.Digit] = s.linked[c.Digit].or(only(c.Cell))
			linked = append(linked, c)
		}
	}
	return linked
}

// followStrong appends what some false candidates make true, as the ends of chains of a length.
func (s *chainSearch) followStrong(trues, falses []Candidate, length int) []Candidate {
	for _, c := range falses {
		for _, end := range s.strong[nodeOf(c)] {
			if s.isTrue[end.Digit].has(end.Cell) {
				continue
			}
			s.isTrue[end.Digit] = s.isTrue[end.Digit].or(only(end.Cell))
			s.before[Strong][nodeOf(end)] = c
			trues = append(trues, end)
			if length > 2 {
				s.report(end, length)
			}
		}
	}
	return trues
}

// followWeak appends what some true candidates make false.
func (s *chainSearch) followWeak(falses, trues []Candidate) []Candidate {
	for _, c := range trues {
		first := len(falses)
		for peer := range s.notYetFalse[c.Digit].and(s.peers[c.Cell]).all() {
			falses = append(falses, Candidate{peer, c.Digit})
		}
		for d := range s.open[c.Cell].Without(c.Digit).All() {
			if s.weakInCell && s.notYetFalse[d].has(c.Cell) {
				falses = append(falses, Candidate{c.Cell, d})
			}
		}
		for _, end := range falses[first:] {
			s.notYetFalse[end.Digit] = s.notYetFalse[end.Digit].minus(only(end.Cell))
			s.before[Weak][nodeOf(end)] = c
		}
	}
	return falses
}

func (s *chainSearch) report(end Candidate, length int) {
	rating := s.rating + lengthRating(length)
	if s.conflict(s.start, end) {
		rating = s.loopRating + lengthRating(length-2)
	}
	if rating >= s.bound {
		return
	}
	lost := s.conflictsOfBoth(s.start, end)
	if lost == nil {
		return
	}
	step := Step{Technique: s.technique, Rating: rating, Remove: lost, Keys: []Candidate{end}}
	for c, kind := end, Strong; len(step.Keys) < length; c, kind = step.Keys[len(step.Keys)-1], Strong-kind {
		previous := s.before[kind][nodeOf(c)]
		step.Keys = append(step.Keys, previous)
		step.Links = append(step.Links, Link{previous, c, kind})
	}
	slices.Reverse(step.Keys)
	slices.Reverse(step.Links)
	s.found(step)
}
