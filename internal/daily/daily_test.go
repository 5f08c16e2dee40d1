package daily

import (
	"testing"
	"time"

	"tvsudoku/engine/logic"
)

func TestADateIsThatOfTheWallClock(t *testing.T) {
	for _, hours := range []int{-12, 0, 14} {
		for _, hour := range []int{0, 23} {
			at := time.Date(1969, 12, 31, hour, 30, 0, 0, time.FixedZone("", hours*3600))
			if got := At(at); got != -1 || got.String() != "1969-12-31" || got.Weekday() != 2 {
				t.Errorf("%v is %v", at, got)
			}
		}
	}
}

func TestStreaks(t *testing.T) {
	const today = 10
	for _, c := range []struct {
		played           []Date
		present, longest int
	}{
		{nil, 0, 0},
		{[]Date{10, 10}, 1, 1},
		{[]Date{8, 9}, 2, 2},
		{[]Date{7, 8}, 0, 2},
		{[]Date{10, 1, 2, 3, 9}, 2, 3},
		{[]Date{9, 10, 11}, 2, 3}, // the clock was once ahead
	} {
		present, longest := Log{Played: c.played}.Streaks(today)
		if present != c.present || longest != c.longest {
			t.Errorf("%d gave %d and %d", c.played, present, longest)
		}
	}
}

func TestADaysPuzzleHasItsLevel(t *testing.T) {
	for _, level := range Levels() {
		record, err := Record(t.Context(), 20000, level)
		got, levelErr := logic.LevelOf(t.Context(), record.Game.Puzzle())
		if got != level || err != nil || levelErr != nil {
			t.Errorf("%s is %s: %v, %v", level, got, err, levelErr)
		}
	}
}
