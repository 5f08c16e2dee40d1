package ui_test

import (
	"strings"
	"testing"

	"tvsudoku/engine"
	"tvsudoku/internal/osd/uitest"
)

// oneLeft returns a puzzle with one open cell.
func oneLeft(c engine.Cell) string { return solution[:c] + "." + solution[c+1:] }

// other is another puzzle than the tests' usual one.
var other = solution[:9] + puzzle[9:]

func unfinishedCount(p *uitest.Player) int { return len(shelvedTiles(p.Press("run:unfinished"))) }

func TestAPuzzleIsOneGameHoweverItArrives(t *testing.T) {
	for name, arrive := range map[string]func(*uitest.Player){
		"list":   func(p *uitest.Player) { p.Press("run:load 1").Choose("Continue") },
		"import": func(p *uitest.Player) { p.Press("run:import ok").Choose("one.txt").Press("ok") },
		"phone":  func(p *uitest.Player) { deliver(t, p.Press("run:phone"), puzzle) },
		"typed":  func(p *uitest.Player) { typeIn(p, puzzle); p.Press("ok") },
	} {
		for _, between := range []string{"", "run:load 2", "run:load 2 restart"} {
			p := uitest.New(t, "").Write("sudoku-list", puzzle+" A\n"+other+" B\n").Write("one.txt", puzzle)
			keys, restarts := strings.CutSuffix(between, "restart")
			p.Press("run:load 1 5 30s " + keys + " 2s")
			if restarts {
				p.Restart("")
			}
			arrive(p)
			what := name + " after " + between
			expect(t, what, numbers(p)[centre], '5')
			expect(t, what+": clock", p.View().Panel.Corner[:3], "0:3")
			expect(t, what+": undo", numbers(p.Press("green")), puzzle)
			expect(t, what+": copies", unfinishedCount(p.Press("yellow run:generate")), 1)
		}
	}
}

func TestStartingAgainLosesNothing(t *testing.T) {
	p := uitest.New(t, "").Write("sudoku-list", puzzle+" A\n"+other).Press("run:load 1 5 30s run:load 2 run:load 1")
	expect(t, "preselected", focused(p), "Continue")
	expect(t, "board", numbers(p.Choose("Start again")), puzzle)
	expect(t, "clock", p.View().Panel.Corner, "0:00")
	expect(t, "after Undo", numbers(p.Press("green"))[centre], '5')
	expect(t, "copies", unfinishedCount(p), 0)
}

func TestALinesOtherNumbersAreOneStep(t *testing.T) {
	p := uitest.New(t, puzzle).Write("sudoku-list", puzzle+":534"+puzzle[3:]).Press("5 run:load ok")
	expect(t, "saved", numbers(p.Choose("Take the saved numbers")), "534"+puzzle[3:])
	expect(t, "after Undo", numbers(p.Press("green")), puzzle[:centre]+"5"+puzzle[centre+1:])
}

func TestEachPlayersRowsShowTheirOwnProgress(t *testing.T) {
	list := oneLeft(centre) + " A\n" + puzzle + " B\n"
	p := uitest.New(t, "").Write("sudoku-list", list).Press("run:load 1 5 up run:load 2 5 2s").Restart("")
	expect(t, "solved", focused(p.Press("run:load")), "1 A Easy · solved")
	expect(t, "begun", focused(p.Press("down")), "2 B Easy · 1%")
	expect(t, "preview", numbers(p)[centre], '5')
	expectText(t, p.Press("0 down*2 right ok"), "unsolved · 1 of 2")
	p.Press("0 down*2 left ok run:players").Choose("New player").Press("text:Anna ok run:load")
	expectText(t, p, "A Easy · 0% 2 B Easy · 0%")
	expect(t, "the shared file", p.Read("sudoku-list"), list)
}

func TestNextPuzzleIsTheListsNextUnsolvedOne(t *testing.T) {
	list := strings.Join([]string{
		oneLeft(0) + " A", oneLeft(centre) + " B", "junk", almost[:82] + solution + " Saved solved", sixSolutions, oneLeft(centre+1) + " C",
	}, "\n")
	p := uitest.New(t, "").Write("sudoku-list", list).Press("run:load 2 5 2s").Restart("")
	expectText(t, p.Press("ok"), "givens · C")
	expectText(t, p.Press("right 3 ok"), "givens · A")
	expectText(t, p.Press("up*4 left*4 5 ok"), "36 givens")
	expectText(t, p, "no unsolved puzzle left")
}

func TestSavingAPuzzleOfTheListAddsNoSecondLine(t *testing.T) {
	p := uitest.New(t, "").Press("run:phone")
	deliver(t, p, puzzle+" A", other+" B")
	expect(t, "uploaded", descriptions(p.Press("5 run:save ok ok")), "A|B")
	expect(t, "updated", strings.Contains(p.Read("sudoku-list"), "4__853__1"), true)
	expect(t, "from elsewhere", descriptions(p.Restart(other).Press("5 run:save ok")), "A|B")
}

func TestDeletionsCanBeUndone(t *testing.T) {
	p := withList(t, 3)
	before := p.Read("sudoku-list")
	expect(t, "deleted", descriptions(p.Press("run:load down yellow ok yellow ok yellow ok")), "")
	for range 3 {
		p.Press("right").Choose("Undo the deletion")
	}
	expect(t, "list", p.Read("sudoku-list"), before)

	p = uitest.New(t, puzzle).Press("5 run:generate run:unfinished red ok").Choose("Undo the deletion")
	expect(t, "unfinished game", numbers(p.Press("ok"))[centre], '5')
}

func TestAMisspeltListIsNamedAndMadeOnlyWhenAsked(t *testing.T) {
	p := uitest.New(t, puzzle).Write("setup.toml", `list_file = "sudoku-lsit"`).Write("two.txt", puzzle+"\n"+other)
	missing := p.Folder + "/sudoku-lsit, and there is no such file"
	expectText(t, p.Press("run:load"), missing)
	expectText(t, p.Press("run:export").Choose("The whole list"), missing)
	expectText(t, p.Press("run:import ok").Choose("two.txt"), missing)
	expectText(t, p.Press("run:save"), missing)
	receipt := deliver(t, p.Press("back run:phone"), puzzle, other)
	expect(t, "the phone is told", receipt.Err != nil && strings.Contains(receipt.Err.Error(), missing), true)
	expect(t, "unasked", p.Read("sudoku-lsit"), "")
	expectText(t, p.Press("run:save ok ok"), "Saved as line 1")
}

func TestAHardPuzzleHoldsUpNoOtherRow(t *testing.T) {
	if testing.Short() {
		t.Skip("each check of it takes a second")
	}
	hard := "tv2|16|anti-king|anti-knight|non-consecutive|" + strings.Repeat("_", 256) + " Hard\n"
	p := uitest.New(t, puzzle).Write("sudoku-list.variants", hard+"tv1|4|1__4+34__+_14_+___1 Small").Press("run:load")
	expectText(t, p, "Hard unchecked · 0%")
	expectText(t, p, "Small Easy · 0%")
	expect(t, "it can be played", p.Press("ok").View().Board.Shape.Size(), 16)
}
