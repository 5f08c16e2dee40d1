package rules

import (
	"strings"

	"tvsudoku/engine"
	"tvsudoku/internal/phrase"
)

// These join two grids place for place: their digits are equal, or differ, or the first grid's digit
// says which of the values the second has. The first half of twin boxes' cells equals the second.
var (
	EqualTwins = &engine.RuleKind{
		ID:          "equal-twins",
		Name:        twinsName,
		Description: phrase.Textf("both grids hold the same number in the same place"),
		Groups:      twinPairs,
		Check:       needsTwins,
		Narrow:      fixedNarrower(narrowEqual),
		Why:         whyEqual,
	}
	DifferentTwins = &engine.RuleKind{
		ID:          "different-twins",
		Name:        twinsName,
		Description: phrase.Textf("the two grids never hold the same number in the same place"),
		Groups:      twinPairs,
		Check:       needsTwins,
		Distinct:    true,
	}
	SubstitutedTwins = &engine.RuleKind{
		ID:   "substituted-twins",
		Name: twinsName,
		Description: phrase.Textf(
			"each number of the first grid stands for one fixed number in the same place of the second"),
		CustomValues: true,
		Groups:       twinPairs,
		Check: func(s *engine.Shape, r engine.Rule) error {
			if len(r.Values) != s.Size() || digitsAmong(r.Values) != engine.DigitsUpTo(s.Size()) {
				return phrase.New("the rule needs each number from 1 to %d once", s.Size())
			}
			return needsTwins(s, r)
		},
		Narrow: func(s *engine.Shape, r engine.Rule) func([]engine.DigitSet) {
			return pairNarrower(func(a, b int) bool { return a <= s.Size() && r.Values[a-1] == int64(b) })(s, r)
		},
		Why: func(cells []string, r engine.Rule) phrase.Text {
			return phrase.Textf("where %s is 1 to %d, %s is in turn %s",
				cells[0], len(r.Values), cells[1], joinNumbers(r.Values))
		},
	}
	TwinBoxes = &engine.RuleKind{
		ID:          "twin-boxes",
		Name:        twinsName,
		Description: phrase.Textf("shaded boxes with the same letter are equal, place for place"),
		MinCells:    2,
		Ordered:     true,
		Check: func(s *engine.Shape, r engine.Rule) error {
			if len(r.Cells) != 2*s.Size() {
				return phrase.New("the rule needs %d cells, and has %d", 2*s.Size(), len(r.Cells))
			}
			return nil
		},
		Look: func(_ engine.Rule, nth int) engine.Decoration {
			return engine.Decoration{Form: engine.Tint, Label: strings.ToUpper(letterOf(nth))}
		},
		Parts: func(s *engine.Shape, r engine.Rule) (pairs []engine.Rule) {
			for i := range s.Size() {
				pairs = append(pairs, r.On(r.Cells[i], r.Cells[s.Size()+i]))
			}
			return pairs
		},
		Narrow: fixedNarrower(narrowEqual),
		Why:    whyEqual,
	}
)

var twinsName = phrase.Textf("Twins")

func needsTwins(s *engine.Shape, r engine.Rule) error {
	if len(s.Grids()) != 2 || s.Area() != 2*s.Size()*s.Size() || r.Value != 0 {
		return phrase.New("the rule needs a second grid")
	}
	return nil
}

func twinPairs(s *engine.Shape) (pairs [][]engine.Cell) {
	second := s.GridCells(1)
	for i, c := range s.GridCells(0) {
		pairs = append(pairs, []engine.Cell{c, second[i]})
	}
	return pairs
}
