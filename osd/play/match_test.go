package play_test

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"tvsudoku/osd/ui/uitest"
	"tvsudoku/osd/view"
)

func TestClock(t *testing.T) {
	t.Parallel()
	for keys, want := range map[string]string{
		"65s":                 "1:05",
		"3s blue 1m back 2s":  "0:05",
		"ok 3s":               "0:03",
		"1h up 1s":            "5:01",
		"7s 5 up 1m right 1m": "0:07",
	} {
		uitest.Expect(t, keys, uitest.New(t, uitest.Almost).Press(keys).View().Panel.Corner, want)
	}
	uitest.Expect(t, "wake when long idle", uitest.New(t, uitest.Puzzle).Press("1h").Wake(), time.Time{})
}

func TestWhenTheGameIsWritten(t *testing.T) {
	t.Parallel()
	for keys, want := range map[string]int{
		"1h":                         0,
		"5 900ms":                    0,
		"5 400ms 4 400ms 3 400ms":    1,
		"5 1h":                       1,
		"up 900ms up 900ms up 900ms": 0,
		"up 900ms up 1s":             1,
		"5 600ms up 600ms":           1,
		"5 back":                     1,
		"5 blue 3 power":             1,
	} {
		uitest.Expect(t, keys, len(uitest.New(t, uitest.Puzzle).Press(keys).Saves), want)
	}
	last := uitest.New(t, uitest.Puzzle).Press("5 3s up back").Saves[1]
	uitest.Expect(t, "last write", fmt.Sprint(last.Cursors[0], last.Elapsed, last.Game.Entry(uitest.Centre).Digit), "31 3s 5")
}

func TestAFailingDiskIsToldOnceAndPlayGoesOn(t *testing.T) {
	t.Parallel()
	p := uitest.New(t, uitest.Puzzle)
	p.SaveErr = errors.New("disk full")
	p.Press("4 2s 5 15s").ExpectText("disk full")
	uitest.Expect(t, "writes and warnings", fmt.Sprint(len(p.Saves), len(p.Warnings)), "3 1")
	p.SaveErr = nil
	uitest.Expect(t, "problems after a good write", len(p.Press("10s").View().Panel.Cards), 0)
}

func TestTheNextPuzzleIsReadyAndTheSameAsIfItWereNot(t *testing.T) {
	t.Parallel()
	p := uitest.New(t, "")
	p.Ahead = true
	p.Press("blue ok").Write("setup.toml", "givens_count = 40")
	p.Hold = true
	want := uitest.New(t, "").Press("blue ok").Write("setup.toml", "givens_count = 40").Press("blue ok")
	uitest.Expect(t, "puzzle, without any job running", p.Press("blue ok").Numbers(), want.Numbers())
}

func TestHelpCountsOnceForAPosition(t *testing.T) {
	t.Parallel()
	uitest.New(t, uitest.Almost).Press("right run:reveal left 5").ExpectText("Hints: 0")
	uitest.New(t, uitest.Almost).Press("info back info back run:check 5").ExpectText("Hints: 1")
	uitest.New(t, uitest.Almost).Write("setup.toml", "key_green = hint").Press("green*4").ExpectText("Hints: 1")
}

func TestTidyingSparesOnlyANoteThatWasMadeImpossible(t *testing.T) {
	t.Parallel()
	p := uitest.New(t, uitest.Puzzle).Press("right*2 run:corner-notes 4 5 run:corner-notes left*2 5")
	uitest.Expect(t, "corners", p.View().Board.Cells[42].Corners, uitest.Digits(4))
	uitest.Expect(t, "after Undo", p.Press("green").View().Board.Cells[42].Corners, uitest.Digits(4, 5))
}

func TestClearingColoursKeepsNotes(t *testing.T) {
	t.Parallel()
	p := uitest.New(t, uitest.Puzzle).Press("right run:colour-cells 1 right run:notes 5 run:colour-notes 5 run:clear-colours")
	cells := p.View().Board.Cells
	uitest.Expect(t, "given", cells[41], view.Cell{Digit: 3, Tone: view.Given})
	uitest.Expect(t, "notes", cells[42], view.Cell{Notes: uitest.Digits(5)})
}

func TestShowMistakesTellsAPossibleButWrongNumberAndCountsIt(t *testing.T) {
	t.Parallel()
	p := uitest.New(t, uitest.Puzzle).Press("right*2 9")
	uitest.Expect(t, "off", p.View().Board.Cells[42].Incorrect, false)
	p.Press("0").Write("setup.toml", "show_mistakes = yes")
	uitest.Expect(t, "right", p.Press("7").View().Board.Cells[42].Incorrect, false)
	uitest.Expect(t, "wrong", p.Press("9").View().Board.Cells[42].Incorrect, true)
	p.ExpectText("This number is wrong")
	uitest.Expect(t, "hints", p.Press("2s").Saves[0].Hints, 1)
}

func TestResetRestartsTheClockAndUndoBringsItBack(t *testing.T) {
	t.Parallel()
	for keys, want := range map[string]string{
		"1m blue 9 2s":                                      "0:02",
		"4 1m blue 9 2s":                                    "0:02",
		"4 1m blue 9 2s green":                              "1:02",
		"4 1m blue 9 2s 4 green":                            "0:02",
		"4 1m blue 9 4 9s blue 9 green":                     "0:09",
		"4 1m blue 9 4 9s blue 9 green*3":                   "1:09",
		"blue 9 4 1m green blue 9 yellow":                   "1:00",
		"4 1m run:checkpoint blue 9 2s run:to-checkpoint":   "1:02",
		"4 1m blue 9 4 run:checkpoint 2s run:to-checkpoint": "0:02",
		"1m 5 back blue 9 2s":                               "0:02",
		"1m 5 back blue 9 2s green back 9s":                 "1:02",
	} {
		uitest.Expect(t, keys, uitest.New(t, uitest.Almost).Press(keys).View().Panel.Corner, want)
	}
	p := uitest.New(t, uitest.Almost).Press("4 1m blue 9 2s").Restart("")
	uitest.Expect(t, "after a restart", p.Press("green").View().Panel.Corner, "1:01")
	p.Press("5 back blue 9 green back run:statistics").ExpectText("1 solved in all")
}
