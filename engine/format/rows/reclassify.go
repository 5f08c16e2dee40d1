package rows

import (
	"tvsudoku/engine/format/notation"
)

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
	for start > 0 && end-start < notation.LargestSize && isOfKind(rows[start-1]) {
		start--
	}
	for end < len(rows) && end-start < notation.LargestSize && isOfKind(rows[end]) {
		end++
	}
	return end - start
}
