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

// A skyline has, for each count of digits seen so far, those that may be the highest of them.
type skyline [engine.MaxSize + 2]engine.DigitSet

func skyscraperNarrower(s *engine.Shape, r engine.Rule) func([]engine.DigitSet) {
	count := clampedValue(r)
	if count < 1 || count > s.Size() {
		return func(sets []engine.DigitSet) { clear(sets) }
	}
	return func(sets []engine.DigitSet) {
		var behind [engine.MaxSize]skyline // each cell
		behind[0][1] = sets[0]
		for i := 1; i < len(sets); i++ {
			hiding := hidingFrom(sets[i], i)
			for seen := 1; seen <= min(i, count); seen++ {
				highest := behind[i-1][seen]
				behind[i][seen] |= highest & hiding
				behind[i][seen+1] = sets[i] & aboveAny(highest)
			}
		}
		var needed skyline
		needed[count] = behind[len(sets)-1][count] & engine.Digit(s.Size()).Set()
		for i := len(sets) - 1; i > 0; i-- {
			hiding, kept := hidingFrom(sets[i], i), engine.DigitSet(0)
			for seen := 1; seen <= count; seen++ {
				highest := behind[i-1][seen]
				staying, rising := needed[seen]&highest&hiding, needed[seen+1]&sets[i]&aboveAny(highest)
				kept |= sets[i]&belowAny(staying) | rising
				needed[seen] = staying | highest&belowAny(rising)
			}
			sets[i] = kept
		}
		sets[0] = needed[1]
	}
}

// hidingFrom returns the highest digits so far that a cell can hide behind. The cells before it must not have used
// all lower ones.
func hidingFrom(set engine.DigitSet, before int) engine.DigitSet {
	return aboveAny(set) &^ engine.DigitsUpTo(before)
}

// aboveAny returns the digits that are higher than some digit of a set, and belowAny those that are lower.
func aboveAny(set engine.DigitSet) engine.DigitSet { return (set | -set) << 1 }
func belowAny(set engine.DigitSet) engine.DigitSet { return engine.DigitsUpTo(int(set.Highest())) >> 1 }
