package logic

import (
	"tvsudoku/engine"
	"tvsudoku/engine/houseset"
)

// A crossing is two houses that share several cells.
type crossing struct {
	houses [2]int
	shared []engine.Cell
	rest   [2][]engine.Cell // of each house
}

func (g *houseGeometry) findCrossings() (all []crossing) {
	for i, x := range g.houses {
		for j, y := range g.houses[:i] {
			if shared := x.set.and(y.set); shared.len() > 1 {
				rest := [2][]engine.Cell{x.set.minus(shared).list(), y.set.minus(shared).list()}
				all = append(all, crossing{[2]int{i, j}, shared.list(), rest})
			}
		}
	}
	return all
}

func (b *board) digitsAt(cells []engine.Cell) (digits engine.DigitSet) {
	for _, c := range cells {
		digits |= b.open[c]
	}
	return digits
}

// lockedCandidates finds a digit whose places in one house all lie in another.
func lockedCandidates(b *board) {
	var locked [houseset.Limit]engine.DigitSet // by house
	crossings := b.crossings()
	for i := range crossings {
		x := &crossings[i]
		shared, first, second := b.digitsAt(x.shared), b.digitsAt(x.rest[0]), b.digitsAt(x.rest[1])
		locked[x.houses[0]] |= shared & second &^ first
		locked[x.houses[1]] |= shared & first &^ second
	}
	for i, h := range b.houses {
		for d := range locked[i].All() {
			cells := b.where[d].and(h.set)
			if cells.len() < 2 {
				continue
			}
			for cover := range b.housesWith(cells) {
				if lost := b.where[d].and(cover.set).minus(h.set); !lost.empty() {
					b.reportLocked(h, cover, d, lost)
				}
			}
		}
	}
}

func (b *board) reportLocked(h, cover *house, d engine.Digit, lost cellSet) {
	s := Step{
		Technique: Claiming, Rating: 28, Houses: []engine.House{h.House}, Covers: []engine.House{cover.House},
		Digits: d.Set(), Keys: b.candidates(h.set, d.Set()), Remove: b.candidates(lost, d.Set()),
	}
	direct, directRating := DirectClaiming, Rating(19)
	if h.Kind == engine.RegionHouse {
		s.Technique, s.Rating = Pointing, 26
		direct, directRating = DirectPointing, 17
	}
	b.found(s)

	// It is direct if it leaves a single in a like house, which is seen without notes.
	for _, other := range b.houses {
		left := b.where[d].and(other.set).minus(lost)
		if other.Kind == h.Kind && left.len() == 1 && !other.set.and(lost).empty() {
			s.Technique, s.Rating = direct, directRating
			s.Houses = []engine.House{h.House, other.House}
			s.Place = b.candidates(left, d.Set())
			s.Remove = nil
			b.found(s)
		}
	}
}
