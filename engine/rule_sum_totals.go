package engine

import (
	"slices"
	"strings"

	"tvsudoku/engine/phrase"
)

// houseTotals sets the cages against the known total of a house, or of lines
// side by side. That gives a sum for the few cells that stick in or out.
func houseTotals(s *Shape, cages []Rule) (implied []Constraint) {
	const few = 4
	cageOf := slices.Repeat([]int{-1}, s.Area())
	for i, cage := range cages {
		if !slices.ContainsFunc(cage.Cells, func(c Cell) bool { return cageOf[c] >= 0 }) {
			for _, c := range cage.Cells {
				cageOf[c] = i
			}
		}
	}
	known := map[[few]Cell]bool{}
	add := func(cells []Cell, total int64, houses int) {
		if len(cells) == 0 && total != 0 {
			cells, total = cages[0].Cells[:1], 0 // the cages contradict the houses, so nothing may fit
			known = map[[few]Cell]bool{}
		}
		var key [few]Cell
		slices.Sort(cells)
		for i, c := range cells {
			key[i] = c + 1
		}
		if r := (Rule{Sum, slices.Clone(cells), total}); len(cells) > 0 && !known[key] {
			known[key] = true
			implied = append(implied, Constraint{Rule: r, narrow: summing(s, r), why: func(cells []string, r Rule) error {
				return phrase.New("the lines or the box here add up to %d, so the cages leave %d for %s", houses*s.size*(s.size+1)/2, total, strings.Join(cells, ", "))
			}})
		}
	}
	for _, cage := range cages {
		if len(cage.Cells) <= few {
			add(cage.Cells, cage.Value, 0)
		}
	}
	implied = nil // those are stated

	inside, taken := make([]bool, s.Area()), make([]int, len(cages))
	var in, out []Cell
	for first := range s.houses {
		clear(inside)
		clear(taken)
		last, bare := first, []Cell(nil)
		if first < 2*s.size {
			last = first/s.size*s.size + s.size - 1
		}
		for h := first; h <= last; h++ {
			for _, c := range s.houses[h] {
				if inside[c] = true; cageOf[c] < 0 {
					bare = append(bare, c)
				} else {
					taken[cageOf[c]]++
				}
			}
			count := h - first + 1
			left, cut := int64(count*s.size*(s.size+1)/2), int64(0)
			in, out = append(in[:0], bare...), out[:0]
			for i, cage := range cages {
				if taken[i] == len(cage.Cells) {
					left -= cage.Value
				} else if taken[i] > 0 {
					cut += cage.Value
					for _, c := range cage.Cells {
						if inside[c] {
							in = append(in, c)
						} else {
							out = append(out, c)
						}
					}
				}
			}
			if len(in) <= few && len(in) < count*s.size {
				add(in, left, count)
			}
			if len(out) <= few && len(bare) == 0 {
				add(out, cut-left, count)
			}
		}
	}
	return implied
}
