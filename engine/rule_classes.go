package engine

import (
	"strings"

	"tvsudoku/engine/phrase"
)

// Any three successive digits of a line are of three classes: low, middle and high, or by their remainders.
const (
	entropic RuleKind = "entropic"
	modular  RuleKind = "modular"
)

func init() {
	definitions[entropic] = ofClasses(bandsOf, definition{
		name: phrase.New("Entropic line"),
		says: phrase.New("any three successive numbers on a line with E are a low, a middle and a high one"),
		look: lettered("E", 2, NoFigure),
	})
	definitions[modular] = ofClasses(remaindersOf, definition{
		name: phrase.New("Modular line"),
		says: phrase.New("any three successive numbers on a line with M leave different remainders by 3"),
		look: lettered("M", 1, NoFigure),
	})
}

func bandsOf(size int) [3]DigitSet {
	band := (size + 1) / 3
	return [3]DigitSet{between(1, band), between(band+1, size-band), between(size-band+1, size)}
}

func remaindersOf(size int) (classes [3]DigitSet) {
	for d := range digitsUpTo(size).All() {
		classes[(d-1)%3] |= d.set()
	}
	return classes
}

func ofClasses(classesOf func(size int) [3]DigitSet, d definition) *definition {
	d.fewest, d.ordered = 2, true
	d.parts = withValue(func(s *Shape) int { return s.size })
	d.why = func(cells []string, r Rule) error {
		classes := classesOf(int(r.Value))
		return phrase.New("any three in a row of %s take one each of (%s), (%s) and (%s)",
			strings.Join(cells, ", "), classes[0].spell(), classes[1].spell(), classes[2].spell())
	}
	d.narrow = func(s *Shape, _ Rule) func([]DigitSet) {
		classes := classesOf(s.size)
		// The line repeats one of six orders: it starts with any class, and steps by one or by two.
		return func(sets []DigitSet) {
			narrowByCases(sets, 6, func(order int, trial []DigitSet) {
				for i := range trial {
					trial[i] &= classes[(order+i*(1+order/3))%3]
				}
			})
		}
	}
	return &d
}
