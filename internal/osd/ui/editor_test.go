package ui_test

import (
	"strings"
	"testing"

	"tvsudoku/internal/osd/uitest"
	"tvsudoku/internal/osd/view"
)

func typed(cells string) string {
	return strings.Join(strings.Split(strings.ReplaceAll(cells, ".", "0"), ""), " ")
}

func count(p *uitest.Player, tone view.Tone) (n int) {
	for _, c := range p.View().Board.Cells {
		if c.Tone == tone {
			n++
		}
	}
	return n
}

func TestTypingInAPuzzle(t *testing.T) {
	p := uitest.New(t, "").Press("run:enter 5 5")
	expect(t, "clashes", count(p, view.Incorrect), 2)
	expectText(t, p.Press("green"), "clashes with the one in row 1, column 2")
	p.Press("erase " + typed(puzzle[1:]))
	expect(t, "clashes after the correction", count(p, view.Incorrect), 0)
	expectText(t, p.Press("red"), "exactly one solution. Level: Easy")
	expectText(t, p.Press("green"), "Easy · 30 givens")
	expect(t, "board", numbers(p), puzzle)
	expect(t, "the next draft", numbers(p.Press("run:enter")), strings.Repeat(".", 81))
}

func TestTheEditorWorksWithArrowsAndOK(t *testing.T) {
	p := picking(t, "typo", "531"+puzzle[3:])
	expectText(t, p, "no solution")
	p.Press("right*2 ok").Choose("4").Press("ok").Choose("Play")
	expect(t, "board", numbers(p), "534"+puzzle[3:])
	expect(t, "title", title(p), "Sudoku")
}

func TestAHalfTypedPuzzleAndTheGameBothStay(t *testing.T) {
	p := uitest.New(t, puzzle).Press("5 run:enter 1 0 2 back 2s")
	expect(t, "game", numbers(p)[centre], '5')
	expect(t, "saved", p.Saves[len(p.Saves)-1].Typed.Game.Entry(2).Digit, 2)
	expect(t, "draft", numbers(p.Press("blue 1 run:enter"))[:4], "1.2.")
}

func TestSeveralSolutionsAreCountedAndShown(t *testing.T) {
	for cells, want := range map[string]struct {
		text string
		open int
	}{sixSolutions: {"several solutions, 6 in all", 24}, fiveSolutions: {"several solutions, 5 in all", 16}} {
		p := picking(t, "open", cells)
		expectText(t, p, want.text)
		expect(t, "cells that differ", count(p, view.Ambiguous), want.open)
		expect(t, "title", title(p.Press("green ok")), "Sudoku")
		expectText(t, p.Press("info"), want.text)
	}
}

func TestACorrectionKeepsProgressAndMendsItsEntry(t *testing.T) {
	entry := "55" + puzzle[2:] + ":554" + puzzle[3:] + " Typo\n"
	p := uitest.New(t, puzzle).Write("sudoku-list", entry).Press("run:enter 7 back")
	expect(t, "board", numbers(p.Press("blue 2 ok right 3 green")), "534"+puzzle[3:])
	expect(t, "the player's", p.View().Board.Cells[2].Tone != view.Given, true)
	expect(t, "entry", focused(p.Press("blue 3 ok ok blue 2")), "1 Typo Easy · 1%")
	expect(t, "typed before", numbers(p.Press("blue run:enter 8"))[:3], "78.")
}

func TestCorrectionsOutlastTheProgramUnlessTheyAreDropped(t *testing.T) {
	faulty := "55" + puzzle[2:]
	correcting := func() *uitest.Player { return picking(t, "typo", faulty).Press("right 3") }
	reopen := func(p *uitest.Player) string { return numbers(p.Press("run:import ok").Choose("typo")) }
	expect(t, "after a kill", reopen(correcting().Press("2s").Restart("")), puzzle)
	expect(t, "by Type in", numbers(correcting().Press("power").Restart("").Press("run:enter")), puzzle)
	expect(t, "after another game", reopen(correcting().Press("back ok run:generate")), puzzle)
	expect(t, "dropped", reopen(correcting().Press("back").Choose("Drop them")), faulty)
}

func TestRightWrapsWhileTyping(t *testing.T) {
	p := uitest.New(t, puzzle).Press("run:enter right*9")
	expect(t, "Right", p.View().Board.Cursor, 9)
	expect(t, "Left", p.Press("left").View().Board.Cursor, 8)
}

func TestQuickEntryTakesTwoKeysForANumber(t *testing.T) {
	for keys, want := range map[string]string{
		"up left ok ok right down right": "15.9.",
		"up left ok ok left down ok":     "18...",
		"down up ok left":                "4....",
		"ok back right 7":                ".7...",
		"up +up +left left":              "1....",
	} {
		expect(t, keys, numbers(uitest.New(t, puzzle).Press("run:enter ok down*2 ok " + keys))[:5], want)
	}
}
