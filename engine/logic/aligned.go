package logic

import "tvsudoku/engine"

// alignedSets tries every way to fill a few cells. One is out if it takes all the
// candidates of a witness, a cell that sees them all. A candidate that is in no other way goes.
func alignedSets(size int, as rated) func(*board) {
	return func(b *board) {
		var small cellSet
		for count := 2; count <= size; count++ {
			small = small.or(b.withCount(count))
		}
		var extend func(cells, rest, witnesses cellSet)
		extend = func(cells, rest, witnesses cellSet) {
			if cells.len() == size {
				b.reportAligned(as, cells, witnesses)
				return
			}
			for c := range rest.all() {
				rest = rest.minus(only(c))
				if left := witnesses.and(b.peers[c]); left.len() >= 2 {
					extend(cells.or(only(c)), rest, left)
				}
			}
		}
		extend(cellSet{}, b.unsolved, small)
	}
}

func (b *board) reportAligned(as rated, cells, witnesses cellSet) {
	list := cells.list()
	chosen, possible := make([]engine.Digit, len(list)), make([]engine.DigitSet, len(list))
	var usedWitnesses cellSet // the witnesses that rule a way out
	var fill func(i int, used engine.DigitSet)
	fill = func(i int, used engine.DigitSet) {
		if i < len(list) {
			digits := b.open[list[i]]
			for before, c := range list[:i] {
				if b.peers[c].has(list[i]) {
					digits = digits.Without(chosen[before])
				}
			}
			for chosen[i] = range digits.All() {
				fill(i+1, used.With(chosen[i]))
			}
			return
		}
		for w := range witnesses.all() {
			if b.open[w]&^used == 0 {
				usedWitnesses = usedWitnesses.or(only(w))
				return
			}
		}
		for at, d := range chosen {
			possible[at] = possible[at].With(d)
		}
	}
	fill(0, 0)
	var lost []Candidate
	for i, c := range list {
		lost = append(lost, b.candidates(only(c), b.digits&^possible[i])...)
	}
	if lost != nil && !usedWitnesses.empty() {
		b.found(Step{
			Technique: as.technique, Rating: as.rating, Cells: list, Groups: [][]engine.Cell{usedWitnesses.list()},
			Keys: b.candidates(usedWitnesses, b.digits), Remove: lost,
		})
	}
}
