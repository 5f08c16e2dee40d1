package rules

import (
	"slices"

	"tvsudoku/engine"
	"tvsudoku/internal/phrase"
)

// These are clues beside a row or a column.
var (
	XSum = besideALine(engine.RuleKind{
		ID:          "x-sum",
		Name:        phrase.Textf("X-sum"),
		Description: phrase.Textf("a round number outside is the sum of as many cells as the first of them says"),
		Look:        labelled(engine.Clue, engine.Ring, ""),
		Narrow:      summingFirst,
		Why: func(cells []string, r engine.Rule) phrase.Text {
			return phrase.Textf("from %s, as many cells as the first one says add up to %d", span(cells), r.Value)
		},
	})
	Skyscraper = besideALine(engine.RuleKind{
		ID:          "skyscraper",
		Name:        phrase.Textf("Skyscraper"),
		Description: phrase.Textf("a square number outside counts the numbers that are higher than all before them"),
		Look:        labelled(engine.Clue, engine.Square, ""),
		Narrow:      viewing,
		Clues:       onLines(allSides, seen),
		Why: func(cells []string, r engine.Rule) phrase.Text {
			return phrase.Textf("from %s, the count of numbers higher than all before them is %d", span(cells), r.Value)
		},
	})
)

// besideALine completes the definition of a clue with a value about a whole row or column.
func besideALine(d engine.RuleKind) *engine.RuleKind {
	d.MinCells, d.Ordered, d.HasValue, d.Anchor = 2, true, true, engine.Outside
	if d.Check == nil {
		d.Check = needsHouse
	}
	return &d
}

func span(cells []string) phrase.Text { return phrase.Textf("%s to %s", cells[0], cells[len(cells)-1]) }

func seen(line []engine.Digit) (count int) {
	for i, d := range line {
		if d == slices.Max(line[:i+1]) {
			count++
		}
	}
	return count
}

// runSums returns, by their count, the narrowings of a line's first cells. They suit any of its cells.
func runSums(s *engine.Shape, line []engine.Cell) (sums []func(total int, sets []engine.DigitSet)) {
	for count := range len(line) + 1 {
		sums = append(sums, sumsOf(s, line[:count]))
	}
	return sums
}

func summingFirst(s *engine.Shape, r engine.Rule) func([]engine.DigitSet) {
	total, sums := smallValue(r), runSums(s, r.Cells)
	return func(sets []engine.DigitSet) {
		narrowByCases(sets, s.Size(), func(nth int, trial []engine.DigitSet) {
			count := nth + 1
			trial[0] &= only(count)
			sums[count](total, trial[:count])
			// The rest of the line makes up what all its digits come to.
			if rest := trial[count:]; len(rest) > 0 && !slices.Contains(trial, 0) {
				sums[len(rest)](s.Size()*(s.Size()+1)/2-total, rest)
			}
		})
	}
}

// sights has, for each digit that may be the highest so far, a bit for each count of those seen.
type sights [engine.MaxSize + 1]uint32

func viewing(s *engine.Shape, r engine.Rule) func([]engine.DigitSet) {
	return func(sets []engine.DigitSet) {
		var before [engine.MaxSize + 1]sights // each cell
		before[0][0] = 1
		for i, set := range sets {
			for highest, counts := range before[i][:s.Size()+1] {
				if counts == 0 {
					continue
				}
				if canHide(set, highest, i) {
					before[i+1][highest] |= counts
				}
				for d := range (set &^ engine.DigitsUpTo(highest)).All() {
					before[i+1][d] |= counts << 1
				}
			}
		}
		var needed sights
		needed[s.Size()] = uint32(only(smallValue(r))) << 1
		for i := len(sets) - 1; i >= 0; i-- {
			sets[i], needed = leadingTo(needed, before[i], sets[i], i)
		}
	}
}

// canHide reports whether the cell behind some others can take a digit below their highest. They must have left one.
func canHide(set engine.DigitSet, highest, others int) bool {
	return highest > others && set&engine.DigitsUpTo(highest-1) != 0
}

// leadingTo returns the digits of a cell, and the sights before it, that give one of the needed ones behind it.
func leadingTo(needed, before sights, set engine.DigitSet, others int) (kept engine.DigitSet, earlier sights) {
	for highest, counts := range before {
		if counts == 0 {
			continue
		}
		if hidden := counts & needed[highest]; hidden != 0 && canHide(set, highest, others) {
			kept |= set & engine.DigitsUpTo(highest-1)
			earlier[highest] |= hidden
		}
		for d := range (set &^ engine.DigitsUpTo(highest)).All() {
			if seen := counts & (needed[d] >> 1); seen != 0 {
				kept = kept.With(d)
				earlier[highest] |= seen
			}
		}
	}
	return kept, earlier
}
