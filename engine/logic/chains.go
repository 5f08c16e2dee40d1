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

// conflicts lists the candidates that cannot be true together with one.
func (b *board) conflicts(c Candidate, inCell bool) []Candidate {
	list := b.candidates(b.peers[c.Cell], digitSet(c.Digit))
	if inCell {
		list = append(list, b.candidates(only(c.Cell), b.digits.Without(c.Digit))...)
	}
	return list
}

func (b *board) conflict(x, y Candidate) bool {
	return x != y && (x.Cell == y.Cell || x.Digit == y.Digit && b.peers[x.Cell].has(y.Cell))
}

// chains finds alternating chains, the shortest first: if the first candidate is
// false, the last is true.
func chains(kind chainKind) func(*board) {
	return func(b *board) {
		all := b.candidates(b.all, b.digits)
		var links [2][][]Candidate // strong, then weak; by node
		links[0] = make([][]Candidate, len(b.open)<<4)
		links[1] = make([][]Candidate, len(b.open)<<4)
		for _, c := range all {
			n := nodeOf(c)
			links[1][n] = b.conflicts(c, kind.weakInCell)
			if kind.inCell && b.open[c.Cell].Len() == 2 {
				links[0][n] = b.candidates(only(c.Cell), b.digits.Without(c.Digit))
			}
			for _, i := range b.housesOf[c.Cell] {
				others := b.where[c.Digit].and(b.houses[i].set).minus(only(c.Cell))
				if kind.strongInHouse && others.len() == 1 {
					links[0][n] = append(links[0][n], Candidate{others.first(), c.Digit})
				}
			}
		}
		before := [2][]Candidate{make([]Candidate, len(links[0])), make([]Candidate, len(links[0]))}
		for _, start := range all {
			clear(before[0])
			clear(before[1])
			before[0][nodeOf(start)] = start
			targets := b.conflicts(start, true)
			front := []Candidate{start}
			for length := 2; len(front) > 0 && kind.loopRating+lengthRating(length-2) < b.bound; length++ {
				var next []Candidate
				from, to := length%2, 1-length%2 // 0 is false and 1 true
				for _, c := range front {
					for _, end := range links[from][nodeOf(c)] {
						if before[to][nodeOf(end)].Digit == 0 && end != start {
							before[to][nodeOf(end)] = c
							next = append(next, end)
							if to == 1 && length > 2 {
								b.reportChain(kind, start, end, length, targets, before)
							}
						}
					}
				}
				front = next
			}
		}
	}
}

func (b *board) reportChain(
	kind chainKind, start, end Candidate, length int, targets []Candidate, before [2][]Candidate,
) {
	s := Step{Technique: kind.technique, Rating: kind.rating + lengthRating(length)}
	if b.conflict(start, end) {
		s.Rating = kind.loopRating + lengthRating(length-2)
	}
	for _, c := range targets {
		if s.Rating < b.bound && b.conflict(c, end) {
			s.Remove = append(s.Remove, c)
		}
	}
	if s.Remove == nil {
		return
	}
	s.Keys = []Candidate{end}
	for c, state := end, 1; len(s.Keys) < length; c, state = s.Keys[len(s.Keys)-1], 1-state {
		previous := before[state][nodeOf(c)]
		s.Keys = append(s.Keys, previous)
		s.Links = append(s.Links, Link{previous, c, LinkKind(state)})
	}
	slices.Reverse(s.Keys)
	slices.Reverse(s.Links)
	b.found(s)
}
