package board_test

import (
	"fmt"
	"strings"
	"testing"

	"tvsudoku/engine"
	"tvsudoku/osd/ui/uitest"
	"tvsudoku/osd/view"
)

func TestKeysOnTheBoard(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		keys   string
		cursor engine.Cell
		cell   view.Cell // at the cursor
	}{
		{"", uitest.Centre, view.Cell{}},
		{"up*9 left*9", 0, view.Cell{Digit: 5, Tone: view.Given}},
		{"down*9 +right*9 3", 80, view.Cell{Digit: 9, Tone: view.Given}},
		{"5", uitest.Centre, view.Cell{Digit: 5}},
		{"5 0", uitest.Centre, view.Cell{}},
		{"5 erase", uitest.Centre, view.Cell{}},
		{"4", uitest.Centre, view.Cell{Digit: 4, Tone: view.Incorrect, Incorrect: true}},
		{"4 red", uitest.Centre, view.Cell{Digit: 4, Tone: view.Marked, Incorrect: true, Marked: true}},
		{"text:r", uitest.Centre, view.Cell{Tone: view.Marked, Marked: true}},
		{"right red", 41, view.Cell{Digit: 3, Tone: view.Given, Marked: true}},
		{"right*2 7", 42, view.Cell{Digit: 7, Tone: view.Ambiguous}},
		{"right*2 5 left*2", uitest.Centre, view.Cell{Tone: view.Incorrect, Incorrect: true}},
		{"5 5 up green", uitest.Centre, view.Cell{}},
		{"5 red green green up yellow", uitest.Centre, view.Cell{Digit: 5}},
		{"4 green 5 yellow", uitest.Centre, view.Cell{Digit: 5}},
		{"blue 7", 59, view.Cell{}},
		{"right*2 blue 8 blue 8", 42, view.Cell{Digit: 7, Tone: view.Ambiguous}},
		{"5 red menu 9", uitest.Centre, view.Cell{Tone: view.Marked, Marked: true}},
		{"5 up blue 9 blue 4", uitest.Centre, view.Cell{Digit: 5}},
		{"ok ok", uitest.Centre, view.Cell{Digit: 5}},
		{"4 ok down*2 left ok", uitest.Centre, view.Cell{}},
		{"ok 5", uitest.Centre, view.Cell{Digit: 5}},
	} {
		p := uitest.New(t, uitest.Puzzle).Press(c.keys)
		board := p.View().Board
		uitest.Expect(t, c.keys+": cursor", board.Cursor, c.cursor)
		uitest.Expect(t, c.keys+": cell", board.Cells[c.cursor], c.cell)
		uitest.Expect(t, c.keys+": title", p.Title(), "Sudoku")
	}
}

func TestSettingsShapeTheBoard(t *testing.T) {
	t.Parallel()
	p := uitest.New(t, uitest.Puzzle).Write("setup.toml", `mark_errors = no
mark_ambiguous = no
show_possibles_digits = yes
clear_marks_on_reset = yes
key_green = reset`)
	cells := p.Press("4 right*2 7").View().Board.Cells
	uitest.Expect(t, "wrong number", cells[uitest.Centre], view.Cell{Digit: 4})
	uitest.Expect(t, "ambiguous number", cells[42], view.Cell{Digit: 7})
	uitest.Expect(t, "possible numbers", cells[2].Possible, engine.DigitSet(0).With(1).With(2).With(4))
	uitest.Expect(t, "colour bar", p.View().Keys, [4]string{"Mark", "Reset", "Redo", "Menu"})
	uitest.Expect(t, "mark after reset", p.Press("red green").View().Board.Cells[42].Marked, false)
}

func TestHoweverTheLastNumberComes(t *testing.T) {
	t.Parallel()
	for _, keys := range []string{"5", "ok ok", "blue 8", "5 up green yellow", "5 up 0 green"} {
		uitest.Expect(t, keys, uitest.New(t, uitest.Almost).Press(keys).Title(), "Congratulations!")
	}
	uitest.Expect(t, "a wrong one", uitest.New(t, uitest.Almost).Press("4").Title(), "Sudoku")
	for _, key := range []string{"up", "3", "back", "red", "text:q"} {
		p := uitest.New(t, uitest.Almost).Press("5 " + key)
		uitest.Expect(t, key+" dismisses", fmt.Sprint(p.Title(), p.Numbers(), p.Done()), fmt.Sprint("Solved", uitest.Solution, false))
	}
	uitest.Expect(t, "empty cells after OK", strings.Count(uitest.New(t, uitest.Almost).Press("5 ok").Numbers(), "."), 81-36)
}

func TestOKAgainAndAgainOnAGivenDoesNoHarm(t *testing.T) {
	t.Parallel()
	uitest.Expect(t, "centre", uitest.New(t, uitest.Puzzle).Press("5 right ok*9").Numbers()[uitest.Centre], '5')
}
