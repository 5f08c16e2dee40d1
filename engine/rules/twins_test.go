package rules_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"tvsudoku/engine"
	"tvsudoku/engine/rules"
)

var sideBySide = []engine.Place{{}, {Column: 5}}

func everyPlace(holds func(a, b int) bool) func(a, b []int) bool {
	return func(a, b []int) bool { return allOf(len(a), func(i int) bool { return holds(a[i], b[i]) }) }
}

// Every pair of 4×4 grids is tried for these.
var twinMeanings = []struct {
	rules []engine.Rule
	holds func(a, b []int) bool
}{
	{[]engine.Rule{{Kind: rules.EqualTwins}}, everyPlace(func(a, b int) bool { return a == b })},
	{[]engine.Rule{{Kind: rules.DifferentTwins}}, everyPlace(func(a, b int) bool { return a != b })},
	{
		[]engine.Rule{{Kind: rules.SubstitutedTwins, Values: []int64{2, 3, 4, 1}}},
		everyPlace(func(a, b int) bool { return b == a%4+1 }),
	},
	{
		[]engine.Rule{{Kind: rules.TwinBoxes, Cells: []engine.Cell{0, 1, 8, 9, 22, 23, 30, 31}}},
		func(a, b []int) bool { return a[0] == b[10] && a[1] == b[11] && a[4] == b[14] && a[5] == b[15] },
	},
	{
		[]engine.Rule{{Kind: rules.FallingDiagonal, Value: 2}},
		func(_, b []int) bool { return differ([]int{b[0], b[5], b[10], b[15]}, itself) },
	},
	{
		[]engine.Rule{
			{Kind: rules.SameParity, Cells: []engine.Cell{0}}, {Kind: rules.SameParity, Cells: []engine.Cell{10}},
			{Kind: rules.SameParityPair, Cells: []engine.Cell{0, 1}},
			{Kind: rules.SameParityPair, Cells: []engine.Cell{4, 5}},
		},
		func(a, b []int) bool { return gap(a[0], a[6])%2+a[1]%2+gap(a[0], b[0]+b[1])%2 == 0 },
	},
}

func TestRulesOfTwoGridsAgreeWithTheirPlainMeanings(t *testing.T) {
	t.Parallel()
	plain, _ := engine.NewShape(4, nil)
	rng := rand.New(rand.NewPCG(1, 2))
	for _, twins := range twinMeanings {
		shape, err := engine.NewLayout(4, sideBySide, nil, twins.rules...)
		if err != nil {
			t.Fatal(err)
		}
		var all [][]int
		singles := completions(checkerOf(plain), make([]int, plain.Area()))
		for _, a := range singles {
			for _, b := range singles {
				if twins.holds(a, b) {
					all = append(all, ints(shape.JoinGrids(gridOf(a), gridOf(b))))
				}
			}
		}
		for range 20 {
			solution, givens, left := all[rng.IntN(len(all))], make(engine.Grid, shape.Area()), slices.Clone(all)
			for _, c := range rng.Perm(shape.Area())[:2+rng.IntN(8)] {
				givens[c] = engine.Digit(solution[c])
				left = slices.DeleteFunc(left, func(grid []int) bool { return grid[c] != solution[c] })
			}
			expectGrids(t, rng, shape, givens, left)
		}
	}
}

func TestAMagicSquareHasItsEightWays(t *testing.T) {
	t.Parallel()
	box := []engine.Cell{0, 1, 2, 9, 10, 11, 18, 19, 20}
	shape, _ := engine.NewShape(9, nil, engine.Rule{Kind: rules.MagicSquare, Cells: box})
	count := 0
	var fill func(game engine.Game, left []engine.Cell)
	fill = func(game engine.Game, left []engine.Cell) {
		if len(left) == 0 {
			count++
			return
		}
		for d := range game.Possible(left[0]).All() {
			next, _ := game.Play(engine.Move{Cell: left[0], Entry: engine.Entry{Digit: d}})
			fill(next, left[1:])
		}
	}
	fill(engine.NewDraft(shape, nil), box)
	if count != 8 {
		t.Errorf("found %d ways", count)
	}
}
