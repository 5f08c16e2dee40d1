package engine

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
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

// Plain trying knows rules only by their narrowing, which other tests hold against their meanings.
func TestLearningFindsTheSolutionsThatPlainTryingDoes(t *testing.T) {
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
			plain := newSearch(t.Context(), shape)
			open, ok := plain.start(givens, 300)
			if !ok {
				continue
			}
			plain.budget = math.MaxInt
			plain.descend(slices.Clone(open))
			learning := newSearch(t.Context(), shape)
			learning.limit = plain.limit
			learning.learn(open)
			isWrong := func(g Grid) bool { return !meets(t, shape, g) }
			if len(learning.found) != len(plain.found) || slices.ContainsFunc(learning.found, isWrong) {
				t.Fatalf("%v with %v: %d solutions, want %d", shape.rules, givens, len(learning.found), len(plain.found))
			}
			all += len(plain.found)
		}
	}
	if all == 0 {
		t.Error("no puzzle had a solution")
	}
}

func meets(t *testing.T, s *Shape, full Grid) bool {
	_, ok := newSearch(t.Context(), s).start(full, 1)
	return ok
}
