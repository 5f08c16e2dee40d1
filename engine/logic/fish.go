package logic

// fish finds lines in which a digit keeps to as many crossing lines.
func fish(size int, as rated) func(*board) {
	return func(b *board) {
		for grid := range b.grids {
			lines := b.houses[2*grid*b.size:]
			rows, columns := lines[:b.size], lines[b.size:2*b.size]
			b.fishIn(rows, columns, size, as)
			b.fishIn(columns, rows, size, as)
		}
	}
}

func (b *board) fishIn(lines, crossing []*house, size int, as rated) {
	var masks [16]uint16
	for d := range b.digits.All() {
		for i, h := range lines {
			masks[i] = b.places(h, d)
		}
		subsets(masks[:b.size], size, size, func(chosen, crossed uint16) {
			base, cover := unionOf(lines, chosen), unionOf(crossing, crossed)
			if lost := b.candidates(cover.minus(base), digitSet(d)); lost != nil {
				b.found(Step{
					Technique: as.technique,
					Rating:    as.rating,
					Houses:    pick(lines, chosen),
					Covers:    pick(crossing, crossed),
					Digits:    digitSet(d),
					Keys:      b.candidates(base, digitSet(d)),
					Remove:    lost,
				})
			}
		})
	}
}

func unionOf(houses []*house, chosen uint16) (cells cellSet) {
	for i, h := range houses {
		if chosen>>i&1 != 0 {
			cells = cells.or(h.set)
		}
	}
	return cells
}

func pick(houses []*house, chosen uint16) (picked []House) {
	for i, h := range houses {
		if chosen>>i&1 != 0 {
			picked = append(picked, h.House)
		}
	}
	return picked
}
