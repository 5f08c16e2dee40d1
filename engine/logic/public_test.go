package logic

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"tvsudoku/engine"
	"tvsudoku/engine/testsets"
)

func puzzleOf(t testing.TB, line string) engine.Puzzle {
	grid := make(engine.Grid, 81)
	for c, char := range strings.ReplaceAll(line, "+", "")[:81] {
		if char != '.' {
			grid[c] = engine.Digit(char - '0')
		}
	}
	p, err := engine.NewPuzzle(engine.Classic(), grid)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// ranks gives equal values the mean of their places.
func ranks(values []Rating) []float64 {
	sorted, result := slices.Sorted(slices.Values(values)), make([]float64, len(values))
	for i, v := range values {
		first, _ := slices.BinarySearch(sorted, v)
		behind, _ := slices.BinarySearch(sorted, v+1)
		result[i] = float64(first+behind-len(values)) / 2
	}
	return result
}

func TestRatingsAgreeWithSudokuExplainer(t *testing.T) {
	t.Parallel()
	lines := testsets.Lines(t, "rated.txt")
	var ours, theirs []Rating
	sameLevel := 0
	for _, line := range lines {
		p, text := puzzleOf(t, line), line[82:]
		steps, err := Explain(t.Context(), p)
		checkSteps(t, p, steps, err)
		got := Hardest(steps).Rating
		if LevelUpTo(t.Context(), p, engine.Expert) != got.Level() {
			t.Errorf("%s: rated %v, but its level is %v", line, got, LevelUpTo(t.Context(), p, engine.Expert))
		}
		number, err := strconv.ParseFloat(text, 64)
		want := Rating(math.Round(10 * number))
		inRange := text == "<1.5" && got < 15 || text == "1.5-2.3" && got >= 15 && got <= 23
		if err == nil && got.Level() == want.Level() || inRange {
			sameLevel++
		}
		if err == nil {
			ours = append(ours, got)
			theirs = append(theirs, want)
		}
		if Hardest(steps).Technique == Trial {
			t.Errorf("%s needs a trial", line)
		}
	}
	var both, a, b float64
	theirRanks := ranks(theirs)
	for i, x := range ranks(ours) {
		y := theirRanks[i]
		both += x * y
		a += x * x
		b += y * y
	}
	correlation, share := both/math.Sqrt(a*b), float64(sameLevel)/float64(len(lines))
	t.Logf("rank correlation %.3f, same level %.1f%%", correlation, 100*share)
	if correlation < 0.99 || share < 0.98 {
		t.Error("that is too little")
	}
}
