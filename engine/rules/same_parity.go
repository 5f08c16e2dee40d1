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
		Look:     always(engine.Shading, engine.NoFigure, "?"),
	})
	SameParityPair = unknownParity(engine.RuleKind{
		ID:       "same-parity-pair",
		MinCells: 2,
		Anchor:   engine.OnEdge,
		Look:     always(engine.Sign, engine.NoFigure, "?"),
	})
)

// sharersOf returns the rules of both kinds that have the same value. It goes by their IDs, since the kinds depend on it.
func sharersOf(s *engine.Shape, r engine.Rule) []engine.Rule {
	return slices.DeleteFunc(s.Rules(), func(other engine.Rule) bool {
		return !strings.HasPrefix(other.Kind.ID, "same-parity") || other.Value != r.Value
	})
}

// joinParities gives the first of the rules one part with the cells of them all, and the others none.
func joinParities(s *engine.Shape, r engine.Rule) []engine.Rule {
	sharers := sharersOf(s, r)
	if !sharers[0].Equal(r) {
		return nil
	}
	var cells []engine.Cell
	for _, sharer := range sharers {
		cells = append(cells, sharer.Cells...)
	}
	slices.Sort(cells)
	return []engine.Rule{r.On(slices.Compact(cells)...)}
}

func sharingParity(s *engine.Shape, part engine.Rule) func([]engine.DigitSet) {
	var groups [][]int // each sharer's places in the part
	for _, sharer := range sharersOf(s, part) {
		var places []int
		for _, c := range sharer.Cells {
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

func unknownParity(d engine.RuleKind) *engine.RuleKind {
	d.Name, d.MaxCells, d.HasValue = phrase.Textf("Unknown parity"), d.MinCells, true
	d.Description = phrase.Textf("the cells with ?, and the sums of pairs with ?, are all odd or all even")
	d.Parts, d.Narrow = joinParities, sharingParity
	return &d
}
