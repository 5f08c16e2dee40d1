package engine

import (
	"cmp"
	"slices"
)

// Unchecked returns a puzzle whose givens may break its rules.
func Unchecked(shape *Shape, givens Grid) Puzzle { return Puzzle{shape: shape, givens: givens} }

// AnySolutions asks the general solver, at a pace.
var AnySolutions = Puzzle.anySolutions

// CountPlainly counts solutions up to a limit. It knows rules only by their narrowing, and shares
// no code with the solvers.
func CountPlainly(p Puzzle, limit int) int {
	open := make([]DigitSet, len(p.givens))
	for c, d := range p.givens {
		open[c] = cmp.Or(d.Set(), DigitsUpTo(p.shape.size))
	}
	return countFrom(p.shape, open, limit)
}

func countFrom(s *Shape, open []DigitSet, limit int) (count int) {
	for before := []DigitSet(nil); !slices.Equal(before, open); {
		before = slices.Clone(open)
		narrowOnce(s, open)
	}
	if slices.Contains(open, 0) {
		return 0
	}
	best := -1
	for c, set := range open {
		if set.Len() > 1 && (best < 0 || set.Len() < open[best].Len()) {
			best = c
		}
	}
	if best < 0 {
		return 1
	}
	for d := range open[best].All() {
		if count < limit {
			guess := slices.Clone(open)
			guess[best] = d.Set()
			count += countFrom(s, guess, limit-count)
		}
	}
	return count
}

func narrowOnce(s *Shape, open []DigitSet) {
	for c := range open {
		if open[c].Len() == 1 {
			for _, peer := range s.peers[c] {
				open[peer] &^= open[c]
			}
		}
	}
	for _, constraint := range s.implied().all {
		var sets []DigitSet
		for _, c := range constraint.Cells {
			sets = append(sets, open[c])
		}
		constraint.Narrow(sets)
		for i, c := range constraint.Cells {
			open[c] &= sets[i]
		}
	}
}
