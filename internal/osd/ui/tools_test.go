package ui_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tvsudoku/engine"
	"tvsudoku/internal/osd/ui/widget"
	"tvsudoku/internal/osd/uitest"
	"tvsudoku/internal/osd/view"
)

// Cell 42, two right of the centre, can take 5, 7 or 9, and cell 41 is a given 3.
func TestToolsAreUndoneAndSaved(t *testing.T) {
	type colours = [engine.LastColour]engine.DigitSet
	for keys, want := range map[string]view.Cell{
		"run:corner-notes 5 7":                      {Corners: digits(5, 7)},
		"run:corner-notes 4 run:notes 9":            {Corners: digits(4), Notes: digits(9)},
		"run:corner-notes 5 7 run:notes 5 5":        {Corners: digits(5, 7)},
		"run:colour-cells 2":                        {Colour: 2, Tone: view.ToneOf(2)},
		"run:colour-cells 2 ok ok":                  {Colour: 3, Tone: view.ToneOf(3)},
		"run:colour-notes 7":                        {Notes: digits(7), NoteColours: colours{digits(7)}},
		"run:colour-notes 7 ok down*2 ok ok 7 back": {Notes: digits(5, 7), NoteColours: colours{2: digits(5, 7)}},
		"run:number-first 7 ok":                     {Digit: 7, Tone: view.Ambiguous},
		"run:number-first run:notes 9 ok":           {Notes: digits(9)},
		"run:sum ok":                                {Summed: true},
	} {
		p := uitest.New(t, puzzle).Press("right*2 " + keys)
		cell := func() view.Cell { return p.View().Board.Cells[42] }
		expect(t, keys, cell(), want)
		p.Press("blue 3 ok 2s").Restart("")
		expect(t, keys+", after a restart", cell(), want)
		p.Press("green*9")
		expect(t, keys+", undone", cell(), view.Cell{})
		p.Press("blue 2 1").Choose("Take the saved numbers")
		expect(t, keys+", from the list", cell(), want)
		p.Press("run:reset")
		expect(t, keys+", reset", cell(), view.Cell{})
	}
}

func TestTidyingSparesOnlyANoteThatWasMadeImpossible(t *testing.T) {
	p := uitest.New(t, puzzle).Press("right*2 run:corner-notes 4 5 run:corner-notes left*2 5")
	expect(t, "corners", p.View().Board.Cells[42].Corners, digits(4))
	expect(t, "after Undo", p.Press("green").View().Board.Cells[42].Corners, digits(4, 5))
}

func TestClearingColoursKeepsNotes(t *testing.T) {
	p := uitest.New(t, puzzle).Press("right run:colour-cells 1 right run:notes 5 run:colour-notes 5 run:clear-colours")
	cells := p.View().Board.Cells
	expect(t, "given", cells[41], view.Cell{Digit: 3, Tone: view.Given})
	expect(t, "notes", cells[42], view.Cell{Notes: digits(5)})
}

func TestNumberFirstWithFiveKeys(t *testing.T) {
	p := uitest.New(t, puzzle).Press("ok").Choose("Tools").Choose("Number first on or off").Press("ok")
	expect(t, "picked up", fmt.Sprint(p.View().Board.Highlight, numbers(p) == puzzle), "5 true")
	p.Press("ok down right*2 ok")
	expect(t, "two cells", numbers(p)[centre:centre+1]+numbers(p)[51:52], "55")
	expect(t, "OK again opens the pad", p.Press("ok").OnPad(), true)
	expect(t, "the next number", numbers(p.Choose("7").Press("up ok"))[42], '7')
	expect(t, "Back puts it down", p.Press("back").Done(), false)
	expect(t, "and then quits", p.Press("back").Done(), true)
}

func TestHighlightingShowsWhereANumberCanGo(t *testing.T) {
	rooms := func(p *uitest.Player) (cells []int) {
		for c, cell := range p.View().Board.Cells {
			if cell.Room {
				cells = append(cells, c)
			}
		}
		return cells
	}
	p := uitest.New(t, puzzle).Press("run:highlight down")
	expect(t, "preview of the 8", fmt.Sprint(rooms(p)), "[5 6 8 15 17 51 64]")
	expect(t, "it stays", p.Press("ok up").View().Board.Highlight, 8)
	expect(t, "notes without it", fmt.Sprint(rooms(p.Press("down*2 right*2 run:notes 4"))), "[5 6 8 15 17 64]")
	expect(t, "none", len(rooms(p.Press("run:highlight").Choose("None"))), 0)
}

func TestShowMistakesTellsAPossibleButWrongNumberAndCountsIt(t *testing.T) {
	p := uitest.New(t, puzzle).Press("right*2 9")
	expect(t, "off", p.View().Board.Cells[42].Incorrect, false)
	p.Press("0").Write("setup.toml", "show_mistakes = yes")
	expect(t, "right", p.Press("7").View().Board.Cells[42].Incorrect, false)
	expect(t, "wrong", p.Press("9").View().Board.Cells[42].Incorrect, true)
	expectText(t, p, "This number is wrong")
	expect(t, "hints", p.Press("2s").Saves[0].Hints, 1)
}

// cages has sums of 7 in r1c1 and r1c2, and of 10 in r1c3, r2c3 and r2c4.
const cages = "tv2|6|distinct-cages|sum@0,1=7|sum@2,8,9=10|______+______+______+______+______+_____6"

func TestACageListsWhatCanStillFillIt(t *testing.T) {
	for keys, want := range map[string]string{
		"":                 "Cage 7: 16 25 34",
		"ok":               "Cage 7: 16 25 34",
		"2":                "Cage 7: 25",
		"down 1 up":        "Cage 7: 25 34",
		"right*2":          "Cage 10: 136 145 235",
		"right*2 5 left*2": "Cage 7: 16 34",
		"1 right 2":        "Nothing adds up to 7 here.",
	} {
		expect(t, keys, uitest.New(t, cages).Press("up*5 left*5 "+keys).View().Panel.Note.Text, want)
	}
	repeats := uitest.New(t, "tv2|6|sum@0,9=4|______+______+______+______+______+_____6").Press("up*5 left*5")
	expectText(t, repeats, "Cage 4: 13 22")
}

func TestChosenCellsAreAddedUp(t *testing.T) {
	for keys, want := range map[string]string{
		"run:sum ok":          "0 + ? 1 cell is open",
		"run:sum ok right ok": "7 in 2 cells",
		"run:sum ok right ok right ok down ok right ok": "17 in 5 cells",
		"run:sum ok right ok right ok":                  "7 + ? 1 cell is open",
		"2 run:sum right ok":                            "5 in 1 cell",
		"run:sum ok right ok down*5 right*4 ok":         "13 in 3 cells",
		"run:colour-cells 1 right 1 run:colour-cells":   "7 in 2 cells",
	} {
		expectText(t, uitest.New(t, cages).Press("up*5 left*5 "+keys), want)
	}
}

func TestSummingLeavesColoursAloneAndEndsWithoutATrace(t *testing.T) {
	p := uitest.New(t, cages).Press("run:colour-cells 4 run:sum")
	before := p.View().Board.Cells
	expectText(t, p, "0 in 0 cells")
	expect(t, "board", slices.Equal(p.Press("ok right ok back").View().Board.Cells, before), true)
	expectText(t, p.Press("green"), "2 cells are open")
}

func TestSymbolsReplaceNumbersUnlessRulesCount(t *testing.T) {
	p := uitest.New(t, puzzle).Write("setup.toml", "symbols = letters")
	expectText(t, p, "A 6 left B 7 left")
	expectText(t, p.Press("info*3"), "Put H in r1c6.")
	expectText(t, p.Write("setup.toml", "symbols = shapes"), "Put ♪ in r1c6.")
	expect(t, "killer", uitest.New(t, cages).Write("setup.toml", "symbols = shapes").View().Board.Symbols, "")
}

func TestResetRestartsTheClockAndUndoBringsItBack(t *testing.T) {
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
		expect(t, keys, uitest.New(t, almost).Press(keys).View().Panel.Corner, want)
	}
	p := uitest.New(t, almost).Press("4 1m blue 9 2s").Restart("")
	expect(t, "after a restart", p.Press("green").View().Panel.Corner, "1:01")
	expectText(t, p.Press("5 back blue 9 green back run:statistics"), "1 solved in all")
}

func TestARouteOnThePadDoesNotDependOnTheCell(t *testing.T) {
	for _, settings := range []string{"", "pad_possible_only = yes"} {
		for _, cell := range []string{"", "8", "2", "right", "right*2", "right*2 5 left*2", "run:notes"} {
			p := uitest.New(t, puzzle).Write("setup.toml", settings).Press(cell)
			before := numbers(p)
			expect(t, settings+": "+cell, title(p.Press("ok up up ok"))+numbers(p), "Commands"+before)
		}
	}
}

func TestThePadOffersOnlyPossibleNumbersUntilAsked(t *testing.T) {
	p := uitest.New(t, puzzle).Write("setup.toml", "pad_possible_only = yes").Press("right*2 ok")
	expectText(t, p, "All numbers 5 7 9 Next cell")
	expect(t, "a possible one", numbers(p.Press("left ok"))[42], '5')
	expect(t, "any", numbers(p.Press("ok up ok up ok"))[42], '2')
	expectText(t, uitest.New(t, "tv1|16|"+strings.Repeat("_", 256)).Write("setup.toml", "pad_possible_only = yes").
		Press("ok"), "… 7 8 9 10 11 …")
}

func TestSkippingGivensWrapsAndReachesEveryOpenCell(outer *testing.T) {
	for keys, want := range map[string]engine.Cell{"right": 42, "right*3": 37, "left": 38, "up": 22, "up*2": 58} {
		p := uitest.New(outer, puzzle).Write("setup.toml", "skip_givens = yes")
		expect(outer, keys, p.Press(keys).View().Board.Cursor, want)
	}
	rapid.Check(outer, func(t *rapid.T) {
		givens := make(engine.Grid, len(solution))
		open := rapid.SliceOfNDistinct(rapid.IntRange(0, 80), 1, 30, rapid.ID).Draw(t, "open")
		for c := range givens {
			if !slices.Contains(open, c) {
				givens[c] = engine.Digit(solution[c] - '0')
			}
		}
		p, _ := engine.NewPuzzle(engine.Classic(), givens)
		from := engine.Cell(rapid.IntRange(0, 80).Draw(t, "from"))
		step := func(c engine.Cell, rows, columns int) engine.Cell { return widget.OpenNeighbour(p, c, rows, columns) }
		for _, to := range open {
			if route(from, engine.Cell(to), step) == nil {
				t.Fatalf("cell %d is out of reach", to)
			}
		}
	})
}
