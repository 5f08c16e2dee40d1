package ui_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"tvsudoku/engine"
	"tvsudoku/internal/osd/uitest"
	"tvsudoku/internal/osd/view"
)

const (
	puzzle   = uitest.Puzzle
	solution = uitest.Solution
	centre   = 40
	// almost lacks only the centre's 5.
	almost = puzzle + ":" + "5346789126721953481983425678597614234268.3791713924856961537284287419635345286179"
)

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// expectText looks for a text anywhere in the panel.
func expectText(t *testing.T, p *uitest.Player, want string) {
	t.Helper()
	if panel := uitest.Words(p.View().Panel); !strings.Contains(panel, want) {
		t.Errorf("the panel lacks %q: %s", want, panel)
	}
}

func title(p *uitest.Player) string { return p.View().Panel.Title }

func numbers(p *uitest.Player) string {
	var line []byte
	for _, c := range p.View().Board.Cells {
		line = append(line, ".123456789"[c.Digit])
	}
	return string(line)
}

func TestKeysOnTheBoard(t *testing.T) {
	for _, c := range []struct {
		keys   string
		cursor engine.Cell
		cell   view.Cell // at the cursor
	}{
		{"", centre, view.Cell{}},
		{"up*9 left*9", 0, view.Cell{Digit: 5, Tone: view.Given}},
		{"down*9 +right*9 3", 80, view.Cell{Digit: 9, Tone: view.Given}},
		{"5", centre, view.Cell{Digit: 5}},
		{"5 0", centre, view.Cell{}},
		{"5 erase", centre, view.Cell{}},
		{"4", centre, view.Cell{Digit: 4, Tone: view.Incorrect, Incorrect: true}},
		{"4 red", centre, view.Cell{Digit: 4, Tone: view.Marked, Incorrect: true, Marked: true}},
		{"text:r", centre, view.Cell{Tone: view.Marked, Marked: true}},
		{"right red", 41, view.Cell{Digit: 3, Tone: view.Given, Marked: true}},
		{"right*2 7", 42, view.Cell{Digit: 7, Tone: view.Ambiguous}},
		{"right*2 5 left*2", centre, view.Cell{Tone: view.Incorrect, Incorrect: true}},
		{"5 5 up green", centre, view.Cell{}},
		{"5 red green green up yellow", centre, view.Cell{Digit: 5}},
		{"4 green 5 yellow", centre, view.Cell{Digit: 5}},
		{"blue 7", 59, view.Cell{}},
		{"right*2 blue 8 blue 8", 42, view.Cell{Digit: 7, Tone: view.Ambiguous}},
		{"5 red menu 9", centre, view.Cell{Tone: view.Marked, Marked: true}},
		{"5 up blue 9 blue 4", centre, view.Cell{Digit: 5}},
		{"ok ok", centre, view.Cell{Digit: 5}},
		{"4 ok down*2 left ok", centre, view.Cell{}},
		{"ok 5", centre, view.Cell{Digit: 5}},
	} {
		p := uitest.New(t, puzzle).Press(c.keys)
		board := p.View().Board
		expect(t, c.keys+": cursor", board.Cursor, c.cursor)
		expect(t, c.keys+": cell", board.Cells[c.cursor], c.cell)
		expect(t, c.keys+": title", title(p), "Sudoku")
	}
}

func TestSettingsShapeTheBoard(t *testing.T) {
	p := uitest.New(t, puzzle).Write("setup.toml", `mark_errors = no
mark_ambiguous = no
show_possibles_digits = yes
clear_marks_on_reset = yes
key_green = reset`)
	cells := p.Press("4 right*2 7").View().Board.Cells
	expect(t, "wrong number", cells[centre], view.Cell{Digit: 4})
	expect(t, "ambiguous number", cells[42], view.Cell{Digit: 7})
	expect(t, "possible numbers", cells[2].Possible, engine.DigitSet(0).With(1).With(2).With(4))
	expect(t, "colour bar", p.View().Keys, [4]string{"Mark", "Reset", "Redo", "Menu"})
	expect(t, "mark after reset", p.Press("red green").View().Board.Cells[42].Marked, false)
}

func TestHoweverTheLastNumberComes(t *testing.T) {
	for _, keys := range []string{"5", "ok ok", "blue 8", "5 up green yellow", "5 up 0 green"} {
		expect(t, keys, title(uitest.New(t, almost).Press(keys)), "Congratulations!")
	}
	expect(t, "a wrong one", title(uitest.New(t, almost).Press("4")), "Sudoku")
	for _, key := range []string{"up", "3", "back", "red", "text:q"} {
		p := uitest.New(t, almost).Press("5 " + key)
		expect(t, key+" dismisses", fmt.Sprint(title(p), numbers(p), p.Done()), fmt.Sprint("Solved", solution, false))
	}
	expect(t, "empty cells after OK", strings.Count(numbers(uitest.New(t, almost).Press("5 ok")), "."), 81-36)
}

func TestTheOKThatOnceConfirmedANewGameOnlyClosesItsNotice(t *testing.T) {
	for keys, opensPad := range map[string]bool{
		"blue 1 ok":             true,
		"5 blue 1 ok":           false,
		"5 blue 1 ok ok":        true,
		"5 blue 1 up ok":        true,
		"5 blue 1 20s ok":       true,
		"5 blue 3 ok blue 1 ok": true,
	} {
		p := uitest.New(t, puzzle).Press(keys)
		expect(t, keys, len(p.View().Panel.Buttons) > 3, opensPad)
	}
	expectText(t, uitest.New(t, puzzle).Press("5 blue 1"), "kept in “Unfinished games”")
}

func TestClock(t *testing.T) {
	for keys, want := range map[string]string{
		"65s":                 "1:05",
		"3s blue 1m back 2s":  "0:05",
		"ok 3s":               "0:03",
		"1h up 1s":            "5:01",
		"7s 5 up 1m right 1m": "0:07",
	} {
		expect(t, keys, uitest.New(t, almost).Press(keys).View().Panel.Corner, want)
	}
	expect(t, "wake when long idle", uitest.New(t, puzzle).Press("1h").Wake(), time.Time{})
}

func TestWhenTheGameIsWritten(t *testing.T) {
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
		expect(t, keys, len(uitest.New(t, puzzle).Press(keys).Saves), want)
	}
	last := uitest.New(t, puzzle).Press("5 3s up back").Saves[1]
	expect(t, "last write", fmt.Sprint(last.Cursor, last.Elapsed, last.Game.Entry(centre).Digit), "31 3s 5")
}

func TestAFailingDiskIsToldOnceAndPlayGoesOn(t *testing.T) {
	p := uitest.New(t, puzzle)
	p.SaveErr = errors.New("disk full")
	expectText(t, p.Press("4 2s 5 15s"), "disk full")
	expect(t, "writes and warnings", fmt.Sprint(len(p.Saves), len(p.Warnings)), "3 1")
	p.SaveErr = nil
	expect(t, "problems after a good write", len(p.Press("10s").View().Panel.Cards), 0)
}

func TestOKAgainAndAgainOnAGivenDoesNoHarm(t *testing.T) {
	expect(t, "centre", numbers(uitest.New(t, puzzle).Press("5 right ok*9"))[centre], '5')
}
