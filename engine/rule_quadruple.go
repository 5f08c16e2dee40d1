package engine

import (
	"slices"
	"strings"

	"tvsudoku/engine/phrase"
)

// quadruple puts each of its values in one of the four cells around a corner.
const quadruple RuleKind = "quadruple"

func init() {
	definitions[quadruple] = &definition{
		name:       phrase.New("Quadruple"),
		says:       phrase.New("the numbers on a corner stand in the four cells around it"),
		fewest:     4,
		most:       4,
		mostValues: 4,
		anchor:     onCorner,
		narrow:     including,
		why:        whyIncluded,
		look:       func(r Rule, _ int) Decoration { return Decoration{Form: Clue, Figure: Ring, Label: spell(r.Values)} },
	}
}

// mostIncluding is the width of the widest box.
const mostIncluding = 5

func including(_ *Shape, r Rule) func([]DigitSet) {
	return func(sets []DigitSet) { narrowIncluded(sets, r.Values) }
}

func whyIncluded(cells []string, r Rule) error {
	return phrase.New("the numbers in %s include %s", strings.Join(cells, ", "), spell(r.Values))
}

// narrowIncluded keeps what the cells can hold in some way of giving each value a cell of its own.
func narrowIncluded(sets []DigitSet, values []int64) {
	var first, kept [mostIncluding]DigitSet
	var assign func(open [mostIncluding]DigitSet, taken [mostIncluding]bool, values []int64)
	assign = func(open [mostIncluding]DigitSet, taken [mostIncluding]bool, values []int64) {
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
		copy(first[:], sets)
		assign(first, [mostIncluding]bool{}, values)
	}
	copy(sets, kept[:])
}
