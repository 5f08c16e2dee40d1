package rules

import (
	"slices"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/internal/phrase"
)

// Quadruple puts each of its values in one of the four cells around a corner.
var Quadruple = &engine.RuleKind{
	ID:          "quadruple",
	Name:        phrase.Textf("Quadruple"),
	Description: phrase.Textf("the numbers on a corner stand in the four cells around it"),
	MinCells:    4,
	MaxCells:    4,
	MaxValues:   4,
	Anchor:      engine.OnCorner,
	Narrow:      includedNarrower,
	Why:         whyIncluded,
	Look: func(r engine.Rule, _ int) engine.Decoration {
		return engine.Decoration{Form: engine.Clue, Figure: engine.Ring, Label: joinNumbers(r.Values)}
	},
}

// maxIncluded is the width of the widest box.
const maxIncluded = 5

func includedNarrower(_ *engine.Shape, r engine.Rule) func([]engine.DigitSet) {
	return func(sets []engine.DigitSet) { narrowIncluded(sets, r.Values) }
}

func whyIncluded(cells []string, r engine.Rule) phrase.Text {
	return phrase.Textf("the numbers in %s include %s", strings.Join(cells, ", "), joinNumbers(r.Values))
}

// narrowIncluded keeps what the cells can hold in some way of giving each value a cell of its own.
func narrowIncluded(sets []engine.DigitSet, values []int64) {
	var first, kept [maxIncluded]engine.DigitSet
	var assign func(open [maxIncluded]engine.DigitSet, taken [maxIncluded]bool, values []int64)
	assign = func(open [maxIncluded]engine.DigitSet, taken [maxIncluded]bool, values []int64) {
		if len(values) == 0 {
			for i, set := range open {
				kept[i] |= set
			}
			return
		}
		d := engine.Digit(values[0])
		for i, set := range open {
			if !taken[i] && set.Has(d) {
				open, taken := open, taken
				open[i] = d.Set()
				taken[i] = true
				assign(open, taken, values[1:])
			}
		}
	}
	if !slices.Contains(sets, 0) {
		copy(first[:], sets)
		assign(first, [maxIncluded]bool{}, values)
	}
	copy(sets, kept[:])
}
