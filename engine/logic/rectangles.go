package logic

import "tvsudoku/engine"

// A rectangle is four cells that are no givens, whose two diagonals lie in the same houses.
// If each diagonal held one digit, the two could swap. Corners with the same parity face each other.
type rectangle [4]engine.Cell

func (r rectangle) cells() cellSet { return setOf(r[:]) }

// eachRectangle passes on the rectangles whose first corner is among some cells.
func (b *board) eachRectangle(firsts cellSet, found func(rectangle)) {
	free := b.all.minus(b.givens)
	for first := range firsts.all() {
		for facing := range free.minus(b.peers[first]).minus(only(first)).all() {
			houses := b.houseBits[first].Or(b.houseBits[facing])
			between := free.and(b.peers[first]).and(b.peers[facing])
			for x := range between.all() {
				for y := range between.minus(b.peers[x]).all() {
					if x < y && b.houseBits[x].Or(b.houseBits[y]) == houses {
						found(rectangle{first, x, facing, y})
					}
				}
			}
		}
	}
}

// hiddenRectangles finds a candidate that would force the two digits into all four corners,
// because one of them has no other place in two of the rectangle's houses.
func hiddenRectangles(b *board) {
	b.eachRectangle(b.withCount(2), func(r rectangle) {
		pair := b.open[r[0]]
		if !r.cells().within(b.unsolved) {
			return
		}
		for d := range pair.All() {
			report := func(lost []Candidate, sides ...[2]engine.Cell) {
				s := Step{
					Technique: HiddenRectangle, Rating: rectangleRating, Cells: r.cells().list(),
					Digits: pair, Keys: b.candidates(r.cells(), pair), Remove: lost,
				}
				for _, side := range sides {
					h := b.houseConfining(d, setOf(side[:]))
					if h == nil || lost == nil {
						return
					}
					s.Covers = append(s.Covers, h.House)
					s.Links = append(s.Links, Link{Candidate{side[0], d}, Candidate{side[1], d}, Strong})
				}
				b.found(s)
			}
			report(b.candidates(only(r[2]), pair.Without(d)), [2]engine.Cell{r[2], r[1]}, [2]engine.Cell{r[2], r[3]})
			if b.open[r[2]] == pair {
				lost := b.candidates(only(r[1]).or(only(r[3])), d.Set())
				report(lost, [2]engine.Cell{r[0], r[1]}, [2]engine.Cell{r[2], r[3]})
			}
		}
	})
}

// houseConfining returns a house with some cells in which a digit has no other place, or nil.
func (b *board) houseConfining(d engine.Digit, cells cellSet) *house {
	for h := range b.housesWith(cells) {
		if places := b.where[d].and(h.set); !places.empty() && places.within(cells) {
			return h
		}
	}
	return nil
}

// avoidableRectangles finds a rectangle that the player's numbers have begun, and that its empty corners must not
// complete.
func avoidableRectangles(b *board) {
	b.eachRectangle(b.all.minus(b.givens).minus(b.unsolved), func(r rectangle) {
		fatal := [2]engine.Digit{b.grid[r[0]], max(b.grid[r[1]], b.grid[r[3]])} // by diagonal
		s := Step{
			Technique: AvoidableRectangle, Rating: rectangleRating, Cells: r.cells().list(),
			Digits: fatal[0].Set() | fatal[1].Set(),
		}
		var guardians cellSet
		var extras engine.DigitSet
		for i, c := range r {
			d := fatal[i%2]
			if d == engine.Empty || b.grid[c] != d && !b.open[c].Has(d) {
				return
			}
			if extra := b.open[c].Without(d); extra != 0 {
				guardians = guardians.or(only(c))
				extras |= extra
				s.Keys = append(s.Keys, b.candidates(only(c), extra)...)
			}
		}
		if guardians.len() == 1 {
			s.Remove = b.candidates(guardians, b.digits&^extras)
		} else if extras.Len() == 1 {
			s.Remove = b.candidates(b.seeing(guardians), extras)
		}
		if s.Remove != nil {
			b.found(s)
		}
	})
}
