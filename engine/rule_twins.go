package engine

import (
	"strings"

	"tvsudoku/engine/phrase"
)

// These join two grids place for place: their digits are equal, or differ, or the first grid's digit
// says which of the values the second has. The first half of twin boxes' cells equals the second.
const (
	equalTwins       RuleKind = "equal-twins"
	differentTwins   RuleKind = "different-twins"
	substitutedTwins RuleKind = "substituted-twins"
	twinBoxes        RuleKind = "twin-boxes"
)

func init() {
	name := phrase.New("Twins")
	definitions[equalTwins] = &definition{
		name:   name,
		says:   phrase.New("both grids hold the same number in the same place"),
		binds:  twinPairs,
		check:  needsTwins,
		narrow: anywhere(narrowEqual),
		why:    whyEqual,
	}
	definitions[differentTwins] = &definition{
		name:     name,
		says:     phrase.New("the two grids never hold the same number in the same place"),
		binds:    twinPairs,
		check:    needsTwins,
		distinct: true,
	}
	definitions[substitutedTwins] = &definition{
		name:      name,
		says:      phrase.New("each number of the first grid stands for one fixed number in the same place of the second"),
		ownValues: true,
		binds:     twinPairs,
		check: func(s *Shape, r Rule) error {
			if len(r.Values) != s.size || digitsAmong(r.Values) != digitsUpTo(s.size) {
				return phrase.New("the rule needs each number from 1 to %d once", s.size)
			}
			return needsTwins(s, r)
		},
		narrow: func(s *Shape, r Rule) func([]DigitSet) {
			return pairing(func(a, b int) bool { return a <= s.size && r.Values[a-1] == int64(b) })(s, r)
		},
		why: func(cells []string, r Rule) error {
			return phrase.New("where %s is 1 to %d, %s is in turn %s", cells[0], len(r.Values), cells[1], spell(r.Values))
		},
	}
	definitions[twinBoxes] = &definition{
		name:    name,
		says:    phrase.New("shaded boxes with the same letter are equal, place for place"),
		fewest:  2,
		ordered: true,
		check: func(s *Shape, r Rule) error {
			if len(r.Cells) != 2*s.size {
				return phrase.New("the rule needs %d cells, and has %d", 2*s.size, len(r.Cells))
			}
			return nil
		},
		look: func(_ Rule, nth int) Decoration { return Decoration{Form: Tint, Label: strings.ToUpper(letterOf(nth))} },
		parts: func(s *Shape, r Rule) (pairs []Rule) {
			for i := range s.size {
				pairs = append(pairs, r.on(r.Cells[i], r.Cells[s.size+i]))
			}
			return pairs
		},
		narrow: anywhere(narrowEqual),
		why:    whyEqual,
	}
}

func needsTwins(s *Shape, r Rule) error {
	if len(s.grids) != 2 || s.Area() != 2*s.size*s.size || r.Value != 0 {
		return phrase.New("the rule needs a second grid")
	}
	return nil
}

func twinPairs(s *Shape) (pairs [][]Cell) {
	second := s.GridCells(1)
	for i, c := range s.GridCells(0) {
		pairs = append(pairs, []Cell{c, second[i]})
	}
	return pairs
}
