package engine

import (
	"slices"

	"tvsudoku/engine/phrase"
)

// All cells of the first kind, and all sums of the second, that have the same value share a parity.
const (
	sameParity     RuleKind = "same-parity"
	sameParityPair RuleKind = "same-parity-pair"
)

func init() {
	define := func(d definition) *definition {
		d.name, d.most, d.valued = phrase.New("Unknown parity"), d.fewest, true
		d.parts, d.narrow = joinParities, sharingParity
		return &d
	}
	definitions[sameParity] = define(definition{
		says:   phrase.New("the cells with ?, and the sums of pairs with ?, are all odd or all even"),
		fewest: 1,
		look:   always(Shading, NoFigure, "?"),
	})
	definitions[sameParityPair] = define(definition{
		says:   definitions[sameParity].says,
		fewest: 2,
		anchor: onEdge,
		look:   always(Sign, NoFigure, "?"),
	})
}

func sharersOf(s *Shape, r Rule) []Rule {
	return slices.DeleteFunc(slices.Clone(s.rules), func(other Rule) bool {
		return other.Kind != sameParity && other.Kind != sameParityPair || other.Value != r.Value
	})
}

// joinParities gives the first of the rules one part with the cells of them all, and the others none.
func joinParities(s *Shape, r Rule) []Rule {
	sharers := sharersOf(s, r)
	if compareRules(sharers[0], r) != 0 {
		return nil
	}
	var cells []Cell
	for _, sharer := range sharers {
		cells = append(cells, sharer.Cells...)
	}
	slices.Sort(cells)
	return []Rule{r.on(slices.Compact(cells)...)}
}

func sharingParity(s *Shape, part Rule) func([]DigitSet) {
	var groups [][]int // each sharer's places in the part
	for _, sharer := range sharersOf(s, part) {
		var places []int
		for _, c := range sharer.Cells {
			places = append(places, slices.Index(part.Cells, c))
		}
		groups = append(groups, places)
	}
	return func(sets []DigitSet) {
		narrowByCases(sets, 2, func(parity int, trial []DigitSet) {
			// completing returns the digits that have that parity together with a number of some set's.
			completing := func(other DigitSet) (digits DigitSet) {
				for remainder, class := range parityClasses {
					if other&class != 0 {
						digits |= parityClasses[(parity+remainder)%2]
					}
				}
				return digits
			}
			for _, places := range groups {
				if len(places) == 1 {
					trial[places[0]] &= parityClasses[parity]
					continue
				}
				trial[places[0]] &= completing(trial[places[1]])
				trial[places[1]] &= completing(trial[places[0]])
			}
		})
	}
}

// parityClasses are by remainder.
var parityClasses = [2]DigitSet{^oddDigits, oddDigits}
