package logic

import (
	"math/bits"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/houseset"
)

// A split divides a digit's places in a house in two: if it is not in the near
// group, it is in the far one.
type split struct {
	*house
	near, far         cellSet
	seesNear, seesFar cellSet
}

// splits appends a digit's splits whose groups both see a candidate outside their house.
func (b *board) splits(all []split, d engine.Digit) []split {
	for _, h := range b.houses {
		cells, outside, first := b.where[d].and(h.set), b.where[d].minus(h.set), len(all)
		var crossing houseset.Set
		for c := range cells.all() {
			crossing = crossing.Or(b.houseBits[c])
		}
		for !crossing.Empty() {
			var i int
			i, crossing = crossing.First()
			near := cells.and(b.houses[i].set)
			far := cells.minus(near)
			if far.empty() {
				continue
			}
			seesFar := b.seeingAmong(outside, far)
			if seesFar.empty() || slices.ContainsFunc(all[first:], func(s split) bool { return s.near == near }) {
				continue
			}
			if seesNear := b.seeingAmong(outside, near); !seesNear.empty() {
				all = append(all, split{h, near, far, seesNear, seesFar}, split{h, far, near, seesFar, seesNear})
			}
		}
	}
	return all
}

// strongLinks joins splits end to end. The digit is then at one end or the other.
func strongLinks(count int) func(*board) {
	return eachDigit(func(b *board, d engine.Digit) { b.joinSplits(d, count) })
}

// Up to fewTemplatesSize, the templates show sooner than even the shortest chains what those could strike out.
const fewTemplatesSize = 9

func (b *board) joinSplits(d engine.Digit, count int) {
	targets := b.where[d]
	if count > 2 || b.size <= fewTemplatesSize {
		targets = b.outsideTemplates(d) // which are mostly none
	}
	if targets.empty() {
		return
	}
	splits := b.splits(b.memory.splits[:0], d)
	b.memory.splits = splits
	var extend func(chain []*split, used cellSet)
	extend = func(chain []*split, used cellSet) {
		if len(chain) == count {
			if lost := chain[0].seesNear.and(chain[count-1].seesFar).minus(used); !lost.and(targets).empty() {
				b.reportLinks(chain, d, used, lost)
				if b.last == b.family { // a sweep, which needs no second chain against these
					targets = targets.minus(lost)
				}
			}
			return
		}
		for i := range splits {
			s := &splits[i]
			if len(chain) == 0 && s.seesNear.and(targets).empty() {
				continue
			}
			if len(chain) > 0 && !s.near.within(chain[len(chain)-1].seesFar) {
				continue
			}
			if s.near.or(s.far).and(used).empty() {
				extend(append(chain, s), used.or(s.near).or(s.far))
			}
		}
	}
	extend(make([]*split, 0, count), cellSet{})
}

// linksPenalty is what Sudoku Explainer adds for houses of several kinds, or for groups.
func linksPenalty(chain []*split, used cellSet) Rating {
	if used.len() > 2*len(chain) {
		return 3
	}
	var kinds uint8
	for _, link := range chain {
		kinds |= 1 << link.Kind
	}
	if kinds == 1<<engine.RegionHouse {
		return 1
	}
	return min(2, Rating(bits.OnesCount8(kinds)-1))
}

func (b *board) reportLinks(chain []*split, d engine.Digit, used, lost cellSet) {
	as, first, second := rated{TurbotFish, 42}, chain[0], chain[1]
	parallel := false
	for h := range b.housesWith(first.far.or(second.near)) {
		parallel = parallel || h.Kind != engine.RegionHouse && first.Kind == second.Kind
	}
	switch {
	case len(chain) == 4:
		as = rated{FourStrongLinks, 58 + linksPenalty(chain, used)}
	case len(chain) == 3:
		as = rated{ThreeStrongLinks, 54 + linksPenalty(chain, used)}
	case used.len() > 4:
		as = rated{GroupedTurbotFish, 43}
	case first.Kind == engine.RegionHouse || second.Kind == engine.RegionHouse:
	case parallel:
		as = rated{Skyscraper, 40}
	case first.Kind != second.Kind:
		as = rated{Kite, 41}
	}
	if as.rating >= b.bound {
		b.finds++ // so that the digit is searched again under a higher bound
		return
	}
	s := Step{
		Technique: as.technique, Rating: as.rating, Cells: first.near.or(chain[len(chain)-1].far).list(),
		Digits: d.Set(), Keys: b.candidates(used, d.Set()), Remove: b.candidates(lost, d.Set()),
	}
	for i, link := range chain {
		near := Candidate{link.near.first(), d}
		if i > 0 {
			s.Links = append(s.Links, Link{s.Links[len(s.Links)-1].To, near, Weak})
		}
		s.Houses = append(s.Houses, link.House)
		s.Links = append(s.Links, Link{near, Candidate{link.far.first(), d}, Strong})
		s.Groups = append(s.Groups, link.near.list(), link.far.list())
	}
	b.found(s)
}
