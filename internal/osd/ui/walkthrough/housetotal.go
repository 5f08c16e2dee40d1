package walkthrough

import (
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/logic"
	"tvsudoku/internal/osd/play"
)

// A balance sets some cages against the total of one house, or of lines side by side.
type balance struct {
	houses    []engine.House
	cages     []engine.Rule
	sticksOut bool // the cages cover the houses and more; else they lie inside
}

// houseTotal tells where a sum comes from that no cage states.
func (t teller) houseTotal(s logic.Step, in scope) []page {
	sum, ok := sumOf(s)
	if !ok || !sum.Implied {
		return nil
	}
	b, ok := balanceFor(t.shape(), sum.Cells)
	if !ok {
		return nil
	}
	size := int64(t.shape().Size())
	each, count := size*(size+1)/2, int64(len(b.houses))
	total, caged := each*count, int64(0)
	var labels []int64
	for _, cage := range b.cages {
		labels = append(labels, cage.Value)
		caged += cage.Value
	}
	houses := houseTotalText.Say(b.houses[0].Name(), total)
	if count > 1 {
		product := equation([]int64{count, each}, " × ", total)
		houses = linesTotalText.Say(b.houses[0].Name(), b.houses[count-1].Name(), product)
	}
	cages, difference := insideText, []int64{total, caged}
	if b.sticksOut {
		cages, difference = coveringText, []int64{caged, total}
	}
	rest := leftForText.Say(equation(difference, " − ", sum.Value), t.names(sum.Cells))
	draw := func(p picture) { p.balance(b, sum.Cells) }
	return in.pages(draw, houses, cages.Say(equation(labels, " + ", caged)), rest)
}

// balanceFor returns the one with the fewest houses that leaves some cells over.
func balanceFor(shape *engine.Shape, cells []engine.Cell) (b balance, ok bool) {
	houses, cages := shape.NamedHouses(), play.Cages(shape)
	for count := 1; count <= shape.Size(); count++ {
		for first := range len(houses) - count + 1 {
			run := houses[first : first+count]
			start, end := run[0], run[count-1]
			areLines := start.Kind <= engine.ColumnHouse && start.Kind == end.Kind && start.Grid == end.Grid
			if count > 1 && !areLines {
				continue
			}
			for _, sticksOut := range []bool{false, true} {
				b = balanceOf(run, cages, sticksOut)
				if slices.Equal(b.leftOver(), cells) {
					return b, true
				}
			}
		}
	}
	return b, false
}

func balanceOf(houses []engine.House, cages []engine.Rule, sticksOut bool) balance {
	b := balance{houses: houses, sticksOut: sticksOut}
	inside := map[engine.Cell]bool{}
	for _, c := range b.cells() {
		inside[c] = true
	}
	for _, cage := range cages {
		touches := slices.ContainsFunc(cage.Cells, func(c engine.Cell) bool { return inside[c] })
		leaves := slices.ContainsFunc(cage.Cells, func(c engine.Cell) bool { return !inside[c] })
		if touches && (sticksOut || !leaves) {
			b.cages = append(b.cages, cage)
		}
	}
	return b
}

func (b balance) cells() (all []engine.Cell) {
	for _, h := range b.houses {
		all = append(all, h.Cells...)
	}
	return all
}

// leftOver returns, in order, the cells by which houses and cages differ, if the one side holds all of the other.
func (b balance) leftOver() (cells []engine.Cell) {
	larger, smaller := b.cells(), []engine.Cell(nil)
	for _, cage := range b.cages {
		smaller = append(smaller, cage.Cells...)
	}
	if b.sticksOut {
		larger, smaller = smaller, larger
	}
	for _, c := range smaller {
		at := slices.Index(larger, c)
		if at < 0 {
			return nil
		}
		larger = slices.Delete(larger, at, at+1)
	}
	return slices.Sorted(slices.Values(larger))
}

// balance frames its houses, lights its cages, and tints the cells that are left over.
func (p picture) balance(b balance, leftOver []engine.Cell) {
	p.frame(b.cells())
	for _, h := range b.houses {
		p.nameHouse(h)
	}
	for _, cage := range b.cages {
		p.light(cage.Cells...)
	}
	p.tint(0, leftOver)
}
