package ui_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"tvsudoku/engine"
	"tvsudoku/engine/format/listline"
	"tvsudoku/internal/osd/uitest"
	"tvsudoku/internal/osd/view"
)

// killer has a cage of 3 in its first two cells, and the solution 1234 3412 2143 4321.
const killer = "tv1|4|K3;0;1|°|<0;1|___4+34__+_14_+___1"

func solveByHints(p *uitest.Player) *uitest.Player {
	for range 2000 {
		if title(p.Press("info pagedown ok")) == "Congratulations!" {
			break
		}
	}
	return p
}

func chosenTiles(p *uitest.Player) string {
	var labels []string
	for _, tile := range p.View().Panel.Tiles {
		if tile.Chosen && tile.Label != "No second rule" {
			labels = append(labels, tile.Label)
		}
	}
	return strings.Join(labels, " ")
}

func TestNewGameOffersOnlyWhatCanBeMadeAndRemembersIt(t *testing.T) {
	p := uitest.New(t, puzzle).Press("run:new-game")
	expect(t, "at first", chosenTiles(p), "Medium Classic 9×9")
	for i, tile := range p.View().Panel.Tiles[5:10] {
		expect(t, "picture", tile.Picture.Shape.Kind().Variant, engine.Variants()[i])
	}
	expect(t, "largest", chosenTiles(p.Press("left*2 down*2 right*3")), "Hard Classic 16×16")
	expect(t, "killer", chosenTiles(p.Press("up right*3")), "Hard Killer 12×12")
	expectText(t, p, "The numbers in a cage add up to its label.")
	expect(t, "the wanted level", chosenTiles(p.Press("down left up left*3")), "Extreme Classic 9×9")
	expectText(t, p.Press("right*3 down left*2 up*2 left*2 ok"), "Killer 6×6 · Easy")
	expect(t, "the next time", chosenTiles(p.Press("run:new-game")), "Easy Killer 6×6")
	p.Press("menu")
	expect(t, "stored", strings.Contains(p.Read("setup.toml"), "size = 6"), true)
	expectText(t, p.Press("blue 1"), "Killer 6×6 · Easy")
	expectText(t, p.Write("setup.toml", "size = 4x4\nlevel = expert").Press("blue 1"), "so this is: 4×4 · Easy")
}

func TestHintsSolveEveryVariantAndItCounts(t *testing.T) {
	p := uitest.New(t, puzzle)
	for _, variant := range engine.Variants() {
		p.Write("setup.toml", fmt.Sprint("size = 6\nlevel = hard\nvariant = ", variant)).Press("blue 1")
		expect(t, string(variant), title(solveByHints(p)), "Congratulations!")
		p.Press("back")
	}
	p.Write("setup.toml", "size = 6\nvariant = greater-than").Press("blue 1")
	expectText(t, p.Press("run:statistics"), "Greater-than 6×6")
	expectText(t, p.Press("right"), "Jigsaw 6×6")
	expectText(t, p, "Hard: 1 solved")
}

func TestRulesColourCellsAndAreTold(t *testing.T) {
	p := uitest.New(t, killer).Write("setup.toml", "show_possibles_digits = yes\nshow_combinations = no")
	p.Press("up*3 left*3")
	expect(t, "possible", p.View().Board.Possible, "Possible here: 1 2")
	expectText(t, p, "Each sign points at the smaller number.")
	expect(t, "against the cage", p.Press("right 3").View().Board.Cells[1].Tone, view.Incorrect)
	expectText(t, p.Press("5"), "This board has the numbers 1 to 4")
	killer := uitest.New(t, "tv1|4|K4;0|____+3412+2143+4321")
	expectText(t, killer.Press("run:rules"), "The numbers in a cage add up to its label.")
}

func TestTwoQuickDigitsMakeOneNumber(t *testing.T) {
	empty := "tv1|12|" + strings.Repeat("_", 144)
	for keys, want := range map[string]engine.Digit{
		"1":              1,
		"1 2":            12,
		"1 0":            10,
		"1 1":            11,
		"1 3":            3,
		"1 2s 2":         2,
		"1 right left 2": 2,
		"1 1 2":          2,
		"5 1 2 green":    5,
		"ok 1 2":         12,
		"ok down ok":     11,
	} {
		p := uitest.New(t, empty).Press(keys)
		expect(t, keys, p.View().Board.Cells[p.View().Board.Cursor].Digit, want)
	}
}

func TestVariantsAreSavedBesideThePluginsList(t *testing.T) {
	p := uitest.New(t, killer).Write("sudoku-list", puzzle+" Plain\n").Press("down 2 blue 3 text:Mine ok")
	expect(t, "the plug-in's list", p.Read("sudoku-list"), puzzle+" Plain\n")
	expect(t, "beside it", strings.HasSuffix(p.Read("sudoku-list.variants"), " Mine\n"), true)
	expect(t, "row", focused(p.Press("blue 2 1 blue 2 down")), "2 Killer + Greater-than 4×4 · Mine Easy · 10%")
	expect(t, "loaded", p.Press("ok").View().Board.Cells[14].Digit, 2)
	expect(t, "deleted", p.Press("blue 2 down yellow ok").Read("sudoku-list.variants"), "")
}

func TestJigsawsComeFromTheLayoutFile(t *testing.T) {
	p := uitest.New(t, puzzle).Write("IRGBlk.dat", "G;4;\nB;0;1;2;4;\nB;3;5;6;7;\nB;8;9;12;13;\nB;10;11;14;15;\n")
	shape := p.Write("setup.toml", "variant = jigsaw\nsize = 4").Press("blue 1").View().Board.Shape
	expect(t, "layout", fmt.Sprint(shape.Houses()[8:]), "[[0 1 2 4] [3 5 6 7] [8 9 12 13] [10 11 14 15]]")
	expectText(t, p.Write("IRGBlk.dat", "G;4;\nB;0;1;").Press("blue 1"), "IRGBlk.dat: line 2: the rule needs 4 cells")
}

func TestArrowsReachEveryGrid(t *testing.T) {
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
		expect(t, keys, board.Shape.Name(board.Cursor), want)
	}
}

func TestNewGameCombinesTwoVariants(t *testing.T) {
	p := uitest.New(t, puzzle).Press("run:new-game down right*7 down*2 right")
	expect(t, "chosen", chosenTiles(p), "Medium Thermo 9×9 + Diagonal")
	kinds := p.Press("ok").View().Board.Shape.RuleKinds()
	expect(t, "rules", fmt.Sprint(kinds), "[falling-diagonal rising rising-diagonal]")
	expect(t, "stored", strings.Contains(p.Read("setup.toml"), `variant = "thermo+diagonal"`), true)
	expect(t, "the next time", chosenTiles(p.Restart("").Press("run:new-game")), "Medium Thermo 9×9 + Diagonal")
	expect(t, "no partner", chosenTiles(p.Press("down left")), "Medium Pure killer 9×9")
}

func TestTheViewStaysOnAGridUntilTheCursorLeavesIt(t *testing.T) {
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
		expect(t, keys, p.View().Board.Grid, want)
	}
}

func TestOneKeyShowsEachRuleWithAPicture(t *testing.T) {
	lines := []string{uitest.EveryRule, uitest.EveryLine, uitest.EveryClue, uitest.EveryMark, uitest.EveryTwin}
	for _, line := range lines {
		p := uitest.New(t, line+" Title (Author)").Press("pageup")
		expectText(t, p, "Title (Author)")
		var said []string
		for ; p.View().Panel.Page; p.Press("ok") {
			for _, card := range p.View().Panel.Cards {
				said = append(said, strings.ToLower(card.Text))
				expect(t, card.Text, card.Picture != nil, true)
			}
		}
		for _, kind := range p.View().Board.Shape.RuleKinds() {
			expect(t, string(kind), slices.Contains(said, strings.ToLower(kind.Says().Error())+"."), true)
		}
	}
	expectText(t, uitest.New(t, "tv2|4|prose#72,105,33|"+strings.Repeat("_", 16)).Press("pageup ok"), "Hi!")
}

func TestABrokenRuleIsMarkedAndNamed(t *testing.T) {
	for rules, want := range map[string]string{
		"anti-knight":      "cells a knight's move apart hold different numbers",
		"whispers@0,6=2":   "the numbers in r1c1 and r2c3 differ by 2 or more",
		"difference@0,6=3": "the numbers in r1c1 and r2c3 differ by 3",
	} {
		p := uitest.New(t, "tv2|4|"+rules+"|1"+strings.Repeat("_", 15)).Press("up 1")
		expect(t, rules, p.View().Board.Cells[6].Incorrect, true)
		expectText(t, p, "This breaks a rule: "+want)
	}
}

func TestAHintNamesItsRuleAndTheNumbers(t *testing.T) {
	p := uitest.New(t, puzzle)
	p.Write("setup.toml", "variant = arrow\nsize = 6\nlevel = medium").Press("blue 1")
	for !strings.HasPrefix(p.Press("info*2").View().Panel.Cards[0].Text, "Single by a rule") {
		if title(p.Press("pagedown ok")) != "Sudoku" {
			t.Fatal("no hint rests on an arrow")
		}
	}
	expectText(t, p, "Single by a rule · Arrow")
	expectText(t, p.Press("ok"), "So far there is")
}

func typedHead(p *uitest.Player) string { return listline.OwnHead(p.View().Board.Shape) }

func TestAKillerIsTypedInWithFiveKeysOrWithDigits(t *testing.T) {
	p := uitest.New(t, puzzle).Press("run:enter ok").Choose("Kind").Press("left down left*5 ok")
	p.Press("ok right ok ok left*2 ok ok right ok 7 ok")
	expect(t, "two cages", typedHead(p), "tv2|4|distinct-cages|sum@0,1=3|sum@2,3=7|")
	expectText(t, p.Press("ok right ok 9 ok"), "add up to 3 at least, and 7 at most")
	expect(t, "a sum that is too great", typedHead(p.Press("1 5 ok")), "tv2|4|distinct-cages|sum@0,1=3|sum@2,3=7|")
	p.Press("back back up ok ok right ok")
	expect(t, "corrected", typedHead(p), "tv2|4|distinct-cages|sum@0,1=6|sum@2,3=7|")
	p.Press("back back 5s").Restart("").Press("run:enter ok").Choose("Kind").Press("ok")
	expect(t, "kept", typedHead(p), "tv2|4|distinct-cages|sum@0,1=6|sum@2,3=7|")
}

func TestAJigsawIsTypedInRegionByRegion(t *testing.T) {
	p := uitest.New(t, puzzle).Press("run:enter ok").Choose("Kind").Press("right*2 down left*5 ok")
	expectText(t, p.Press("back green"), "Draw the regions first.")
	p.Press("ok right ok right ok left*2 down ok ok down ok left ok left ok ok right ok down ok left ok")
	expect(t, "regions", typedHead(p), "tv2|4|regions@0,0,0,1,0,1,1,1,2,2,3,3,2,2,3,3|")
	p.Press("1 2 3 0 0 0 1 0 2 1 4 3 green")
	expectText(t, p, "Jigsaw 4×4")
}

func TestFiveKeysTakeAPickedCellBack(t *testing.T) {
	p := uitest.New(t, puzzle).Press("run:enter ok").Choose("Kind").Press("left down left*5 ok")
	p.Press("ok right ok right ok up").Choose("Take a cell back").Press("left ok ok")
	expect(t, "a cage of two", typedHead(p), "tv2|4|distinct-cages|sum@0,1=5|")
}

func TestRegionsThatAreAllRowsAreRefusedAndTheOthersStay(t *testing.T) {
	p := uitest.New(t, puzzle).Press("run:enter ok").Choose("Kind").Press("right*2 down left*5 ok")
	p.Press(strings.Repeat("ok right ok right ok right ok ", 3))
	expectText(t, p, "The regions cannot all be rows.")
	expectText(t, p, "8 cells are open")
}

func TestQuickIsMentionedOnlyWhereThePadHasIt(t *testing.T) {
	p := uitest.New(t, puzzle).Press("run:enter")
	expectText(t, p, "“Quick”")
	p.Press("ok").Choose("Kind").Press("down right*3 ok")
	expect(t, "at 12×12", strings.Contains(uitest.Words(p.View().Panel), "Quick"), false)
}

func TestAnySizeIsTypedInAndOnlyAQuestionDropsNumbers(t *testing.T) {
	p := uitest.New(t, puzzle).Press("run:enter 5 ok").Choose("Kind").Press("right ok")
	expect(t, "diagonal", p.View().Board.Cells[0].Digit, 5)
	expect(t, "asked", title(p.Press("ok").Choose("Kind").Press("down right*3 ok")), "Drop the changes?")
	expect(t, "larger", p.Press("ok 1 2").View().Board.Cells[0].Digit, 12)
	expect(t, "kind", p.View().Board.Shape.Kind(), engine.Kind{Size: 12, Variant: engine.Diagonal})
}

func TestSeveralGridsSayWhatJoinsThem(t *testing.T) {
	p := uitest.New(t, "tv2|4|grids@0,0,0,5|equal@0,31|"+strings.Repeat("_", 32))
	v := p.Press("up*4 left*9").View()
	if overview := v.Board.Overview(); overview.Cells[31].Tone != view.Marked {
		t.Errorf("the twin looks like %v", overview.Cells[31])
	}
	expectText(t, p, "r4c9")
	expectText(t, uitest.New(t, uitest.EveryAnchor).Press("pageup"), "a box belongs to both")
}
