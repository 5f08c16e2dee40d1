package grid

import (
	"cmp"
	"slices"
)

// sizeOf returns the size of the grid that a lattice may hold along with some of its surroundings, or 0.
func sizeOf(l *lattice) int {
	short, long := min(l.cells(Across), l.cells(Down)), max(l.cells(Across), l.cells(Down))
	switch {
	case short >= 9 && short <= 11:
		return 9
	case short >= 6 && short <= 7 && long <= 8:
		return 6
	case short >= 4 && long <= 5:
		return 4
	}
	return 0
}

// windows returns the few squares in a lattice that best fit a grid's heavy lines, the best first.
func (l *lattice) windows() (squares []*lattice) {
	const most = 3
	size := sizeOf(l)
	if size == 0 {
		return nil
	}
	type window struct {
		first [2]int
		score float32
	}
	var all []window
	acrosses, downs := l.startScores(Across, size), l.startScores(Down, size)
	for x, across := range acrosses {
		for y, down := range downs {
			all = append(all, window{[2]int{l.first[Across] + x, l.first[Down] + y}, across + down})
		}
	}
	slices.SortStableFunc(all, func(a, b window) int { return cmp.Compare(b.score, a.score) })
	for _, w := range all[:min(most, len(all))] {
		if w.score > 0.85*all[0].score {
			squares = append(squares, l.regrown(w.first, size))
		}
	}
	return squares
}

// startScores tells, for each line on which a grid could start, how heavy its heavy lines would be.
func (l *lattice) startScores(a Axis, size int) (scores []float32) {
	heavy := map[int][]int{9: {0, 3, 6, 9}, 6: {0, 6}, 4: {0, 2, 4}}[size]
	for first := l.first[a]; first+size <= l.last[a]; first++ {
		var score float32
		for _, i := range heavy {
			for _, e := range l.line(a, float32(first+i)) {
				score += sqrt(e.heaviness) * e.presence
			}
		}
		scores = append(scores, score)
	}
	return scores
}

// regrown grows a square again from its middle, since the lines around it have bent the surface.
func (l *lattice) regrown(first [2]int, size int) *lattice {
	rings := (size - 2) / 2
	square := &lattice{picture: l.picture, surface: l.surface}
	for a := range first {
		square.first[a], square.last[a] = first[a]+rings, first[a]+size-rings
	}
	square.remeasure()
	square.remeasure()
	for range rings {
		for _, s := range sides {
			square.add(square.beyond(s))
		}
	}
	return square
}
