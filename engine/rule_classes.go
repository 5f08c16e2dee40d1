package engine

import "tvsudoku/engine/phrase"

// Any three successive digits of a line are of three classes: low, middle and high, or by their remainders.
const (
	entropic RuleKind = "entropic"
	modular  RuleKind = "modular"
)

func init() {
	definitions[entropic] = ofClasses(
		phrase.New("any three successive numbers on a line with E are a low, a middle and a high one"), lettered("E", 2, NoFigure),
		func(size int) [3]DigitSet {
			band := (size + 1) / 3
			return [3]DigitSet{between(1, band), between(band+1, size-band), between(size-band+1, size)}
		})
	definitions[modular] = ofClasses(
		phrase.New("any three successive numbers on a line with M leave different remainders by 3"), lettered("M", 1, NoFigure),
		func(int) [3]DigitSet {
			const everyThird DigitSet = 0b1001001001001001
			return [3]DigitSet{everyThird, everyThird >> 1, everyThird >> 2}
		})
}

func ofClasses(says error, look func(Rule, int) Decoration, classesOf func(size int) [3]DigitSet) *definition {
	return &definition{
		says:    says,
		fewest:  2,
		ordered: true,
		look:    look,
		narrow: func(s *Shape, _ Rule) func([]DigitSet) {
			classes := classesOf(s.size)
			// The line repeats one of six orders: it starts with any class, and steps by one or by two.
			return func(sets []DigitSet) {
				narrowByCases(sets, 6, func(order int, trial []DigitSet) {
					for i := range trial {
						trial[i] &= classes[(order+i*(1+order/3))%3]
					}
				})
			}
		},
	}
}
