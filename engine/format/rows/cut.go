package rows

import (
	"slices"

	"tvsudoku/engine/format/notation"
)

// cut divides rows into grids, which may be short or long.
func cut(rows []row, size int) (grids [][]row) {
	if countSure(rows) <= size {
		return [][]row{rows}
	}
	if isEvenlySpaced(rows) {
		if whole := partition(rows, size); whole != nil {
			return whole
		}
	}
	pieces := atWidestGaps(rows)
	if !slices.ContainsFunc(pieces, func(piece []row) bool { return countSure(piece) > 1 }) {
		return [][]row{rows} // there is no telling which row is wrong
	}
	var open []row
	for _, piece := range pieces {
		has, more := countSure(open), countSure(piece)
		if len(open) > 0 && (more >= size || has+more-size >= max(1, size-has)) {
			grids = append(grids, open)
			open = nil
		}
		if more > size {
			grids = append(grids, cut(piece, size)...)
		} else {
			open = append(open, piece...)
		}
	}
	if len(open) > 0 {
		grids = append(grids, open)
	}
	return grids
}

// isEvenlySpaced reports whether blank lines stand between none of the sure rows, or between all.
func isEvenlySpaced(rows []row) bool {
	var gaps []gap
	for i, r := range rows[1:] {
		if !r.doubtful && !rows[i].doubtful {
			gaps = append(gaps, r.gap/blankGap)
		}
	}
	return len(slices.Compact(gaps)) < 2
}

func atWidestGaps(rows []row) [][]row {
	above := func(r row) gap {
		if r.doubtful && !r.isBlank() {
			return r.gap + blankGap // it may be the next grid's title
		}
		return r.gap
	}
	widest := above(slices.MaxFunc(rows[1:], func(a, b row) int { return int(above(a) - above(b)) }))
	return splitBefore(rows, func(r row) bool { return above(r) == widest })
}

func splitBefore(rows []row, startsPiece func(row) bool) (pieces [][]row) {
	start := 0
	for i := 1; i <= len(rows); i++ {
		if i == len(rows) || startsPiece(rows[i]) {
			pieces = append(pieces, rows[start:i])
			start = i
		}
	}
	return pieces
}

// partition divides rows into the fewest whole grids, with only doubtful rows between them. It returns nil unless
// there is exactly one way. It uses grids that clash, and flawed rows, only as a last resort.
func partition(rows []row, size int) [][]row {
	isMisfit := func(r row) bool { return r.doubtful && (len(r.cells) != size || r.stray != 0) }
	whole := slices.DeleteFunc(slices.Clone(rows), isMisfit)
	sure := slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return r.doubtful })
	shape, _ := notation.UsualShape(size)
	for attempt, rows := range [][]row{whole, whole, rows, sure} {
		starts := make([]bool, len(rows)) // whether a grid may start at a row
		for i := range len(rows) - size + 1 {
			starts[i] = true
			if attempt == 0 && len(sure) < len(whole) {
				_, err := recordOfRows(rows[i:i+size], shape)
				starts[i] = err == nil
			}
		}
		impossible := len(rows) + 1
		need := slices.Repeat([]int{impossible}, len(rows)+size+1) // by row: the grids from there on
		need[len(rows)] = 0
		for i, r := range slices.Backward(rows) {
			if starts[i] {
				need[i] = min(impossible, need[i+size]+1)
			}
			if r.doubtful {
				need[i] = min(need[i], need[i+1])
			}
		}
		if need[0] == impossible {
			continue
		}
		way := func(early bool) (grids [][]row) {
			for i := 0; i < len(rows); i++ {
				canSkip := rows[i].doubtful && need[i+1] == need[i]
				canStart := starts[i] && need[i+size]+1 == need[i]
				if canStart && (early || !canSkip) {
					grids = append(grids, rows[i:i+size])
					i += size - 1
				}
			}
			return grids
		}
		if grids := way(true); slices.EqualFunc(grids, way(false), sameCells) {
			return grids
		}
		return nil
	}
	return nil
}

func sameCells(a, b []row) bool {
	return slices.EqualFunc(a, b, func(a, b row) bool { return slices.Equal(a.cells, b.cells) })
}
