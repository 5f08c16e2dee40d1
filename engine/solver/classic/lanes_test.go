package classic

import (
	"math/rand/v2"
	"slices"
	"testing"

	"tvsudoku/engine/digit"
	"tvsudoku/engine/testsets"
)

func TestVectorsAndPortableCodeGiveTheSameResults(t *testing.T) {
	for _, k := range kernels {
		t.Run(k.name, func(t *testing.T) {
			if !k.available {
				t.Skip("this processor lacks it")
			}
			rng, byCount := rand.New(rand.NewPCG(3, 4)), [3]int{}
			for range 3000 {
				proper, err := Generate(t.Context(), rng, 25+rng.IntN(10), false)
				if err != nil {
					t.Fatal(err)
				}
				for _, givens := range []Grid{proper, sprinkled(rng, proper, 1+rng.IntN(3)), sprinkled(rng, Grid{}, rng.IntN(45))} {
					var got Grid
					count, ok := k.solve(&givens, &got)
					want := make([]Grid, 2)
					wanted, _ := solvePortably(t.Context(), &givens, want)
					if ok && (count != wanted || count == 1 && got != want[0]) {
						t.Fatalf("%v has %d solutions such as %v, want %v", givens, count, got, want[:wanted])
					}
					if ok {
						byCount[count]++
					}
				}
			}
			if slices.Min(byCount[:]) < 500 || byCount[1] < 3000 {
				t.Errorf("the vectors met only %v puzzles with no, one and more solutions", byCount)
			}
		})
	}
}

func BenchmarkKernels(b *testing.B) {
	for _, set := range []string{"rated", "17-clue", "top1465", "hardest"} {
		var puzzles []Grid
		for _, line := range testsets.Lines(b, set+".txt") {
			var g Grid
			for c := range g {
				g[c] = digit.Digit(max(line[c], '0') - '0')
			}
			puzzles = append(puzzles, g)
		}
		solutions := make([]Grid, 2)
		measure := func(name string, solve func(*Grid)) {
			b.Run(set+"/"+name, func(b *testing.B) {
				for i := range b.N {
					solve(&puzzles[i*7919%len(puzzles)])
				}
			})
		}
		measure("portable", func(g *Grid) { solvePortably(b.Context(), g, solutions) })
		for _, k := range kernels {
			if k.available {
				measure(k.name, func(g *Grid) { k.solve(g, &solutions[0]) })
			}
		}
	}
}
