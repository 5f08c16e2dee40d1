package engine

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"tvsudoku/engine/solver/general"
	"tvsudoku/engine/worklimit"
)

// walkedRule returns a random rule along a walk or a house, which the shape may not take.
func walkedRule(rng *rand.Rand, s *Shape, kind RuleKind) Rule {
	r := Rule{Kind: kind, Value: int64(rng.IntN(2) * rng.IntN([]int{4, 3 * s.size, 50}[rng.IntN(3)]))}
	for range rng.IntN(2) * rng.IntN(5) {
		r.Values = append(r.Values, rng.Int64N(int64(s.size+1)))
	}
	c := Cell(rng.IntN(s.Area()))
	for range rng.IntN(10) {
		r.Cells = append(r.Cells, c)
		c, _ = s.Beside(max(c, 0), rng.IntN(3)-1, rng.IntN(3)-1)
	}
	if rng.IntN(10) == 0 {
		r.Cells = s.houses[rng.IntN(2*s.size)].Cells
	}
	return r
}

// rulesMetBy adds to a full grid's shape a few of a kind that it meets, and perhaps one that it does not.
func rulesMetBy(t *testing.T, rng *rand.Rand, full Puzzle, kind RuleKind) *Shape {
	shape, want := full.shape, 1+rng.IntN(6)
	for range 2000 {
		r := walkedRule(rng, shape, kind)
		if len(shape.rules) == want || shape.Check(r) != nil {
			continue
		}
		more, err := NewShape(shape.size, nil, append(shape.Rules(), r)...)
		if err != nil {
			continue
		}
		if meets(t, more, full.givens) || rng.IntN(300) == 0 {
			shape = more
		}
	}
	return shape
}

// The filler knows rules only by their narrowing, which other tests hold against their meanings.
func TestTryingAndLearningEachFindWhatTheFillerDoes(t *testing.T) {
	const limit = 300
	onlyTrying, onlyLearning := general.Pace{HeadStart: math.MaxInt}, general.Pace{Learning: 40}
	rounds, all := 12, 0
	if testing.Short() {
		rounds = 1
	}
	for _, kind := range RegisteredKinds() {
		rng := rand.New(rand.NewPCG(2, uint64(len(kind))))
		for range rounds {
			full, err := Kind{Size: 6, Variant: Standard}.Fill(t.Context(), Seed(rng.Uint64()), nil)
			if err != nil {
				t.Fatal(err)
			}
			shape, givens := rulesMetBy(t, rng, full, kind), make(Grid, 36)
			for _, c := range rng.Perm(36)[:max(4, 8-len(shape.rules))] {
				givens[c] = full.givens[c]
			}
			want := countPlainly(t, Puzzle{shape, givens}, limit)
			for _, pace := range []general.Pace{onlyTrying, onlyLearning} {
				found, _, err := Puzzle{shape, givens}.anySolutions(t.Context(), limit, pace)
				isWrong := func(g Grid) bool { return !meets(t, shape, g) }
				if err != nil || len(found) != want || slices.ContainsFunc(found, isWrong) {
					t.Fatalf("%v with %v at %+v: %d solutions, want %d", shape.rules, givens, pace, len(found), want)
				}
			}
			all += want
		}
	}
	if all == 0 {
		t.Error("no puzzle had a solution")
	}
}

func meets(t *testing.T, s *Shape, full Grid) bool { return countPlainly(t, Puzzle{s, full}, 1) == 1 }

// These took from seconds to minutes. The bound is on work, as the looks at the context count it.
func TestSparsePuzzlesAreNoCliffs(t *testing.T) {
	for name, test := range map[string]struct {
		size   int
		rules  []Rule
		givens map[Cell]Digit
		want   error
	}{
		"four givens":  {9, []Rule{{Kind: NonConsecutive}}, map[Cell]Digit{8: 4, 15: 8, 32: 4, 63: 8}, ErrSeveralSolutions},
		"empty":        {16, []Rule{{Kind: FallingDiagonal}, {Kind: RisingDiagonal}}, nil, ErrSeveralSolutions},
		"self-denying": {16, []Rule{{Kind: "region-sum", Cells: []Cell{76, 60}}}, nil, ErrNoSolution},
	} {
		shape, err := NewShape(test.size, nil, test.rules...)
		if err != nil {
			t.Fatal(err)
		}
		givens := make(Grid, shape.Area())
		for c, d := range test.givens {
			givens[c] = d
		}
		if _, err := (Puzzle{shape, givens}).Solve(worklimit.With(t.Context(), 2000)); !errors.Is(err, test.want) {
			t.Errorf("%s: got %v, want %v", name, err, test.want)
		}
	}
}
