package logic

// fish finds lines in which a digit keeps to as many crossing lines.
func fish(size int, as rated) func(*board) {
	return func(b *board) {
		rows, columns := b.houses[:b.size], b.houses[b.size:2*b.size]
		var masks [16]uint16
		for _, lines := range [][2][]*house{{rows, columns}, {columns, rows}} {
			for d := range b.digits.All() {
				for i, h := range lines[0] {
					masks[i] = b.places(h, d)
				}
				subsets(masks[:b.size], size, size, func(chosen, crossing uint16) {
					base, cover := unionOf(lines[0], chosen), unionOf(lines[1], crossing)
					if lost := b.candidates(cover.minus(base), digitSet(d)); lost != nil {
						b.found(Step{
							Technique: as.technique, Rating: as.rating, Houses: pick(lines[0], chosen), Covers: pick(lines[1], crossing),
							Digits: digitSet(d), Keys: b.candidates(base, digitSet(d)), Remove: lost,
						})
					}
				})
			}
		}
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
