package engine_test

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"tvsudoku/engine"
	"tvsudoku/engine/generator"
	"tvsudoku/engine/rules"
	"tvsudoku/engine/solver/general"
	"tvsudoku/engine/variants"
	"tvsudoku/engine/worklimit"
)

// walkedRule returns a random rule along a walk or a house, which the shape may not take.
func walkedRule(rng *rand.Rand, s *engine.Shape, kind *engine.RuleKind) engine.Rule {
	r := engine.Rule{Kind: kind, Value: int64(rng.IntN(2) * rng.IntN([]int{4, 3 * s.Size(), 50}[rng.IntN(3)]))}
	for range rng.IntN(2) * rng.IntN(5) {
		r.Values = append(r.Values, rng.Int64N(int64(s.Size()+1)))
	}
	c := engine.Cell(rng.IntN(s.Area()))
	for range rng.IntN(10) {
		r.Cells = append(r.Cells, c)
		c, _ = s.Beside(max(c, 0), rng.IntN(3)-1, rng.IntN(3)-1)
	}
	if rng.IntN(10) == 0 {
		r.Cells = s.Houses()[rng.IntN(2*s.Size())]
	}
	return r
}

// rulesMetBy adds to a full grid's shape a few of a kind that it meets, and perhaps one that it does not.
func rulesMetBy(rng *rand.Rand, full engine.Puzzle, kind *engine.RuleKind) *engine.Shape {
	shape, want := full.Shape(), 1+rng.IntN(6)
	for range 2000 {
		r := walkedRule(rng, shape, kind)
		if len(shape.Rules()) == want || shape.Check(r) != nil {
			continue
		}
		more, err := shape.WithRules(append(shape.Rules(), r)...)
		if err != nil {
			continue
		}
		if meets(more, full.Givens()) || rng.IntN(300) == 0 {
			shape = more
		}
	}
	return shape
}

// The plain count knows rules only by their narrowing, which other tests hold against their meanings.
func TestTryingAndLearningEachFindWhatAPlainCountDoes(t *testing.T) {
	t.Parallel()
	const limit = 300
	onlyTrying, onlyLearning := general.Pace{HeadStart: math.MaxInt}, general.Pace{Learning: 40}
	six := variants.Kind{Size: 6, Variant: variants.Classic}
	rounds, all := 12, 0
	if testing.Short() {
		rounds = 1
	}
	for _, kind := range rules.All {
		rng := rand.New(rand.NewPCG(2, uint64(len(kind.ID))))
		for range rounds {
			full, err := generator.Fill(t.Context(), six, engine.Seed(rng.Uint64()), nil)
			if err != nil {
				t.Fatal(err)
			}
			shape, givens := rulesMetBy(rng, full, kind), make(engine.Grid, 36)
			for _, c := range rng.Perm(36)[:max(4, 8-len(shape.Rules()))] {
				givens[c] = full.Givens()[c]
			}
			want := engine.CountPlainly(engine.Unchecked(shape, givens), limit)
			for _, pace := range []general.Pace{onlyTrying, onlyLearning} {
				found, _, err := engine.AnySolutions(engine.Unchecked(shape, givens), t.Context(), limit, pace)
				isWrong := func(g engine.Grid) bool { return !meets(shape, g) }
				if err != nil || len(found) != want || slices.ContainsFunc(found, isWrong) {
					t.Fatalf("%v with %v at %+v: %d solutions, want %d", shape.Rules(), givens, pace, len(found), want)
				}
			}
			all += want
		}
	}
	if all == 0 {
		t.Error("no puzzle had a solution")
	}
}

func meets(s *engine.Shape, full engine.Grid) bool {
	return engine.CountPlainly(engine.Unchecked(s, full), 1) == 1
}

// A search that does not learn takes from seconds to minutes for these.
func TestSparsePuzzlesTakeLittleWork(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		size   int
		rules  []engine.Rule
		givens map[engine.Cell]engine.Digit
		want   error
	}{
		"four givens": {9, []engine.Rule{{Kind: rules.NonConsecutive}},
			map[engine.Cell]engine.Digit{8: 4, 15: 8, 32: 4, 63: 8}, engine.ErrSeveralSolutions},
		"empty": {16, []engine.Rule{{Kind: rules.FallingDiagonal}, {Kind: rules.RisingDiagonal}},
			nil, engine.ErrSeveralSolutions},
		"contradictory": {16, []engine.Rule{{Kind: rules.RegionSum, Cells: []engine.Cell{76, 60}}},
			nil, engine.ErrNoSolution},
	} {
		shape, err := engine.NewShape(test.size, nil, test.rules...)
		if err != nil {
			t.Fatal(err)
		}
		givens := make(engine.Grid, shape.Area())
		for c, d := range test.givens {
			givens[c] = d
		}
		if _, err := engine.Unchecked(shape, givens).Solve(worklimit.With(t.Context(), 2000)); !errors.Is(err, test.want) {
			t.Errorf("%s: got %v, want %v", name, err, test.want)
		}
	}
}

func TestCagesThatContradictTheirRowsHaveNoSolution(t *testing.T) {
	t.Parallel()
	twoRows := slices.Collect(engine.Classic().Cells())[:18]
	shape, err := engine.NewShape(9, nil, engine.Rule{Kind: rules.Sum, Cells: twoRows, Value: 91})
	if err != nil {
		t.Fatal(err)
	}
	ctx := worklimit.With(t.Context(), 2)
	if _, err := engine.Unchecked(shape, make(engine.Grid, 81)).Solve(ctx); !errors.Is(err, engine.ErrNoSolution) {
		t.Errorf("got %v, so that takes a long search", err)
	}
}
