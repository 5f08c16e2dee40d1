package engine

import (
	"unsafe"

	"tvsudoku/engine/solver/general"
)

// A model is a shape as the general solver takes it.
type model struct {
	*general.Problem
	*Shape
}

func (s *Shape) newProblem() *general.Problem {
	var peers, houses, regions [][]general.Cell
	for _, cells := range s.peers {
		peers = append(peers, modelled(cells))
	}
	for _, house := range s.houses {
		houses = append(houses, modelled(house.Cells))
		if house.Kind == RegionHouse {
			regions = append(regions, houses[len(houses)-1])
		}
	}
	m := model{general.New(s.size, peers, houses, regions), s}
	for _, c := range s.implied().all {
		if state := definitions[c.Kind].model; state != nil {
			state(m, c.Rule)
		} else {
			m.Narrowing(modelled(c.Cells), onSets(c.narrow), nil)
		}
	}
	return m.Problem
}

func modelled(cells []Cell) []general.Cell {
	own := make([]general.Cell, len(cells))
	for i, c := range cells {
		own[i] = general.Cell(c)
	}
	return own
}

// onSets converts in place, since the two kinds of sets differ in name only.
func onSets(narrow func([]DigitSet)) func([]general.Set) {
	return func(sets []general.Set) { narrow(unsafe.Slice((*DigitSet)(&sets[0]), len(sets))) }
}

// weighed returns some cells as a part of a sum.
func weighed(cells []Cell, weight int) general.Part {
	return general.Part{Cells: modelled(cells), Weight: weight}
}

func modelSum(m model, r Rule) { m.Balance(r.smallValue(), weighed(r.Cells, 1)) }
