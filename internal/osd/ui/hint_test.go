package ui_test

import (
	"fmt"
	"strings"
	"testing"

	"tvsudoku/engine"
	"tvsudoku/internal/osd/uitest"
	"tvsudoku/internal/osd/view"
)

func digits(list ...engine.Digit) (set engine.DigitSet) {
	for _, d := range list {
		set = set.With(d)
	}
	return set
}

// Cell 42, two right of the centre, can take 5, 7 or 9; its solution is 7.
func TestNotes(t *testing.T) {
	for keys, want := range map[string]engine.DigitSet{
		"run:notes right*2 5 7 9 7":                       digits(5, 9),
		"run:notes right*2 4":                             digits(4),
		"run:notes right*2 4 4":                           0,
		"run:notes right*2 4 run:fill-notes":              digits(5, 7, 9),
		"run:notes right*2 ok ok down left ok":            digits(5, 7),
		"run:notes right*2 5 7 0":                         0,
		"run:fill-notes":                                  digits(5, 7, 9),
		"run:fill-notes 5":                                digits(7, 9),
		"run:fill-notes 5 green":                          digits(5, 7, 9),
		"run:fill-notes 5 up down 9":                      digits(5, 7),
		"5 run:fill-notes 0":                              digits(5, 7, 9),
		"run:fill-notes right*2 7 0":                      digits(5, 7, 9),
		"run:fill-notes green":                            0,
		"run:fill-notes run:reset":                        0,
		"run:fill-notes blue 3 ok blue 1 blue 2 1":        digits(5, 7, 9),
		"run:checkpoint run:fill-notes run:to-checkpoint": 0,
	} {
		expect(t, keys, uitest.New(t, puzzle).Press(keys).View().Board.Cells[42].Notes, want)
	}
}

func TestTheAidsCanBeSwitchedOff(t *testing.T) {
	p := uitest.New(t, puzzle).Press("run:fill-notes 5")
	look := func() string {
		v := p.View()
		notes := v.Board.Cells[42].Notes.Len()
		left := v.Panel.Buttons[1][1].Detail
		cursor := p.Press("up*5").View().Board.Cursor
		return fmt.Sprint(v.Board.Highlight, notes, "|", left, "|", v.Panel.Corner, "|", cursor)
	}
	expect(t, "on", look(), "5 2|5 left|0:00|4")
	const opposites = "tidy_notes = no\nhighlight_number = no\nshow_counts = no\nshow_clock = no\nwrap_cursor = yes"
	p.Press("down*4").Write("setup.toml", opposites)
	expect(t, "off", look(), "0 3|||76")
}

func TestAHintComesInThreePressesAndIsOneStep(t *testing.T) {
	p := uitest.New(t, puzzle)
	expectText(t, p.Press("ok info"), "Look at box 2.")
	expect(t, "cards at first", len(p.View().Panel.Cards), 1)
	expectText(t, p.Press("info"), "Hidden single")
	expect(t, "nothing is given away", p.View().Board.Cells[5].Roles, view.Cell{}.Roles)
	expectText(t, p.Press("info info"), "Put 8 in r1c6.")
	board := p.View().Board
	drawn := fmt.Sprint(board.Cells[5].Roles[view.PlacedRole], len(board.Houses), board.Cells[0].Dim)
	expect(t, "drawn", drawn, fmt.Sprint(digits(8), 1, true))
	expect(t, "applied", numbers(p.Press("ok"))[5], '8')
	expect(t, "undone", numbers(p.Press("green")), puzzle)
}

func TestHintsLeadToTheEndAtEveryLevel(t *testing.T) {
	for _, level := range []string{"Easy", "Medium", "Hard", "Expert", "Extreme"} {
		for _, tidy := range []bool{true, false} {
			settings := fmt.Sprintf("level = %s\nkey_red = hint\ntidy_notes = %v", level, tidy)
			p := uitest.New(t, puzzle).Write("setup.toml", settings).Press("blue 1")
			expectText(t, p, level+" · 36 givens")
			hints := 0
			for ; title(p) == "Sudoku" && hints < 200; hints++ {
				p.Press("red*3 pagedown ok")
			}
			expectText(t, p, fmt.Sprintf("- best time %s · Hints: %d", level, hints))
		}
	}
}

func TestAHintFirstPointsOutAMistake(t *testing.T) {
	p := uitest.New(t, puzzle)
	expectText(t, p.Press("right*2 9 up info"), "The number in r5c7 is wrong")
	expect(t, "the cell's row and column", fmt.Sprint(*p.View().Board.Labels), "{[4] [6]}")
	expect(t, "mended", numbers(p.Press("ok")), puzzle)
	expectText(t, uitest.New(t, puzzle[:27]+strings.Repeat(".", 54)).Press("info"), "several solutions")
}

func TestHelpWithTheSolution(t *testing.T) {
	const slip = "5 right*2 9 right 2 up*2 left 5 " // right, wrong, wrong, right
	for keys, want := range map[string]string{
		slip + "run:before-mistake":                          "4..853..1",
		slip + "run:before-mistake yellow":                   "4..8539.1",
		slip + "run:check ok":                                "4..853..1",
		"right*2 9 run:reveal":                               "4..8.37.1",
		"run:solution":                                       "426853791",
		"run:solution ok":                                    "4..8.3..1",
		"5 run:checkpoint 4 right*2 9 run:to-checkpoint":     "4..853..1",
		"5 run:checkpoint right*2 9 run:to-checkpoint green": "4..8539.1",
	} {
		expect(t, keys, numbers(uitest.New(t, puzzle).Press(keys))[36:45], want)
	}
	expectText(t, uitest.New(t, puzzle).Press(slip+"run:check"), "Wrong numbers: 2")
	expectText(t, uitest.New(t, puzzle).Press("5 run:check"), "All your numbers are right")
	loadedWrong := uitest.New(t, puzzle+":531"+puzzle[3:])
	expect(t, "a mistake older than the history", numbers(loadedWrong.Press("run:before-mistake")), puzzle)
}

func TestTheLevelWinsOverTheGivens(t *testing.T) {
	p := uitest.New(t, puzzle).Write("setup.toml", "level = medium\ngivens_count = 80").Press("blue 1")
	expectText(t, p, fmt.Sprintf("Medium · %d givens", givens(p)))
	expectText(t, p, "For the level's sake")
}

func TestHelpCountsOnceForAPosition(t *testing.T) {
	expectText(t, uitest.New(t, almost).Press("right run:reveal left 5"), "Hints: 0")
	expectText(t, uitest.New(t, almost).Press("info back info back run:check 5"), "Hints: 1")
	expectText(t, uitest.New(t, almost).Write("setup.toml", "key_green = hint").Press("green*4"), "Hints: 1")
}
