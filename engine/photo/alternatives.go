package photo

import (
	"cmp"
	"iter"
	"slices"

	"tvsudoku/engine"
)

// A change gives a cell another given than its likeliest, which multiplies the reading's chance by a factor.
type change struct {
	cell   engine.Cell
	digit  engine.Digit
	factor float64
}

// A changeSet is some changes, by their rising indexes, with the product of their factors.
type changeSet struct {
	indexes []int
	chance  float64
}

// faintest is the chance, against the likeliest reading's, below which no other is tried.
const faintest = 1e-6

// readings yields the givens that the odds allow, the likeliest first, each with its chance against the first one's.
func (s gridOdds) readings() iter.Seq2[engine.Grid, float64] {
	first := s.likeliestGivens()
	var changes []change
	for c := range s {
		for d := range engine.Digit(10) {
			if factor := s[c].given(d) / s[c].given(first[c]); d != first[c] && factor > faintest {
				changes = append(changes, change{engine.Cell(c), d, factor})
			}
		}
	}
	slices.SortStableFunc(changes, func(a, b change) int { return cmp.Compare(b.factor, a.factor) })

	return func(yield func(engine.Grid, float64) bool) {
		waiting := []changeSet{{chance: 1}} // the likeliest last
		wait := func(indexes []int, next int, chance float64) {
			if next < len(changes) && chance*changes[next].factor > faintest {
				set := changeSet{append(slices.Clip(indexes), next), chance * changes[next].factor}
				at, _ := slices.BinarySearchFunc(waiting, set, func(a, b changeSet) int { return cmp.Compare(a.chance, b.chance) })
				waiting = slices.Insert(waiting, at, set)
			}
		}
		for len(waiting) > 0 {
			set := waiting[len(waiting)-1]
			waiting = waiting[:len(waiting)-1]
			// Each set leads to two less likely ones: with the next change as well, and in place of its last.
			next := 0
			if count := len(set.indexes); count > 0 {
				next = set.indexes[count-1] + 1
				wait(set.indexes[:count-1], next, set.chance/changes[next-1].factor)
			}
			givens, ok := changed(first, changes, set)
			if !ok {
				continue
			}
			wait(set.indexes, next, set.chance)
			if !yield(givens, set.chance) {
				return
			}
		}
	}
}

// changed applies a set, unless that changes a cell twice.
func changed(first engine.Grid, changes []change, set changeSet) (givens engine.Grid, ok bool) {
	givens = slices.Clone(first)
	for _, i := range set.indexes {
		c := changes[i].cell
		if givens[c] != first[c] {
			return nil, false
		}
		givens[c] = changes[i].digit
	}
	return givens, true
}
