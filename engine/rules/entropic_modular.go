package rules

import (
	"strings"

	"tvsudoku/engine"
	"tvsudoku/internal/phrase"
)

// Any three successive digits of a line are of three classes: low, middle and high, or by their remainders.
var (
	Entropic = threeClassLine(bandsOf, engine.RuleKind{
		ID:          "entropic",
		Name:        phrase.Textf("Entropic line"),
		Description: phrase.Textf("any three successive numbers on a line with E are a low, a middle and a high one"),
		Look:        letterLook("E", 2, engine.NoFigure),
	})
	Modular = threeClassLine(remaindersOf, engine.RuleKind{
		ID:          "modular",
		Name:        phrase.Textf("Modular line"),
		Description: phrase.Textf("any three successive numbers on a line with M leave different remainders by 3"),
		Look:        letterLook("M", 1, engine.NoFigure),
	})
)

func bandsOf(size int) [3]engine.DigitSet {
	band := (size + 1) / 3
	return [3]engine.DigitSet{between(1, band), between(band+1, size-band), between(size-band+1, size)}
}

func remaindersOf(size int) (classes [3]engine.DigitSet) {
	for d := range engine.DigitsUpTo(size).All() {
		classes[(d-1)%3] |= d.Set()
	}
	return classes
}

func threeClassLine(classesOf func(size int) [3]engine.DigitSet, kind engine.RuleKind) *engine.RuleKind {
	kind.MinCells, kind.Ordered = 2, true
	kind.Parts = withValue(func(s *engine.Shape) int { return s.Size() })
	kind.Why = func(cells []string, r engine.Rule) phrase.Text {
		classes := classesOf(int(r.Value))
		return phrase.Textf("any three in a row of %s take one each of (%s), (%s) and (%s)",
			strings.Join(cells, ", "), joinDigits(classes[0]), joinDigits(classes[1]), joinDigits(classes[2]))
	}
	kind.Narrow = func(s *engine.Shape, _ engine.Rule) func([]engine.DigitSet) {
		classes := classesOf(s.Size())
		// The line repeats one of six orders: it starts with any class, and steps by one or by two.
		return func(sets []engine.DigitSet) {
			narrowByCases(sets, 6, func(order int, trial []engine.DigitSet) {
				for i := range trial {
					trial[i] &= classes[(order+i*(1+order/3))%3]
				}
			})
		}
	}
	return &kind
}
