package rows

import (
	"math/bits"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/internal/phrase"
)

// chooseRows leaves out the doubtful rows that the grid does not need.
func chooseRows(rows []row, size int) ([]row, error) {
	var blanks blankKind
	first, last := len(rows), 0
	for i, r := range rows {
		if !r.doubtful {
			blanks |= r.blanks
			first = min(first, i)
			last = i
		}
	}
	if blanks&^usual == 0 {
		blanks = usual
	}
	var sure, withFlawed []row
	var spare []int
	for i, r := range rows {
		inside := i > first && i < last
		fits := len(r.cells) == size && r.stray == 0 && r.blanks&^blanks == 0
		switch {
		case !r.doubtful, inside && !r.isBlank() && len(r.cells) >= size-2:
			sure = append(sure, r)
			withFlawed = append(withFlawed, r)
		case fits:
			spare = append(spare, i)
		case !r.isBlank() && (inside || len(r.cells) >= size/2 && (i == first-1 || i == last+1 || last == 0)):
			withFlawed = append(withFlawed, r)
		}
	}
	const spareLimit = 12
	need := size - len(sure)
	switch {
	case need <= 0:
		return sure, nil
	case len(spare) < need || len(spare) > spareLimit || len(withFlawed) >= size:
		if len(withFlawed) < size/2 {
			return rows, nil
		}
		return withFlawed, nil
	}
	return fillFrom(rows, sure, spare, need)
}

// fillFrom completes a grid with some of its doubtful rows. It prefers a choice that leaves out rows only between
// bands, where borders and texts stand.
func fillFrom(rows, sure []row, spare []int, need int) ([]row, error) {
	var ways, alignedWays [][]row
	for chosen := range uint(1) << len(spare) {
		if bits.OnesCount(chosen) != need {
			continue
		}
		way, aligned := []row(nil), true
		for i, r := range rows {
			isSameRow := func(s row) bool { return &s.cells[0] == &r.cells[0] }
			switch at := slices.Index(spare, i); {
			case at >= 0 && chosen>>at&1 != 0, slices.ContainsFunc(sure, isSameRow):
				way = append(way, r)
			case at >= 0 && len(way)%3 != 0:
				aligned = false
			}
		}
		ways = append(ways, way)
		if aligned {
			alignedWays = append(alignedWays, way)
		}
	}
	if len(alignedWays) > 0 {
		ways = alignedWays
	}
	for _, way := range ways {
		if !sameCells(way, ways[0]) {
			return ways[0], phrase.New(
				"found %d rows for %d, and cannot tell empty rows from rules; write dots for empty cells",
				len(sure)+len(spare), len(way))
		}
	}
	return ways[0], nil
}

// reclassified compares each row with the others. An empty row with other blanks than theirs is a border and is
// dropped. A row with another pattern may be a title, and becomes doubtful.
func reclassified(rows []row, size int) (kept []row) {
	looks, commonest := map[string]int{}, ""
	var blanks blankKind
	usualLead := 0 // the rows with usual blanks, less those with other blanks
	for _, r := range rows {
		if len(r.cells) == size && !r.isBlank() {
			usualLead += int(min(1, r.blanks&usual)) - int(min(1, r.blanks&^usual))
			looks[r.pattern]++
			if looks[r.pattern] > looks[commonest] {
				commonest = r.pattern
			}
		}
	}
	for _, r := range rows {
		if !r.isBlank() && (!r.doubtful || r.pattern == commonest) {
			blanks |= r.blanks
		}
	}
	uniform := looks[commonest] >= size-1 && commonest != ""
	surplus := countSure(rows)%size != 0
	isOdd := func(r row) bool {
		oddLook := uniform && r.pattern != commonest
		oddBlanks := r.blanks&^usual != 0 && usualLead > 0
		return len(r.cells) == size && (oddLook || oddBlanks)
	}
	var dropped gap
	for i, r := range rows {
		switch {
		case r.isBlank() && r.blanks&blanks == 0 && (blanks != 0 || r.doubtful):
			dropped += r.gap + borderGap
			continue
		case uniform && r.pattern == commonest && r.label != "":
			r.doubtful = false
		case surplus && isOdd(r) && (r.isBlank() || runAround(rows, i, isOdd) <= size/2): // a longer run is a grid
			r.doubtful = true
		}
		r.gap += dropped
		dropped = 0
		kept = append(kept, r)
	}
	return kept
}

// runAround counts the adjacent rows of one kind around an index, up to the largest size.
func runAround(rows []row, at int, isOfKind func(row) bool) int {
	start, end := at, at+1
	for start > 0 && end-start < engine.MaxSize && isOfKind(rows[start-1]) {
		start--
	}
	for end < len(rows) && end-start < engine.MaxSize && isOfKind(rows[end]) {
		end++
	}
	return end - start
}
