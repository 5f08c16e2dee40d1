package classic

import (
	"math/rand/v2"
	"testing"
)

func TestVectorsAndPortableCodeSurveyAlike(t *testing.T) {
	rng, seen := rand.New(rand.NewPCG(5, 6)), map[uint32]bool{}
	sparse := func() (bands [3]band) {
		for in := range bands {
			bands[in] = rng.Uint32() & rng.Uint32() & rng.Uint32() & wholeBand
		}
		return bands
	}
	for range 20_000 {
		b := board{pairs: sparse()}
		for in := range b.unsolved {
			b.unsolved[in] = wholeBand &^ (1 << rng.IntN(32)) &^ (1 << rng.IntN(32))
		}
		for d := range b.planes {
			b.planes[d] = plane{sparse(), sparse()}
		}
		stale := staleInVectors(&b)
		if want := stalePortably(&b); stale != want {
			t.Fatalf("%v has the stale planes %09b, want %09b", b, stale, want)
		}
		seen[stale] = true
		var got, want tally
		tallyInVectors(&b, &got)
		tallyPortably(&b, &want)
		got.once[3], got.twice[3], got.thrice[3] = 0, 0, 0
		if got != want {
			t.Fatalf("%v has the tally %v, want %v", b, got, want)
		}
	}
	if len(seen) < 1<<digits {
		t.Errorf("met only %d sets of stale planes", len(seen))
	}
}
