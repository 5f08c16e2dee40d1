package logic

import (
	"slices"

	"tvsudoku/engine"
)

// A split divides a digit's places in a house in two: if it is not in the near
// group, it is in the far one.
type split struct {
	*house
	near, far         cellSet
	seesNear, seesFar cellSet
}

func (b *board) splits(d engine.Digit) (all []split) {
	for _, h := range b.houses {
		cells := b.where[d].and(h.set)
		add := func(near, far cellSet) {
			s := split{h, near, far, b.seeing(near).minus(h.set), b.seeing(far).minus(h.set)}
			known := func(t split) bool { return t.house == h && t.near == near }
			if !s.seesNear.and(b.where[d]).empty() && !s.seesFar.and(b.where[d]).empty() && !slices.ContainsFunc(all, known) {
				all = append(all, s)
			}
		}
		for c := range cells.all() {
			for _, i := range b.housesOf[c] {
				if part := cells.and(b.houses[i].set); part != cells {
					add(part, cells.minus(part))
					add(cells.minus(part), part)
				}
			}
		}
	}
	return all
}

// strongLinks joins splits end to end. The digit is then at one end or the other.
func strongLinks(count int) func(*board) {
	return func(b *board) {
		for d := range b.digits.All() {
			splits := b.splits(d)
			var extend func(chain []split, used cellSet)
			extend = func(chain []split, used cellSet) {
				if len(chain) == count {
					if lost := chain[0].seesNear.and(chain[count-1].seesFar).and(b.where[d]).minus(used); !lost.empty() {
						b.reportLinks(chain, d, used, lost)
					}
					return
				}
				for _, s := range splits {
					if len(chain) == 0 || s.near.within(chain[len(chain)-1].seesFar) && s.near.or(s.far).and(used).empty() {
						extend(append(chain, s), used.or(s.near).or(s.far))
					}
				}
			}
			extend(make([]split, 0, count), cellSet{})
		}
	}
}

func (b *board) reportLinks(chain []split, d engine.Digit, used, lost cellSet) {
	as, first, second := rated{TurbotFish, 42}, chain[0], chain[1]
	parallel := false
	for h := range b.housesWith(first.far.or(second.near)) {
		parallel = parallel || h.Kind != Box && first.Kind == second.Kind
	}
	switch {
	case len(chain) > 2:
		as = rated{ThreeStrongLinks, 54}
	case used.len() > 4:
		as = rated{GroupedTurbotFish, 43}
	case first.Kind == Box || second.Kind == Box:
	case parallel:
		as = rated{Skyscraper, 40}
	case first.Kind != second.Kind:
		as = rated{Kite, 41}
	}
	s := Step{
		Technique: as.technique, Rating: as.rating, Cells: first.near.or(chain[len(chain)-1].far).list(),
		Digits: digitSet(d), Keys: b.candidates(used, digitSet(d)), Remove: b.candidates(lost, digitSet(d)),
	}
	for i, link := range chain {
		near := Candidate{link.near.first(), d}
		if i > 0 {
			s.Links = append(s.Links, Link{s.Links[len(s.Links)-1].To, near, false})
		}
		s.Houses, s.Links = append(s.Houses, link.House), append(s.Links, Link{near, Candidate{link.far.first(), d}, true})
	}
	b.found(s)
}
