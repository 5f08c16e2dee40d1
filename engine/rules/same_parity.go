package rules

import (
	"slices"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/internal/phrase"
)

// All cells of the first kind, and all sums of the second, that have the same value share a parity.
var (
	SameParity = unknownParity(engine.RuleKind{
		ID:       "same-parity",
		MinCells: 1,
		Look:     fixedLook(engine.Shading, engine.NoFigure, "?"),
	})
	SameParityPair = unknownParity(engine.RuleKind{
		ID:       "same-parity-pair",
		MinCells: 2,
		Anchor:   engine.OnEdge,
		Look:     fixedLook(engine.Sign, engine.NoFigure, "?"),
	})
)

// sameParityRules returns the rules of both kinds that have the same value. It compares IDs,
// since naming the kinds here would be a cycle in their initialization.
func sameParityRules(s *engine.Shape, r engine.Rule) []engine.Rule {
	return slices.DeleteFunc(s.Rules(), func(other engine.Rule) bool {
		return !strings.HasPrefix(other.Kind.ID, "same-parity") || other.Value != r.Value
	})
}

// joinParities gives the first of the rules one part with the cells of them all, and the others none.
func joinParities(s *engine.Shape, r engine.Rule) []engine.Rule {
	alike := sameParityRules(s, r)
	if !alike[0].Equal(r) {
		return nil
	}
	var cells []engine.Cell
	for _, one := range alike {
		cells = append(cells, one.Cells...)
	}
	slices.Sort(cells)
	return []engine.Rule{r.On(slices.Compact(cells)...)}
}

func sameParityNarrower(s *engine.Shape, part engine.Rule) func([]engine.DigitSet) {
	var groups [][]int // each sharer's places in the part
	for _, one := range sameParityRules(s, part) {
		var places []int
		for _, c := range one.Cells {
			places = append(places, slices.Index(part.Cells, c))
		}
		groups = append(groups, places)
	}
	return func(sets []engine.DigitSet) {
		narrowByCases(sets, 2, func(parity int, trial []engine.DigitSet) {
			// completing returns the digits that have that parity together with a number of some set's.
			completing := func(other engine.DigitSet) (digits engine.DigitSet) {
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
var parityClasses = [2]engine.DigitSet{^oddDigits, oddDigits}

func unknownParity(kind engine.RuleKind) *engine.RuleKind {
	kind.Name, kind.MaxCells, kind.HasValue = phrase.Textf("Unknown parity"), kind.MinCells, true
	kind.Description = phrase.Textf("the cells with ?, and the sums of pairs with ?, are all odd or all even")
	kind.Parts, kind.Narrow = joinParities, sameParityNarrower
	return &kind
}
