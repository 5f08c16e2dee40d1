package ui_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"tvsudoku/engine/format"
	"tvsudoku/engine/logic"
	"tvsudoku/internal/daily"
	"tvsudoku/internal/osd/hub"
	"tvsudoku/internal/osd/ui"
	"tvsudoku/internal/osd/uitest"
)

func addPlayer(p *uitest.Player, name string) *uitest.Player {
	return p.Press("run:players").Choose("New player").Press("text:" + name + " ok")
}

func switchTo(p *uitest.Player, name string) *uitest.Player {
	return p.Press("run:players").Choose(name)
}

func TestEachPlayerHasTheirOwnGamesStatisticsAndComforts(t *testing.T) {
	p := uitest.New(t, almost).Write("sudoku-list", puzzle+" Shared").Press("5 back blue 2 1 5 right*2 7")
	mine := numbers(p)
	expect(t, "title", title(addPlayer(p, "Anna")), "Anna")
	expect(t, "another game", numbers(p) == mine, false)
	expectText(t, p.Press("run:statistics"), "0 solved in all")
	expectText(t, p.Press("run:load"), "Shared")

	p.Press("run:language down left ok run:fit down ok run:next-cell run:next-number")
	hers := numbers(p)
	expect(t, "her theme", p.Settings().Theme, "night")

	expect(t, "my game", numbers(switchTo(p, "Player 1")), mine)
	expect(t, "my undo", numbers(p.Press("green green")), puzzle)
	expect(t, "my theme", p.Settings().Theme, "classic")
	expect(t, "the shared margin", p.Settings().Margin, 6)
	expectText(t, p.Press("run:statistics"), "1 solved in all")

	switchTo(p, "Anna").Restart("")
	expect(t, "after a restart", title(p)+numbers(p)+string(p.Settings().Theme), "Anna"+hers+"night")
}

func TestANewPlayerStartsWithTheFirstOnesSettingsAndKeepsThem(t *testing.T) {
	p := addPlayer(newLook(t), "Ben")
	expect(t, "at home", atHome(p), true)
	expect(t, "theme", p.Write("setup.toml", "theme = night").Settings().Theme, "paper")
	own := filepath.Join("players", string(p.Machine.Player().ID), "setup.toml")
	expectText(t, p.Write(own, "theme = pink"), filepath.Dir(own)+": setup.toml line 1: theme cannot be")
}

func TestPlayersAreRenamedAndRemovedWithoutLosingGames(t *testing.T) {
	p := addPlayer(uitest.New(t, puzzle), "Anna").Press("run:next-cell run:next-number")
	hers := numbers(p)
	expectText(t, p.Press("run:players").Choose("Rename").Press("text:bel ok"), "Player 1 Annabel")
	expectText(t, p.Choose("New player").Press("text:Annabel ok"), "Another player has that name")
	expectText(t, p.Press("ok").Choose("New player").Press("ok"), "needs a name")
	expect(t, "her game", numbers(p.Press("menu 2s").Restart("")), hers)

	addPlayer(p, "Cy").Press("run:next-cell run:next-number")
	his := numbers(p)
	switchTo(p, "Player 1").Press("run:players").Choose("Remove").Choose("Cy").Press("ok")
	expectText(t, p, "Player 1 Annabel New player")
	expect(t, "his game", numbers(addPlayer(p, "Cy")), his)
}

func TestAGameThatCannotBeSavedKeepsItsPlayer(t *testing.T) {
	p := switchTo(addPlayer(uitest.New(t, puzzle), "Anna"), "Player 1").Press("5")
	p.SaveErr = os.ErrPermission
	expectText(t, switchTo(p, "Anna"), "could not be saved: permission denied")
	expect(t, "board", numbers(p.Press("ok menu"))[centre], '5')
	expect(t, "unless they insist", title(switchTo(p, "Anna").Choose("Switch, and lose the last moves")), "Anna")
}

func TestChoosingThePresentPlayerStillSavesTheGame(t *testing.T) {
	p := switchTo(uitest.New(t, puzzle).Press("5"), "Player 1").Press("2s")
	expect(t, "board", numbers(p.Restart(""))[centre], '5')
}

func TestAHandoverWaitsForTheList(t *testing.T) {
	p := switchTo(addPlayer(uitest.New(t, puzzle), "Anna"), "Player 1").Press("5 run:save")
	p.Slow = hub.ListLane
	expect(t, "meanwhile", switchTo(p.Press("ok"), "Anna").Machine.Player().Name, "Player 1")
	p.Slow = hub.Unordered
	p.Finish()
	expectText(t, switchTo(p, "Player 1").Press("run:save"), "Update its entry")
}

func TestAMissingSetupFileDoesNotGetAnotherPlayersSettings(t *testing.T) {
	p := addPlayer(uitest.New(t, puzzle), "Anna").Press("run:language down left ok")
	if err := os.Remove(filepath.Join(p.Folder, "setup.toml")); err != nil {
		t.Fatal(err)
	}
	settings := switchTo(p.Press("run:fit down ok"), "Player 1").Settings()
	expect(t, "theme and margin", fmt.Sprint(settings.Theme, " ", settings.Margin), "classic 6")
}

func TestKeysDuringAHandoverGoToTheNextPlayer(t *testing.T) {
	p := addPlayer(uitest.New(t, puzzle), "Anna").Press("run:players left")
	p.Hold = true
	p.Press("ok 5").Finish()
	expect(t, "board", numbers(p), puzzle[:centre]+"5"+puzzle[centre+1:])
}

func dailyLine(t *testing.T, date string, level logic.Level) string {
	day, _ := daily.Parse(date)
	record, err := daily.Record(t.Context(), day, level)
	if err != nil {
		t.Fatal(err)
	}
	return string(format.AppendLine(nil, record.Game.Numbers()))
}

func TestTodayOffersPastDaysAndGoesOnWithABegunOne(t *testing.T) {
	p := uitest.New(t, puzzle).Press("run:today ok ok")
	expect(t, "today", numbers(p), dailyLine(t, "2027-01-31", logic.Medium))
	begun := numbers(p.Press("run:next-cell run:next-number"))
	expect(t, "in progress", numbers(p.Press("run:today ok ok")), begun)

	p.Press("run:today pageup").Choose("24").Choose("Hard")
	expect(t, "a past day", numbers(p), dailyLine(t, "2026-12-24", logic.Hard))
	expect(t, "from the shelf", numbers(p.Press("run:today ok ok")), begun)
	expectText(t, p.Press("run:unfinished"), "an unfinished one is kept here")
	expectText(t, p.Press("run:today pagedown"), "January 2027")
}

func TestTheDaysToComeCannotBeChosen(t *testing.T) {
	first, _ := daily.Parse("2027-04-01")
	p := uitest.NewWith(t, puzzle, ui.Config{Date: &first})
	expectText(t, p.Press("run:today right left left ok"), "1 April 2027")
	expect(t, "the way out", title(p.Press("back").Choose("Close")), "Games")
}

func TestSolvedDaysAreTickedAndMakeAStreak(t *testing.T) {
	p := uitest.New(t, puzzle).Write("setup.toml", "level = easy")
	solveByHints(p.Press("run:today ok ok"))
	solveByHints(p.Press("back 24h up run:today ok ok"))
	expectText(t, p, "2 days in a row")
	var ticked []string
	for _, tile := range p.Press("back run:today pageup").View().Panel.Tiles {
		if tile.Done {
			ticked = append(ticked, tile.Label)
		}
	}
	expect(t, "in January", fmt.Sprint(ticked), "[31]")
	expectText(t, p.Choose("31"), "Easy solved Medium Hard")
	solveByHints(p.Choose("Easy"))
	expectText(t, p.Press("menu 24h up run:statistics"), "2 solved in all 2 streak, in days 2 longest streak")
	expectText(t, p.Press("menu 24h up run:statistics"), "0 streak, in days 2 longest streak")
}
