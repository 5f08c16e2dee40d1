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

const someDay Date = 21000

func TestStreaks(t *testing.T) {
	const today = someDay + 10
	for _, c := range []struct {
		played           []Date // from someDay on
		present, longest int
	}{
		{nil, 0, 0},
		{[]Date{10, 10}, 1, 1},
		{[]Date{8, 9}, 2, 2},
		{[]Date{7, 8}, 0, 2},
		{[]Date{10, 1, 2, 3, 9}, 2, 3},
		{[]Date{9, 10, 11}, 2, 3}, // the clock was once ahead
	} {
		var log Log
		for _, day := range c.played {
			log.Played = append(log.Played, someDay+day)
		}
		present, longest := log.Streaks(today)
		if present != c.present || longest != c.longest {
			t.Errorf("%d gave %d and %d", c.played, present, longest)
		}
	}
}

func TestAClockThatIsNotSetRecordsNoDayAndBreaksNoStreak(t *testing.T) {
	for _, year := range []int{1970, 2000, 2023} {
		unset := Today(time.Date(year, 1, 2, 0, 0, 0, 0, time.UTC))
		var log Log
		log.MarkPlayed(someDay)
		log.MarkPlayed(someDay + 1)
		log.MarkPlayed(unset)
		log.MarkSolved(unset, logic.Easy)
		if streak, _ := log.Streaks(unset); streak != 2 || len(log.Played) != 2 || len(log.Puzzles) != 0 {
			t.Errorf("%d: the streak is %d in %+v", year, streak, log)
		}
		if streak, _ := log.Streaks(someDay + 4); streak != 0 {
			t.Errorf("%d: one game stands for two days", year)
		}
		log.MarkPlayed(someDay + 3)
		if streak, _ := log.Streaks(someDay + 3); streak != 4 {
			t.Errorf("%d: with the clock set again, the streak is %d", year, streak)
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
