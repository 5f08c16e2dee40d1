package rules

import (
	"fmt"
	"slices"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/internal/phrase"
)

// Product is a cage whose digits multiply to the value.
var Product = &engine.RuleKind{
	ID:          "product",
	Name:        phrase.Textf("Product cage"),
	Description: phrase.Textf("the numbers in a cage with × multiply to its label"),
	MinCells:    1,
	HasValue:    true,
	Narrow:      productNarrower,
	Why: func(cells []string, r engine.Rule) phrase.Text {
		return phrase.Textf("the cage of %s multiplies to %d", strings.Join(cells, ", "), r.Value)
	},
	Look: func(r engine.Rule, _ int) engine.Decoration {
		return engine.Decoration{Form: engine.Cage, Label: fmt.Sprint(r.Value, "×")}
	},
}

func productNarrower(s *engine.Shape, r engine.Rule) func([]engine.DigitSet) {
	return withCombinations(s, r, 1, divide, func(sets []engine.DigitSet) { narrowProduct(sets, r.Value) })
}

// partialProductLimit is the count of partial products past which narrowing costs more than it can bring.
const partialProductLimit = 200

func divide(left int64, d engine.Digit) (int64, bool) { return left / int64(d), left%int64(d) == 0 }

// narrowProduct keeps the digits that are part of some choice with that product.
func narrowProduct(sets []engine.DigitSet, product int64) {
	left := make([][]int64, len(sets)+1) // before each cell: what may be left to reach, sorted
	left[0] = []int64{product}
	for i, set := range sets {
		for _, n := range left[i] {
			for d := range set.All() {
				if rest, ok := divide(n, d); ok {
					left[i+1] = append(left[i+1], rest)
				}
			}
		}
		slices.Sort(left[i+1])
		left[i+1] = slices.Compact(left[i+1])
		if len(left[i+1]) > partialProductLimit {
			return
		}
	}
	needed := []int64{1}
	for i := len(sets) - 1; i >= 0; i-- {
		var used engine.DigitSet
		needed = slices.DeleteFunc(left[i], func(n int64) bool {
			var fitting engine.DigitSet
			for d := range sets[i].All() {
				rest, ok := divide(n, d)
				if _, leadsOn := slices.BinarySearch(needed, rest); ok && leadsOn {
					fitting = fitting.With(d)
				}
			}
			used |= fitting
			return fitting == 0
		})
		sets[i] = used
	}
}
