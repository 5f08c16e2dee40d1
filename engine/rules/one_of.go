package rules

import (
	"strings"
	"unicode"

	"tvsudoku/engine"
	"tvsudoku/internal/phrase"
	"tvsudoku/internal/text"
)

// These limit a cell to a set, and differ in their looks. A pencil mark, a trio and a numeral have the
// set as their values; the value is a trio's class, a numeral's character, a mask of
// segments or of pips, or the number whose Roman numeral is shown.
var (
	OneOf = limitedCell(listedDigits, engine.RuleKind{
		ID:          "one-of",
		Name:        phrase.Textf("Pencil mark"),
		Description: phrase.Textf("a cell with small numbers in its corner holds one of them"),
		MaxValues:   engine.MaxSize,
		Look: func(r engine.Rule, _ int) engine.Decoration {
			return engine.Decoration{Form: engine.Shading, Label: setLabel(listedDigits(r))}
		},
	})
	Trio = limitedCell(listedDigits, engine.RuleKind{
		ID:          "trio",
		Name:        phrase.Textf("Trio"),
		Description: phrase.Textf("a cell with a figure holds one of the numbers in its corner"),
		HasValue:    true,
		MaxValues:   engine.MaxSize,
		Check:       func(_ *engine.Shape, r engine.Rule) error { return needsValue(r, 1, len(trioFigures)-1) },
		Look: func(r engine.Rule, _ int) engine.Decoration {
			return engine.Decoration{Form: engine.Shading, Figure: trioFigures[r.Value], Label: setLabel(listedDigits(r))}
		},
	})
	Numeral = limitedCell(listedDigits, engine.RuleKind{
		ID:          "numeral",
		Name:        phrase.Textf("Numeral"),
		Description: phrase.Textf("a cell with a letter holds a number whose name has that letter"),
		HasValue:    true,
		MaxValues:   engine.MaxSize,
		Check:       func(_ *engine.Shape, r engine.Rule) error { return needsValue(r, '!', unicode.MaxRune) },
		Look: func(r engine.Rule, _ int) engine.Decoration {
			return engine.Decoration{Form: engine.Shading, Label: text.Printable(string(rune(r.Value)))}
		},
	})
	Clock = figureCell(segmentsOf, engine.Segments, engine.RuleKind{
		ID:          "clock",
		Name:        phrase.Textf("Digital clock"),
		Description: phrase.Textf("a cell's number, as a digital clock shows it, has the bars that are drawn there"),
	})
	Domino = figureCell(pipsOf, engine.Pips, engine.RuleKind{
		ID:          "domino",
		Name:        phrase.Textf("Domino"),
		Description: phrase.Textf("a cell's number, as a domino shows it, has the pips that are drawn there"),
	})
	Roman = limitedCell(withRoman, engine.RuleKind{
		ID:          "roman",
		Name:        phrase.Textf("Roman"),
		Description: phrase.Textf("a cell's number, as a Roman numeral, contains the one in its corner"),
		HasValue:    true,
		Check:       func(_ *engine.Shape, r engine.Rule) error { return needsValue(r, 1, engine.MaxSize) },
		Look: func(r engine.Rule, _ int) engine.Decoration {
			return engine.Decoration{Form: engine.Shading, Label: romanOf[r.Value]}
		},
	})
)

// These are by digit.
var (
	segmentsOf = []int64{1: 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f}
	pipsOf     = []int64{1: 0o020, 0o401, 0o421, 0o505, 0o525, 0o555, 0o575, 0o757, 0o777}
	romanOf    = strings.Split(" I II III IV V VI VII VIII IX X XI XII XIII XIV XV XVI", " ")
)

var trioFigures = []engine.Figure{1: engine.Ring, engine.Square, engine.Diamond, engine.Disc}

func listedDigits(r engine.Rule) engine.DigitSet { return digitsAmong(r.Values) }

func withRoman(r engine.Rule) engine.DigitSet {
	return digitsWhere(engine.MaxSize, func(d int) bool { return strings.Contains(romanOf[d], romanOf[r.Value]) })
}

// figureCell limits a cell to the digits whose figures have all the parts in the value.
func figureCell(figures []int64, look engine.Figure, kind engine.RuleKind) *engine.RuleKind {
	highest := len(figures) - 1
	kind.HasValue = true
	kind.Look = func(r engine.Rule, _ int) engine.Decoration {
		return engine.Decoration{Form: engine.Shading, Figure: look, Parts: uint16(r.Value)}
	}
	kind.Check = func(s *engine.Shape, r engine.Rule) error {
		if s.Size() > highest {
			return phrase.New("the rule has no figures for numbers above %d", highest)
		}
		return needsValue(r, 0, int(figures[8]|figures[9]))
	}
	return limitedCell(func(r engine.Rule) engine.DigitSet {
		return digitsWhere(highest, func(d int) bool { return r.Value&^figures[d] == 0 })
	}, kind)
}

// limitedCell has one part, whose values are the digits that are left on the board.
func limitedCell(allowed func(engine.Rule) engine.DigitSet, kind engine.RuleKind) *engine.RuleKind {
	kind.MinCells, kind.MaxCells = 1, 1
	kind.Parts = func(s *engine.Shape, r engine.Rule) []engine.Rule {
		part := engine.Rule{Kind: r.Kind, Cells: r.Cells}
		for digit := range (allowed(r) & engine.DigitsUpTo(s.Size())).All() {
			part.Values = append(part.Values, int64(digit))
		}
		return []engine.Rule{part}
	}
	kind.Narrow = func(_ *engine.Shape, part engine.Rule) func([]engine.DigitSet) {
		digits := digitsAmong(part.Values)
		return func(sets []engine.DigitSet) { sets[0] &= digits }
	}
	kind.Why = func(cells []string, part engine.Rule) phrase.Text {
		return phrase.Textf("the number in %s is one of (%s)", cells[0], joinNumbers(part.Values))
	}
	return &kind
}
