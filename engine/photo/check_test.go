package photo

import (
	"slices"
	"testing"

	"tvsudoku/engine"
)

const wikipedia = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"

// clearOdds returns that of a puzzle whose every cell is beyond doubt.
func clearOdds() (s gridOdds, givens engine.Grid) {
	s, givens = make(gridOdds, 81), make(engine.Grid, 81)
	for c, char := range wikipedia {
		if char == '.' {
			s[c].written[engine.Empty] = 1
			continue
		}
		givens[c] = engine.Digit(char - '0')
		s[c].printed[givens[c]] = 1
	}
	return s, givens
}

func TestSudokuChecksTheReading(t *testing.T) {
	type chances = [10]float64
	for name, c := range map[string]struct {
		seen     map[engine.Cell]cellOdds
		written  engine.Digit // in cell 2, whose solution is 4
		doubtful []engine.Cell
	}{
		"a near miss is mended":       {seen: map[engine.Cell]cellOdds{0: {printed: chances{6: 0.8, 5: 0.2}}}},
		"two are":                     {seen: map[engine.Cell]cellOdds{0: {printed: chances{6: 0.7, 5: 0.3}}, 1: {printed: chances{8: 0.7, 3: 0.3}}}},
		"a far-fetched one is shown":  {seen: map[engine.Cell]cellOdds{0: {printed: chances{6: 1, 5: 1e-5}}}, doubtful: []engine.Cell{0}},
		"a speck is no given":         {seen: map[engine.Cell]cellOdds{2: {printed: chances{1: 0.6}, written: chances{0: 0.4}}}},
		"a scrawl is given its due":   {seen: map[engine.Cell]cellOdds{2: {written: chances{9: 0.6, 4: 0.4}}}, written: 4},
		"a clear mistake stays":       {seen: map[engine.Cell]cellOdds{2: {written: chances{9: 0.9999, 4: 0.0001}}}, written: 9},
		"an unclear one is asked for": {seen: map[engine.Cell]cellOdds{2: {written: chances{9: 0.99, 4: 0.01}}}, written: 9, doubtful: []engine.Cell{2}},
	} {
		seen, givens := clearOdds()
		for cell, o := range c.seen {
			seen[cell] = o
		}
		got, err := check(t.Context(), engine.Classic(), seen, nil)
		if err != nil || !slices.Equal(got.givens, givens) || got.written[2] != c.written || !slices.Equal(got.doubtful, c.doubtful) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestAPuzzleCopiedByHandHasGivens(t *testing.T) {
	seen, givens := clearOdds()
	var all []engine.Cell
	for c := range givens {
		all = append(all, engine.Cell(c))
	}
	got, _ := check(t.Context(), engine.Classic(), seen.withWritten(all), nil)
	if !slices.Equal(got.givens, givens) || got.doubtful != nil {
		t.Errorf("got %+v", got)
	}
}

func TestReadingsComeOnceEachAndTheLikeliestFirst(t *testing.T) {
	seen := gridOdds{{printed: [10]float64{1: 0.5, 2: 0.3, 3: 0.2}}, {printed: [10]float64{4: 0.9, 5: 0.1}}, {printed: [10]float64{6: 0.6, 7: 0.4}}}
	found, last := map[[3]engine.Digit]bool{}, 1.0
	for givens, chance := range seen.readings() {
		if found[[3]engine.Digit(givens)] || chance > last*1.000001 {
			t.Errorf("%v comes again or too late", givens)
		}
		found[[3]engine.Digit(givens)], last = true, chance
	}
	if len(found) != 3*2*2 {
		t.Errorf("got %d readings", len(found))
	}
}
