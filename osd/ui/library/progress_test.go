package library_test

import (
	"strings"
	"testing"

	"tvsudoku/osd/ui/uitest"
)

func unfinishedCount(p *uitest.Player) int { return len(p.Press("run:unfinished").BoardTiles()) }

func TestAPuzzleIsOneGameHoweverItArrives(t *testing.T) {
	t.Parallel()
	for name, arrive := range map[string]func(*uitest.Player){
		"list":   func(p *uitest.Player) { p.Press("run:load 1").Choose("Continue") },
		"import": func(p *uitest.Player) { p.Press("run:import ok").Choose("one.txt").Press("ok") },
		"phone":  func(p *uitest.Player) { p.Press("run:phone").Upload(uitest.Puzzle) },
		"typed":  func(p *uitest.Player) { p.TypeIn(uitest.Puzzle); p.Press("ok") },
	} {
		for _, between := range []string{"", "run:load 2", "run:load 2 restart"} {
			p := uitest.New(t, "").Write("sudoku-list", uitest.Puzzle+" A\n"+uitest.Other+" B\n").Write("one.txt", uitest.Puzzle)
			keys, restarts := strings.CutSuffix(between, "restart")
			p.Press("run:load 1 5 30s " + keys + " 2s")
			if restarts {
				p.Restart("")
			}
			arrive(p)
			what := name + " after " + between
			uitest.Expect(t, what, p.Numbers()[uitest.Centre], '5')
			uitest.Expect(t, what+": clock", p.View().Panel.Corner[:3], "0:3")
			uitest.Expect(t, what+": undo", p.Press("green").Numbers(), uitest.Puzzle)
			uitest.Expect(t, what+": copies", unfinishedCount(p.Press("yellow run:generate")), 1)
		}
	}
}

func TestStartingAgainLosesNothing(t *testing.T) {
	t.Parallel()
	p := uitest.New(t, "").Write("sudoku-list", uitest.Puzzle+" A\n"+uitest.Other).Press("run:load 1 5 30s run:load 2 run:load 1")
	uitest.Expect(t, "preselected", p.Focused(), "Continue")
	uitest.Expect(t, "board", p.Choose("Start again").Numbers(), uitest.Puzzle)
	uitest.Expect(t, "clock", p.View().Panel.Corner, "0:00")
	uitest.Expect(t, "after Undo", p.Press("green").Numbers()[uitest.Centre], '5')
	uitest.Expect(t, "copies", unfinishedCount(p), 0)
}

func TestALinesOtherNumbersAreOneStep(t *testing.T) {
	t.Parallel()
	p := uitest.New(t, uitest.Puzzle).Write("sudoku-list", uitest.Puzzle+":534"+uitest.Puzzle[3:]).Press("5 run:load ok")
	uitest.Expect(t, "saved", p.Choose("Take the saved numbers").Numbers(), "534"+uitest.Puzzle[3:])
	uitest.Expect(t, "after Undo", p.Press("green").Numbers(), uitest.Puzzle[:uitest.Centre]+"5"+uitest.Puzzle[uitest.Centre+1:])
}

func TestEachPlayersRowsShowTheirOwnProgress(t *testing.T) {
	t.Parallel()
	list := uitest.OneLeft(uitest.Centre) + " A\n" + uitest.Puzzle + " B\n"
	p := uitest.New(t, "").Write("sudoku-list", list).Press("run:load 1 5 up run:load 2 5 2s").Restart("")
	uitest.Expect(t, "solved", p.Press("run:load").Focused(), "1 A Easy · solved")
	uitest.Expect(t, "begun", p.Press("down").Focused(), "2 B Easy · 1%")
	uitest.Expect(t, "preview", p.Numbers()[uitest.Centre], '5')
	p.Press("0 down*2 right ok").ExpectText("unsolved · 1 of 2")
	p.Press("0 down*2 left ok run:players").Choose("New player").Press("text:Anna ok run:load")
	p.ExpectText("A Easy · 0% 2 B Easy · 0%")
	uitest.Expect(t, "the shared file", p.Read("sudoku-list"), list)
}

func TestNextPuzzleIsTheListsNextUnsolvedOne(t *testing.T) {
	t.Parallel()
	list := strings.Join([]string{
		uitest.OneLeft(0) + " A", uitest.OneLeft(uitest.Centre) + " B", "junk", uitest.Almost[:82] + uitest.Solution + " Saved solved", sixSolutions, uitest.OneLeft(uitest.Centre+1) + " C",
	}, "\n")
	p := uitest.New(t, "").Write("sudoku-list", list).Press("run:load 2 5 2s").Restart("")
	p.Press("ok").ExpectText("givens · C")
	p.Press("right 3 ok").ExpectText("givens · A")
	p.Press("up*4 left*4 5 ok").ExpectText("36 givens")
	p.ExpectText("no unsolved puzzle left")
}

func TestSavingAPuzzleOfTheListAddsNoSecondLine(t *testing.T) {
	t.Parallel()
	p := uitest.New(t, "").Press("run:phone")
	p.Upload(uitest.Puzzle+" A", uitest.Other+" B")
	uitest.Expect(t, "uploaded", p.Press("5 run:save ok ok").Descriptions(), "A|B")
	uitest.Expect(t, "updated", strings.Contains(p.Read("sudoku-list"), "4__853__1"), true)
	uitest.Expect(t, "from elsewhere", p.Restart(uitest.Other).Press("5 run:save ok").Descriptions(), "A|B")
}

func TestDeletionsCanBeUndoneAlsoAfterARestart(t *testing.T) {
	t.Parallel()
	p := withList(t, 3)
	before := p.Read("sudoku-list")
	uitest.Expect(t, "deleted", p.Press("run:load down yellow ok yellow ok yellow ok").Descriptions(), "")
	p = p.Restart("").Press("run:load")
	for range 3 {
		p.Press("right").Choose("Undo the deletion")
	}
	uitest.Expect(t, "list", p.Read("sudoku-list"), before)

	p = uitest.New(t, uitest.Puzzle).Press("5 run:generate run:unfinished red").Choose("Undo the deletion")
	uitest.Expect(t, "unfinished game", p.Press("ok").Numbers()[uitest.Centre], '5')
}

func TestAMisspeltListIsNamedAndMadeOnlyWhenAsked(t *testing.T) {
	t.Parallel()
	p := uitest.New(t, uitest.Puzzle).Write("setup.toml", `list_file = "sudoku-lsit"`).Write("two.txt", uitest.Puzzle+"\n"+uitest.Other)
	missing := p.Folder + "/sudoku-lsit, and there is no such file"
	p.Press("run:load").ExpectText(missing)
	p.Press("run:export").Choose("The whole list").ExpectText(missing)
	p.Press("run:import ok").Choose("two.txt").ExpectText(missing)
	p.Press("run:save").ExpectText(missing)
	receipt := p.Press("back run:phone").Upload(uitest.Puzzle, uitest.Other)
	uitest.Expect(t, "the phone is told", receipt.Err != nil && strings.Contains(receipt.Err.Error(), missing), true)
	uitest.Expect(t, "unasked", p.Read("sudoku-lsit"), "")
	p.Press("run:save ok ok").ExpectText("Saved as line 1")
}

func TestAHardPuzzleHoldsUpNoOtherRow(t *testing.T) {
	t.Parallel()
	if testing.Short() {
		t.Skip("each check of it takes a second")
	}
	hard := "tv2|16|anti-king|anti-knight|non-consecutive|" + strings.Repeat("_", 256) + " Hard\n"
	p := uitest.New(t, uitest.Puzzle).Write("sudoku-list.variants", hard+"tv1|4|1__4+34__+_14_+___1 Small").Press("run:load")
	p.ExpectText("Hard unchecked · 0%")
	p.ExpectText("Small Easy · 0%")
	uitest.Expect(t, "it can be played", p.Press("ok").View().Board.Shape.Size(), 16)
}

func TestAnotherPlayersSavedSolutionIsAFreshPuzzle(t *testing.T) {
	t.Parallel()
	p := uitest.New(t, "").Write("sudoku-list", uitest.OneLeft(uitest.Centre)+" A\n").Press("run:load ok 5 up run:save ok ok")
	uitest.Expect(t, "for its solver", p.Press("run:load").Focused(), "1 A Easy · solved")
	uitest.Expect(t, "for another", p.AddPlayer("Bo").Press("run:load").Focused(), "1 A Easy · 0%")
	uitest.Expect(t, "their board", p.Press("ok").Numbers(), uitest.OneLeft(uitest.Centre))
}

func TestSaveOffersToUpdateOnlyALineThatIsThere(t *testing.T) {
	t.Parallel()
	p := withList(t, 1).Press("run:load ok 5").Write("sudoku-list", "")
	p.Press("run:save ok").ExpectText("Saved as line 1")
}

func TestAGameThatAnEarlierReleaseLeftSolvedIsMarked(t *testing.T) {
	t.Parallel()
	last := uitest.OneLeft(uitest.Centre)
	p := uitest.New(t, "").Write("sudoku-list", last+" A\n")
	p.Write("game.json", `{"version":2,"puzzle":"`+last+`","steps":["40=5"],"finished":true}`).Restart("")
	uitest.Expect(t, "row", p.Press("ok run:load").Focused(), "1 A Easy · solved")
}
