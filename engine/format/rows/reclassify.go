package rows

import (
	"tvsudoku/engine/format/notation"
)

// reclassified judges each row by its company. One that is empty in a way that
// the others are not is a rule; one that looks unlike them may be a title.
func reclassified(rows []row, size int) (kept []row) {
	looks, commonest := map[string]int{}, ""
	var blanks blankKind
	usualLead := 0 // over the rows with another kind of blank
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
			dropped += r.gap + ruleGap
			continue
		case uniform && r.pattern == commonest && r.label != "":
			r.doubtful = false
		case surplus && isOdd(r) && (r.isBlank() || runAround(rows, i, isOdd) <= size/2): // more are a grid
			r.doubtful = true
		}
		r.gap += dropped
		dropped = 0
		kept = append(kept, r)
	}
	return kept
}

// runAround counts the rows of a kind that stand together with one of them, up to a grid's worth.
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
