package ui_test

import (
	"slices"
	"strings"
	"testing"

	"tvsudoku/internal/daily"
	"tvsudoku/internal/osd/ui"
	"tvsudoku/internal/osd/uitest"
	"tvsudoku/internal/osd/view"
)

func TestStatisticsCountEachPuzzleOnce(t *testing.T) {
	list := oneLeft(centre) + "\n" + oneLeft(centre+1) + "\n" + oneLeft(centre+2) + "\n" + almost
	p := uitest.New(t, "").Write("sudoku-list", list)
	expectText(t, p.Press("blue 2 1 40s 5"), "0:40 your time 0:40 best time Easy · Hints: 0")
	expect(t, "the clock has stopped for good", p.Press("up green 1m").View().Panel.Corner, "0:40")
	expectText(t, p.Press("yellow up blue 2 1 5s 5"), "0:40 best time Easy · Hints: 0 A puzzle counts only once.")
	expectText(t, p.Press("up blue 2 2 20s right 3"), "your best time yet")
	p.Press("up blue 2 3 2s right*2 run:reveal")
	expectText(t, p.Press("up blue 2 4 2s 5"), "0:20 best time Easy · Hints: 0 A head start sets no best time.")
	expectText(t, p.Press("run:statistics"), "Easy: 4 solved best 0:20, average 0:16")
	expectText(t, p.Write("statistics.json", "{").Press("ok run:statistics"), "statistics.json is damaged")
}

func TestPickingFromThePossibleNumbersHasABestTimeOfItsOwn(t *testing.T) {
	for _, c := range []struct{ settings, keys string }{
		{"pad_possible_only = true", "ok ok"},
		{"", "run:next-number"},
	} {
		p := uitest.New(t, oneLeft(centre+1)).Write("setup.toml", c.settings).Press("right 50s 3 up")
		p.Restart(oneLeft(centre)).Press("10s " + c.keys)
		expectText(t, p, "0:10 best with aids Easy · Hints: 0 Solved with aids.")
		expectText(t, p.Press("run:statistics"), "Best with aids: Easy 0:10 Easy: 2 solved best 0:50")
	}
	p := uitest.New(t, puzzle).Press("run:next-number green run:reset 2s").Restart("")
	expect(t, "after Undo, Reset and a restart", p.Game().Session().Aided, true)
}

func TestNoLookSolvesAPuzzleBlind(t *testing.T) {
	for _, look := range []string{"ok", "right ok", "left ok"} {
		p := uitest.New(t, "").Welcome().Press(look)
		expect(t, look, p.Settings().PadPossibleOnly, false)
		p.Press("ok " + strings.Repeat("ok down ok up ok ", 45))
		expect(t, look+": counted", p.Read("statistics.json"), "")
	}
}

func TestHelpOnAnUntouchedBoardIsRemembered(t *testing.T) {
	for _, keys := range []string{
		"run:solution ok run:generate",
		"info back run:generate",
		"run:solution ok run:generate run:unfinished red ok",
	} {
		p := uitest.New(t, "").Write("sudoku-list", oneLeft(centre)).Press("run:load ok " + keys + " 2s").Restart("")
		expectText(t, p.Press("run:load ok 9s 5"), "- best time Easy · Hints: 1")
	}
}

func todaysDot(p *uitest.Player) bool {
	tiles := p.Press("run:home").View().Panel.Tiles
	dots := tiles[slices.IndexFunc(tiles, func(tile view.Tile) bool { return tile.Dots != nil })].Dots
	return dots[len(dots)-1].Done
}

func TestHomeMarksOnlyTheDaysOwnPuzzleAndHidesItsSolution(t *testing.T) {
	p := uitest.New(t, oneLeft(centre)).Press("5")
	expect(t, "after another puzzle", todaysDot(p), false)
	solveByHints(p.Press("run:today ok ok"))
	expect(t, "after the day's", todaysDot(p), true)
	expect(t, "the picture at Home", p.View().Panel.Tiles[0].Picture, nil)
	expect(t, "OK leads to a new puzzle", p.Press("ok").Game().Board().Solved(), false)
}

func TestABoxIn1970KeepsTheStreak(t *testing.T) {
	const days = `{"version":1,"played":["2027-01-29","2027-01-30"]}`
	p := uitest.NewWith(t, oneLeft(centre), ui.Config{Date: new(daily.Date(0))}).Write("days.json", days)
	expectText(t, p.Press("5"), "2 days")
	expectText(t, p.Press("run:today"), "January 2027")
	expectText(t, p, "clock is not set")
	expect(t, "recorded", strings.Contains(p.Read("days.json"), "1970"), false)
}

func TestFilesOfZerosAreSetAsideWithAWord(t *testing.T) {
	zeros := strings.Repeat("\x00", 64)
	for _, name := range []string{"statistics.json", "days.json", "puzzles.json"} {
		p := uitest.New(t, oneLeft(centre)).Write(name, zeros).Press("5 up")
		expectText(t, p, "kept as "+name+".damaged-1")
		expect(t, name, p.Read(name+".damaged-1"), zeros)
	}
	expectText(t, uitest.New(t, puzzle).Write("players.json", zeros).Press("run:players"), "players.json is damaged")
}
