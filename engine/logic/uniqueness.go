package logic

import (
	"tvsudoku/engine"
	"tvsudoku/engine/houseset"
)

// A deadly pattern would give the puzzle a second solution, if none of its
// guardians took one of its extra candidates.
type deadly struct {
	technique Technique
	cells     cellSet
	guardians cellSet
	extras    func(engine.Cell) engine.DigitSet
	ratings   [2]Rating // with one guardian, and with several
	top       Rating
}

// uniqueLoops finds cells that could swap two digits: each house has two of
// them or none.
func uniqueLoops(b *board) {
	const longest = 14
	for start := range b.withCount(2).all() {
		pair := b.open[start]
		var extend func(c engine.Cell, side int, used [2]houseset.Set, loop, guardians cellSet, extras engine.DigitSet)
		extend = func(c engine.Cell, side int, used [2]houseset.Set, loop, guardians cellSet, extras engine.DigitSet) {
			houses := b.houseBits[c]
			if extra := b.open[c] &^ pair; extra != 0 {
				guardians = guardians.or(only(c))
				extras |= extra
			} else if c < start {
				return // that loop is found from there
			}
			if used[side].Meets(houses) || guardians.len() > 2 && extras.Len() > 1 || loop.len() == longest {
				return
			}
			loop = loop.or(only(c))
			used[side] = used[side].Or(houses)
			if used[0] == used[1] {
				b.reportLoop(pair, loop, guardians)
				return
			}
			lacking, _ := used[0].Xor(used[1]).First()
			side = 0
			if used[0].Meets(houseset.Of(lacking)) {
				side = 1
			}
			for _, next := range b.houses[lacking].Cells {
				if b.open[next]&pair != 0 && !loop.has(next) {
					extend(next, side, used, loop, guardians, extras)
				}
			}
		}
		extend(start, 0, [2]houseset.Set{}, cellSet{}, cellSet{}, 0)
	}
}

func (b *board) reportLoop(pair engine.DigitSet, loop, guardians cellSet) {
	p := deadly{
		technique: UniqueRectangle,
		cells:     loop,
		guardians: guardians,
		extras:    func(c engine.Cell) engine.DigitSet { return b.open[c] &^ pair },
		ratings:   [2]Rating{45, 45},
		top:       50,
	}
	if n := loop.len(); n > 4 {
		rating := map[int]Rating{6: 46, 8: 47}[n]
		if n > 8 {
			rating = 50
		}
		p.technique = UniqueLoop
		p.ratings = [2]Rating{rating, rating}
	}
	b.avoid(p, pair)
}

// bug finds a board on which, but for a few extras, every cell has two
// candidates and every digit two places in each house.
func bug(b *board) {
	guardians := b.unsolved.minus(b.withCount(2))
	extras := func(c engine.Cell) (digits engine.DigitSet) {
		for d := range b.open[c].All() {
			crowded := guardians.has(c)
			for _, i := range b.housesOf[c] {
				crowded = crowded && b.where[d].and(b.houses[i].set).len() > 2
			}
			if crowded {
				digits = digits.With(d)
			}
		}
		return digits
	}
	where := b.where
	for c := range guardians.all() {
		if (b.open[c] &^ extras(c)).Len() != 2 {
			return
		}
		for d := range extras(c).All() {
			where[d] = where[d].minus(only(c))
		}
	}
	for _, h := range b.houses {
		for d := range b.digits.All() {
			if n := where[d].and(h.set).len(); n != 0 && n != 2 {
				return
			}
		}
	}
	b.avoid(deadly{BUG, guardians, guardians, extras, [2]Rating{56, 57}, 60}, 0)
}

// avoid reports the steps that follow from some guardian having to take an extra candidate.
func (b *board) avoid(p deadly, digits engine.DigitSet) {
	var extras engine.DigitSet
	var keys []Candidate
	shared := b.digits // the pattern's digits that every guardian has
	for c := range p.guardians.all() {
		extras |= p.extras(c)
		shared &= b.open[c] &^ p.extras(c)
		keys = append(keys, b.candidates(only(c), p.extras(c))...)
	}
	report := func(rating Rating, s Step) {
		if s.Remove != nil {
			s.Technique = p.technique
			s.Rating = min(rating, p.top)
			s.Cells = p.cells.list()
			s.Digits = digits
			s.Keys = keys
			b.found(s)
		}
	}
	switch n := p.guardians.len(); {
	case n == 0:
		return
	case n == 1:
		report(p.ratings[0], Step{Remove: b.candidates(p.guardians, b.digits&^extras)})
		return
	case extras.Len() == 1:
		report(p.ratings[1], Step{Remove: b.candidates(b.seeing(p.guardians), extras)})
	}
	for h := range b.housesWith(p.guardians) {
		// One of two guardians must take a digit that has no other place; so the other takes an extra.
		for d := range shared.All() {
			if p.guardians.len() == 2 && b.where[d].and(h.set) == p.guardians {
				var lost []Candidate
				for c := range p.guardians.all() {
					lost = append(lost, b.candidates(only(c), b.digits.Without(d)&^p.extras(c))...)
				}
				ends := b.candidates(p.guardians, d.Set())
				report(p.ratings[1], Step{
					Remove: lost,
					Covers: []engine.House{h.House},
					Links:  []Link{{ends[0], ends[1], Strong}},
				})
			}
		}
		// The extras count as one cell of a naked set.
		masks := make([]uint16, b.size)
		for i, c := range h.Cells {
			if !p.guardians.has(c) && b.open[c] != 0 {
				masks[i] = uint16(b.open[c] | extras)
			}
		}
		for size := 1; size <= 4; size++ {
			subsets(masks, size, size+1, func(places, union uint16) {
				lost := b.candidates(h.set.minus(p.guardians).minus(h.at(places)), engine.DigitSet(union))
				report(p.ratings[1]+Rating(size), Step{
					Remove: lost,
					Covers: []engine.House{h.House},
					Groups: [][]engine.Cell{h.at(places).list()},
				})
			})
		}
	}
}
