package classic

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestVectorsAndPortableCodeGiveTheSameResults(t *testing.T) {
	if !hasLanes {
		t.Skip("this processor lacks AVX-512")
	}
	rng, byCount := rand.New(rand.NewPCG(3, 4)), [3]int{}
	for range 3000 {
		proper, err := Generate(t.Context(), rng, 25+rng.IntN(10), false)
		if err != nil {
			t.Fatal(err)
		}
		for _, givens := range []Grid{proper, sprinkled(rng, proper, 1+rng.IntN(3)), sprinkled(rng, Grid{}, 35)} {
			got, want := make([]Grid, 2), make([]Grid, 2)
			count, _ := Solve(t.Context(), &givens, got)
			wanted, _ := solvePortably(t.Context(), &givens, want)
			if !slices.Equal(got[:count], want[:wanted]) {
				t.Fatalf("%v gives %v, want %v", givens, got[:count], want[:wanted])
			}
			if _, ok := solveInLanes(&givens, &got[0]); ok || count > 1 {
				byCount[count]++
			}
		}
	}
	if slices.Min(byCount[:]) < 500 || byCount[1] < 3000 {
		t.Errorf("the vectors met only %v puzzles with no, one and more solutions", byCount)
	}
}
