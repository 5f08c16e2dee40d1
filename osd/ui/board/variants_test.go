package board_test

import (
	"strings"
	"testing"

	"tvsudoku/osd/ui/uitest"
	"tvsudoku/osd/view"
)

// killer has a cage of 3 in its first two cells, and the solution 1234 3412 2143 4321.
const killer = "tv1|4|K3;0;1|°|<0;1|___4+34__+_14_+___1"

func TestRulesColourCellsAndAreTold(t *testing.T) {
	t.Parallel()
	p := uitest.New(t, killer).Write("setup.toml", "show_possibles_digits = yes\nshow_combinations = no")
	p.Press("up*3 left*3")
	uitest.Expect(t, "possible", p.View().Board.Possible, "Possible here: 1 2")
	p.ExpectText("Each sign points at the smaller number.")
	uitest.Expect(t, "against the cage", p.Press("right 3").View().Board.Cells[1].Tone, view.Incorrect)
	p.Press("5").ExpectText("This board has the numbers 1 to 4")
	killer := uitest.New(t, "tv1|4|K4;0|____+3412+2143+4321")
	killer.Press("run:rules").ExpectText("The numbers in a cage add up to its label.")
}

func TestArrowsReachEveryGrid(t *testing.T) {
	t.Parallel()
	line := "tv2|4|grids@0,0,5,5,0,10|" + strings.Repeat("_", 48)
	for keys, want := range map[string]string{
		"":               "r3c3",
		"right*2":        "r3c11",
		"right*6":        "r3c1",
		"down*2":         "r6c6",
		"down*2 up":      "r4c4",
		"down*2 right*4": "r4c11",
		"down*2 down*4":  "r6c6",
	} {
		board := uitest.New(t, line).Write("setup.toml", "wrap_cursor = true").Press(keys).View().Board
		uitest.Expect(t, keys, board.Shape.Name(board.Cursor), want)
	}
}

func TestTheViewStaysOnAGridUntilTheCursorLeavesIt(t *testing.T) {
	t.Parallel()
	samurai := "tv2|9|grids@0,0,0,12,6,6,12,0,12,12|" + strings.Repeat("_", 369)
	for keys, want := range map[string]int{
		"":                            3,
		"up*3 left*3":                 3,
		"up*3 left*5":                 1,
		"up*3 left*5 right*2":         1,
		"up*3 left*5 right*4":         3,
		"down*5 right*3 5 up*5 green": 5,
	} {
		p := uitest.New(t, samurai).Press("up*30 left*30 down*7 right*10 down*3").Press(keys)
		uitest.Expect(t, keys, p.View().Board.Grid, want)
	}
}

func TestABrokenRuleIsMarkedAndNamed(t *testing.T) {
	t.Parallel()
	for rules, want := range map[string]string{
		"anti-knight":      "cells a knight's move apart hold different numbers",
		"whispers@0,6=2":   "the numbers in r1c1 and r2c3 differ by 2 or more",
		"difference@0,6=3": "the numbers in r1c1 and r2c3 differ by 3",
	} {
		p := uitest.New(t, "tv2|4|"+rules+"|1"+strings.Repeat("_", 15)).Press("up 1")
		uitest.Expect(t, rules, p.View().Board.Cells[6].Incorrect, true)
		p.ExpectText("This breaks a rule: " + want)
	}
}
