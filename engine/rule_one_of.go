package engine

import (
	"strings"
	"unicode"

	"tvsudoku/engine/phrase"
)

// These limit a cell to a set, and differ in their looks. A pencil mark, a trio and a numeral have the
// set as their values; the value is a trio's class, a numeral's character, a mask of
// segments or of pips, or the number whose Roman numeral is shown.
const (
	oneOf   RuleKind = "one-of"
	trio    RuleKind = "trio"
	numeral RuleKind = "numeral"
	clock   RuleKind = "clock"
	domino  RuleKind = "domino"
	roman   RuleKind = "roman"
)

// These are by digit.
var (
	segmentsOf = []int64{1: 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f}
	pipsOf     = []int64{1: 0o020, 0o401, 0o421, 0o505, 0o525, 0o555, 0o575, 0o757, 0o777}
	romanOf    = strings.Split(" I II III IV V VI VII VIII IX X XI XII XIII XIV XV XVI", " ")
)

var trioFigures = []Figure{1: Ring, Square, Diamond, Disc}

func init() {
	listed := func(r Rule) DigitSet { return digitsAmong(r.Values) }
	definitions[oneOf] = limiting(listed, definition{
		name:       phrase.New("Pencil mark"),
		says:       phrase.New("a cell with small numbers in its corner holds one of them"),
		mostValues: mostDigits,
		look:       func(r Rule, _ int) Decoration { return Decoration{Form: Shading, Label: listed(r).brief()} },
	})
	definitions[trio] = limiting(listed, definition{
		name:       phrase.New("Trio"),
		says:       phrase.New("a cell with a figure holds one of the numbers in its corner"),
		valued:     true,
		mostValues: mostDigits,
		check:      func(_ *Shape, r Rule) error { return needsValue(r, 1, len(trioFigures)-1) },
		look: func(r Rule, _ int) Decoration {
			return Decoration{Form: Shading, Figure: trioFigures[r.Value], Label: listed(r).brief()}
		},
	})
	definitions[numeral] = limiting(listed, definition{
		name:       phrase.New("Numeral"),
		says:       phrase.New("a cell with a letter holds a number whose name has that letter"),
		valued:     true,
		mostValues: mostDigits,
		check:      func(_ *Shape, r Rule) error { return needsValue(r, '!', unicode.MaxRune) },
		look:       func(r Rule, _ int) Decoration { return Decoration{Form: Shading, Label: textOf([]int64{r.Value})} },
	})
	definitions[clock] = byParts(segmentsOf, Segments, definition{
		name: phrase.New("Digital clock"),
		says: phrase.New("a cell's number, as a digital clock shows it, has the bars that are drawn there"),
	})
	definitions[domino] = byParts(pipsOf, Pips, definition{
		name: phrase.New("Domino"),
		says: phrase.New("a cell's number, as a domino shows it, has the pips that are drawn there"),
	})
	definitions[roman] = limiting(withRoman, definition{
		name:   phrase.New("Roman"),
		says:   phrase.New("a cell's number, as a Roman numeral, contains the one in its corner"),
		valued: true,
		check:  func(_ *Shape, r Rule) error { return needsValue(r, 1, mostDigits) },
		look:   func(r Rule, _ int) Decoration { return Decoration{Form: Shading, Label: romanOf[r.Value]} },
	})
}

func withRoman(r Rule) DigitSet {
	return digitsWhere(mostDigits, func(d int) bool { return strings.Contains(romanOf[d], romanOf[r.Value]) })
}

// byParts limits a cell to the digits whose figures have all the parts in the value.
func byParts(figures []int64, look Figure, d definition) *definition {
	highest := len(figures) - 1
	d.valued = true
	d.look = func(r Rule, _ int) Decoration { return Decoration{Form: Shading, Figure: look, Parts: uint16(r.Value)} }
	d.check = func(s *Shape, r Rule) error {
		if s.size > highest {
			return phrase.New("the rule has no figures for numbers above %d", highest)
		}
		return needsValue(r, 0, int(figures[8]|figures[9]))
	}
	return limiting(func(r Rule) DigitSet {
		return digitsWhere(highest, func(d int) bool { return r.Value&^figures[d] == 0 })
	}, d)
}

// limiting has one part, whose values are the digits that are left on the board.
func limiting(allowed func(Rule) DigitSet, d definition) *definition {
	d.fewest, d.most = 1, 1
	d.parts = func(s *Shape, r Rule) []Rule {
		part := Rule{Kind: r.Kind, Cells: r.Cells}
		for digit := range (allowed(r) & digitsUpTo(s.size)).All() {
			part.Values = append(part.Values, int64(digit))
		}
		return []Rule{part}
	}
	d.narrow = func(_ *Shape, part Rule) func([]DigitSet) {
		digits := digitsAmong(part.Values)
		return func(sets []DigitSet) { sets[0] &= digits }
	}
	d.why = func(cells []string, part Rule) error {
		return phrase.New("the number in %s is one of (%s)", cells[0], spell(part.Values))
	}
	return &d
}
