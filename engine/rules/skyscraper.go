package rules

import (
	"slices"

	"tvsudoku/engine"
	"tvsudoku/internal/phrase"
)

// Skyscraper counts the digits of a row or a column that are higher than all before them.
var Skyscraper = rowOrColumnClue(engine.RuleKind{
	ID:          "skyscraper",
	Name:        phrase.Textf("Skyscraper"),
	Description: phrase.Textf("a square number outside counts the numbers that are higher than all before them"),
	Look:        valueLook(engine.Clue, engine.Square, ""),
	Narrow:      skyscraperNarrower,
	Clues:       rowAndColumnClues(allSides, countVisible),
	Why: func(cells []string, r engine.Rule) phrase.Text {
		return phrase.Textf("from %s, the count of numbers higher than all before them is %d", cellRange(cells), r.Value)
	},
})

func countVisible(line []engine.Digit) (count int) {
	for i, d := range line {
		if d == slices.Max(line[:i+1]) {
			count++
		}
	}
	return count
}

// visibleCounts has, for each digit that may be the highest so far, a bit for each count of those seen.
type visibleCounts [engine.MaxSize + 1]uint32

func skyscraperNarrower(s *engine.Shape, r engine.Rule) func([]engine.DigitSet) {
	return func(sets []engine.DigitSet) {
		var before [engine.MaxSize + 1]visibleCounts // each cell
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
		var needed visibleCounts
		needed[s.Size()] = uint32(setOf(clampedValue(r))) << 1
		for i := len(sets) - 1; i >= 0; i-- {
			sets[i], needed = traceBack(needed, before[i], sets[i], i)
		}
	}
}

// canHide reports whether a cell can hold a digit below the highest of the cells before it, which must not have used all such.
func canHide(set engine.DigitSet, highest, others int) bool {
	return highest > others && set&engine.DigitsUpTo(highest-1) != 0
}

// traceBack returns the digits of a cell, and the counts before it, that lead to one of the needed counts behind it.
func traceBack(needed, before visibleCounts, set engine.DigitSet, others int) (kept engine.DigitSet, earlier visibleCounts) {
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
