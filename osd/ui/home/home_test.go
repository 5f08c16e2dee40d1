package home_test

import (
	"slices"
	"strings"
	"testing"

	"tvsudoku/osd/ui/uitest"
	"tvsudoku/osd/view"
	"tvsudoku/setup"
)

func todaysDot(p *uitest.Player) bool {
	tiles := p.Press("run:home").View().Panel.Tiles
	dots := tiles[slices.IndexFunc(tiles, func(tile view.Tile) bool { return tile.Dots != nil })].Dots
	return dots[len(dots)-1].Done
}

func TestTheFirstStartPreselectsTheClassicGame(t *testing.T) {
	t.Parallel()
	for _, keys := range []string{"ok", "back", "right back", "right left ok"} {
		p := uitest.New(t, "").Welcome()
		before := p.Read("setup.toml")
		uitest.Expect(t, "first screen", p.Title(), "Welcome")
		p.Press(keys).ExpectText("OK opens the number pad")
		uitest.Expect(t, keys, p.Read("setup.toml"), before)
		uitest.Expect(t, keys+": calm", p.View().Style.Calm, false)
	}
}

func TestTheFirstStartOffersLargePrintAndTheLanguage(t *testing.T) {
	p := uitest.New(t, "").Welcome().Press("down ok")
	uitest.Expect(t, "at once", p.View().Style.LargeText, true)
	uitest.Expect(t, "in German", p.Press("right ok ok").Title(), "Willkommen")
	p.Press("ok*5 up ok")
	uitest.Expect(t, "the look", p.Settings().Theme, "paper")
	uitest.Expect(t, "after a restart", p.Press("2s").Restart("").View().Style.LargeText, true)
}

func TestTheNewLookBringsHomeAndTheComforts(t *testing.T) {
	t.Parallel()
	p := uitest.New(t, "").Welcome().Press("left")
	uitest.Expect(t, "preview", p.View().Style.Palette, setup.Settings{Theme: "night"}.Palette())
	uitest.Expect(t, "at home", p.Press("ok").Choose("No, thanks").AtHome(), true)
	for _, line := range []string{
		`theme = "night"`, `start_screen = "home"`, `back_key = "home"`, "skip_givens = true", "pad_possible_only = false",
	} {
		uitest.Expect(t, line, strings.Contains(p.Read("setup.toml"), "\n"+line), true)
	}
	uitest.Expect(t, "after a restart", p.Press("2s").Restart("").AtHome(), true)
	uitest.Expect(t, "Continue", p.Press("ok").AtHome(), false)
	uitest.Expect(t, "Back on the board", p.Press("back").AtHome(), true)
	uitest.Expect(t, "Back at home", p.Press("back*3").Done(), false)
	p.ExpectText("OK quits.")
	uitest.Expect(t, "and OK", p.Press("ok").Done(), true)
}

func TestEveryTileOfHomeLeadsBackToIt(t *testing.T) {
	t.Parallel()
	for label, screen := range map[string]string{
		"New game": "New game", "Today": "Today's puzzle", "Unfinished": "Unfinished games", "Library": "Library",
		"Players": "Players", "Statistics": "Statistics", "Settings": "Settings", "Learn": "Learn",
	} {
		p := uitest.InNewLook(t).Press("back").Choose(label)
		uitest.Expect(t, label, p.Title(), screen)
		p.Press("back").ExpectText("Continue")
		uitest.Expect(t, label+" keeps the focus", p.Press("ok").Title(), screen)
	}
}

func TestHomeFollowsTheShelfAndStopsTheClock(t *testing.T) {
	t.Parallel()
	p := uitest.InNewLook(t).Press("5 3s back 1m")
	p.ExpectText("Continue 0:03 · 50 to go")
	p.Choose("New game").Press("ok back").ExpectText("Unfinished 1 game")
	p.Choose("Unfinished").Press("red back")
	p.ExpectText("Unfinished 0 Library")
}

func TestHomeShowsWhatItsTilesHold(t *testing.T) {
	t.Parallel()
	p := uitest.New(t, uitest.OneLeft(uitest.Centre)).Write("sudoku-list", uitest.Puzzle+"\n"+uitest.Other)
	p.Admit("Anna")
	p.Write("setup.toml", "variant = killer\nsize = 6\nlevel = hard").Press("5 up run:home")
	for _, text := range []string{"New game 6×6 Hard · Killer", "Learn 0/24", "Library 2 in the list", "Statistics 1 solved"} {
		p.ExpectText(text)
	}
	tiles := p.View().Panel.Tiles
	uitest.Expect(t, "the household", len(tiles[len(tiles)-1].People), 2)
	p.Choose("Library").Press("ok yellow ok back").ExpectText("Sudoku list 1 Load a puzzle")
	p.Press("back").ExpectText("Library 1 in the list")
}

// It is not parallel, since the language is the whole program's.
func TestTogethersTileHasTheBadgesOfTheBoard(t *testing.T) {
	p := uitest.New(t, uitest.Puzzle).Press("@1 run:together @2 ok @1 ok run:home").Write("setup.toml", `language = "de"`)
	tiles := p.View().Panel.Tiles
	uitest.Expect(t, "Spieler 1", tiles[len(tiles)-1].People[0].Initial, "S1")
}

func TestNoLookSolvesAPuzzleBlind(t *testing.T) {
	t.Parallel()
	for _, look := range []string{"ok", "right ok back", "left ok back"} {
		p := uitest.New(t, "").Welcome().Press(look)
		uitest.Expect(t, look, p.Settings().PadPossibleOnly, false)
		p.Press("ok " + strings.Repeat("ok down ok up ok ", 45))
		uitest.Expect(t, look+": counted", p.Read("statistics.json"), "")
	}
}

func TestHomeMarksOnlyTheDaysOwnPuzzleAndHidesItsSolution(t *testing.T) {
	t.Parallel()
	p := uitest.New(t, uitest.OneLeft(uitest.Centre)).Press("5")
	uitest.Expect(t, "after another puzzle", todaysDot(p), false)
	p.Press("run:today ok ok").SolveByHints()
	uitest.Expect(t, "after the day's", todaysDot(p), true)
	uitest.Expect(t, "the picture at Home", p.View().Panel.Tiles[0].Picture, nil)
	uitest.Expect(t, "OK leads to a new puzzle", p.Press("ok").Match().Board().Solved(), false)
}

func TestNothingThatHomeOpensShowsTheSolution(t *testing.T) {
	t.Parallel()
	for _, way := range [][]string{{"Players", "New player"}, {"Players", "Rename"}, {"Library", "Import a file"}, {"Settings"}} {
		p := uitest.New(t, uitest.OneLeft(uitest.Centre)).Press("5 up run:home")
		for _, label := range way {
			p.Choose(label)
		}
		uitest.Expect(t, p.Title(), p.Numbers(), uitest.OneLeft(uitest.Centre))
		uitest.Expect(t, "one screen further", p.Press("ok").Numbers() == uitest.Solution, false)
	}
	p := uitest.New(t, uitest.OneLeft(uitest.Centre)).Press("5 up run:home menu")
	uitest.Expect(t, "back on the board", p.Numbers(), uitest.Solution)
}

func TestNewGamesTileNamesOnlyALevelThatWasChosen(t *testing.T) {
	t.Parallel()
	p := uitest.New(t, uitest.Puzzle)
	for _, c := range []struct{ keys, next string }{{"left*2 ok", "Today"}, {"ok", "Medium"}, {"left*2 ok", "Today"}} {
		p.Press("run:home").Choose("New game").Press(c.keys + " run:home").ExpectText("New game 9×9 " + c.next)
		uitest.Expect(t, c.keys, strings.Contains(p.Read("setup.toml"), `level = "medium"`), c.next == "Medium")
	}
}
