package engine

import (
	"slices"

	"tvsudoku/engine/phrase"
)

// These are clues beside a row or a column.
const (
	xSum       RuleKind = "x-sum"
	skyscraper RuleKind = "skyscraper"
)

func init() {
	definitions[xSum] = besideALine(definition{
		name:   phrase.New("X-sum"),
		says:   phrase.New("a round number outside is the sum of as many cells as the first of them says"),
		look:   labelled(Clue, Ring, ""),
		narrow: summingFirst,
		why: func(cells []string, r Rule) error {
			return phrase.New("from %s, as many cells as the first one says add up to %d", span(cells), r.Value)
		},
	})
	definitions[skyscraper] = besideALine(definition{
		name:   phrase.New("Skyscraper"),
		says:   phrase.New("a square number outside counts the numbers that are higher than all before them"),
		look:   labelled(Clue, Square, ""),
		narrow: viewing,
		clues:  onLines(allSides, seen),
		why: func(cells []string, r Rule) error {
			return phrase.New("from %s, the count of numbers higher than all before them is %d", span(cells), r.Value)
		},
	})
}

// besideALine completes the definition of a clue with a value about a whole row or column.
func besideALine(d definition) *definition {
	d.fewest, d.ordered, d.valued, d.anchor = 2, true, true, outside
	if d.check == nil {
		d.check = needsHouse
	}
	return &d
}

func span(cells []string) error { return phrase.New("%s to %s", cells[0], cells[len(cells)-1]) }

func seen(line []Digit) (count int) {
	for i, d := range line {
		if d == slices.Max(line[:i+1]) {
			count++
		}
	}
	return count
}

// runSums returns, by their count, the narrowings of a line's first cells. They suit any of its cells.
func runSums(s *Shape, line []Cell) (sums []func(total int, sets []DigitSet)) {
	for count := range len(line) + 1 {
		sums = append(sums, sumsOf(s, line[:count]))
	}
	return sums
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
