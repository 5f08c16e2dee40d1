package logic

import "tvsudoku/engine"

// lockedCandidates finds a digit whose places in one house all lie in another.
func lockedCandidates(b *board) {
	for _, h := range b.houses {
		for d := range b.digits.All() {
			cells := b.where[d].and(h.set)
			if cells.len() < 2 || b.seeingAmong(b.where[d].minus(h.set), cells).empty() {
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
