package engine

import (
	"fmt"
	"slices"
	"strings"

	"tvsudoku/engine/phrase"
)

// quadruple puts each of its values in one of the four cells around a corner.
const quadruple RuleKind = "quadruple"

func init() {
	definitions[quadruple] = &definition{
		says:       phrase.New("the numbers on a corner stand in the four cells around it"),
		fewest:     4,
		most:       4,
		mostValues: 4,
		anchor:     onCorner,
		narrow: func(_ *Shape, r Rule) func([]DigitSet) {
			return func(sets []DigitSet) { narrowQuadruple(sets, r.Values) }
		},
		why: func(cells []string, r Rule) error {
			return phrase.New("the numbers in %s include %s", strings.Join(cells, ", "), spell(r.Values))
		},
		look: func(r Rule, _ int) Decoration { return Decoration{Form: Clue, Figure: Ring, Label: spell(r.Values)} },
	}
}

func spell(values []int64) string { return strings.Trim(fmt.Sprint(values), "[]") }

// narrowQuadruple keeps what the cells can hold in some way of giving each value a cell of its own.
func narrowQuadruple(sets []DigitSet, values []int64) {
	var kept [4]DigitSet
	var assign func(open [4]DigitSet, taken [4]bool, values []int64)
	assign = func(open [4]DigitSet, taken [4]bool, values []int64) {
		if len(values) == 0 {
			for i, set := range open {
				kept[i] |= set
			}
			return
		}
		d := Digit(values[0])
		for i, set := range open {
			if !taken[i] && set.Has(d) {
				open, taken := open, taken
				open[i] = d.set()
				taken[i] = true
				assign(open, taken, values[1:])
			}
		}
	}
	if !slices.Contains(sets, 0) {
		assign([4]DigitSet(sets), [4]bool{}, values)
	}
	copy(sets, kept[:])
}
