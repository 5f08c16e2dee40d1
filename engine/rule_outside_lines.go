package engine

import (
	"slices"

	"tvsudoku/engine/phrase"
)

// These are clues beside a row or a column.
const (
	sandwich   RuleKind = "sandwich"
	xSum       RuleKind = "x-sum"
	skyscraper RuleKind = "skyscraper"
)

func init() {
	define := func(says error, figure Figure, narrow narrowing) *definition {
		return &definition{
			says:    says,
			fewest:  2,
			ordered: true,
			valued:  true,
			anchor:  outside,
			look:    labelled(Clue, figure, ""),
			narrow:  narrow,
			check:   needsHouse,
			why: func(cells []string, r Rule) error {
				return phrase.New("%w (%d, %s)", says, r.Value, cells[0]+"-"+cells[len(cells)-1])
			},
		}
	}
	definitions[sandwich] = define(
		phrase.New("a plain number outside is the sum between its line's lowest and highest number"), NoFigure, sandwiching)
	definitions[xSum] = define(
		phrase.New("a round number outside is the sum of as many cells as the first of them says"), Ring, summingFirst)
	definitions[skyscraper] = define(
		phrase.New("a square number outside counts the numbers that are higher than all before them"), Square, viewing)
}

func needsHouse(s *Shape, r Rule) error {
	first, last := s.places[r.Cells[0]], s.places[r.Cells[len(r.Cells)-1]]
	if len(r.Cells) != s.size || first.Row != last.Row && first.Column != last.Column {
		return phrase.New("the rule needs a whole row or column")
	}
	return nil
}

// runSums returns, by their count, the narrowings of a line's first cells. They suit any of its cells.
func runSums(s *Shape, line []Cell) (sums []func(total int, sets []DigitSet)) {
	for count := range len(line) + 1 {
		sums = append(sums, sumsOf(s, line[:count]))
	}
	return sums
}

func sandwiching(s *Shape, r Rule) func([]DigitSet) {
	n, total, sums := s.size, r.smallValue(), runSums(s, r.Cells)
	lowest, highest := only(1), only(n)
	return func(sets []DigitSet) {
		narrowByCases(sets, n*n, func(nth int, trial []DigitSet) {
			low, high := nth/n, nth%n
			filling := trial[min(low, high)+1 : max(low, high, min(low, high)+1)]
			if low == high || trial[low]&lowest == 0 || trial[high]&highest == 0 || len(filling) == 0 && total != 0 {
				trial[0] = 0
				return
			}
			for i := range trial {
				trial[i] &^= lowest | highest
			}
			trial[low], trial[high] = lowest, highest
			sums[len(filling)](total, filling)
		})
	}
}

func summingFirst(s *Shape, r Rule) func([]DigitSet) {
	total, sums := r.smallValue(), runSums(s, r.Cells)
	return func(sets []DigitSet) {
		narrowByCases(sets, s.size, func(nth int, trial []DigitSet) {
			count := nth + 1
			trial[0] &= only(count)
			sums[count](total, trial[:count])
			// The rest of the line makes up what all its digits come to.
			if rest := trial[count:]; len(rest) > 0 && !slices.Contains(trial, 0) {
				sums[len(rest)](s.size*(s.size+1)/2-total, rest)
			}
		})
	}
}

// sights has, for each digit that may be the highest so far, a bit for each count of those seen.
type sights [mostDigits + 1]uint32

func viewing(s *Shape, r Rule) func([]DigitSet) {
	return func(sets []DigitSet) {
		var before [mostDigits + 1]sights // each cell
		before[0][0] = 1
		for i, set := range sets {
			for highest, counts := range before[i][:s.size+1] {
				if counts == 0 {
					continue
				}
				if canHide(set, highest, i) {
					before[i+1][highest] |= counts
				}
				for d := range (set &^ digitsUpTo(highest)).All() {
					before[i+1][d] |= counts << 1
				}
			}
		}
		var needed sights
		needed[s.size] = uint32(only(r.smallValue())) << 1
		for i := len(sets) - 1; i >= 0; i-- {
			sets[i], needed = leadingTo(needed, before[i], sets[i], i)
		}
	}
}

// canHide reports whether the cell behind some others can take a digit below their highest. They must have left one.
func canHide(set DigitSet, highest, others int) bool {
	return highest > others && set&digitsUpTo(highest-1) != 0
}

// leadingTo returns the digits of a cell, and the sights before it, that give one of the needed ones behind it.
func leadingTo(needed, before sights, set DigitSet, others int) (kept DigitSet, earlier sights) {
	for highest, counts := range before {
		if counts == 0 {
			continue
		}
		if hidden := counts & needed[highest]; hidden != 0 && canHide(set, highest, others) {
			kept |= set & digitsUpTo(highest-1)
			earlier[highest] |= hidden
		}
		for d := range (set &^ digitsUpTo(highest)).All() {
			if seen := counts & (needed[d] >> 1); seen != 0 {
				kept = kept.With(d)
				earlier[highest] |= seen
			}
		}
	}
	return kept, earlier
}
