package logic

import "tvsudoku/engine"

func hiddenSingles(b *board) {
	for _, h := range b.houses {
		for d := range b.singlesIn(h).All() {
			technique, rating := HiddenSingle, Rating(15)
			if h.set.and(b.unsolved).len() == 1 {
				technique, rating = LastCell, 10
			} else if h.Kind == engine.RegionHouse {
				rating = 12
			}
			if rating < b.bound {
				b.found(Step{
					Technique: technique,
					Rating:    rating,
					Houses:    []engine.House{h.House},
					Place:     b.candidates(h.set, d.Set()),
				})
			}
		}
	}
}

func nakedSingles(b *board) {
	for c := range b.withCount(1).all() {
		b.found(Step{Technique: NakedSingle, Rating: 23, Cells: only(c).list(), Place: b.candidates(only(c), b.digits)})
	}
}
