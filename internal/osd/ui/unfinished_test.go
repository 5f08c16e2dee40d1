package ui_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"tvsudoku/internal/osd/uitest"
	"tvsudoku/internal/osd/view"
)

func shelvedTiles(p *uitest.Player) []view.Tile {
	all := p.View().Panel.Tiles
	return slices.DeleteFunc(all, func(t view.Tile) bool { return t.Picture == nil })
}

func TestEveryWayToAnotherGameShelvesTheLastWhole(t *testing.T) {
	for name, start := range map[string]func(*uitest.Player){
		"generate": func(p *uitest.Player) { p.Press("ok up up ok ok") },
		"new game": func(p *uitest.Player) { p.Press("run:new-game ok") },
		"load":     func(p *uitest.Player) { p.Press("run:load ok") },
		"import":   func(p *uitest.Player) { p.Press("run:import ok").Choose("sudoku-list") },
		"type in":  func(p *uitest.Player) { typeIn(p, other) },
	} {
		p := uitest.New(t, puzzle).Write("sudoku-list", other)
		p.Press("5 65s right right run:notes 7 run:notes right 9 up up left left left")
		before := numbers(p)
		start(p)
		if title(p) != "Sudoku" || numbers(p) == before {
			t.Fatalf("%s: no other game began: %+v", name, p.View().Panel)
		}
		expect(t, name, len(shelvedTiles(p.Press("run:unfinished"))), 1)
		expect(t, name, numbers(p.Press("ok")), before)
		expect(t, name+": clock", p.View().Panel.Corner[:3], "1:0")
		expect(t, name+": notes", p.View().Board.Cells[centre+2].Notes.Has(7), true)
		expect(t, name+": undo", numbers(p.Press("green*3")), puzzle)
	}
}

func typeIn(p *uitest.Player, cells string) {
	p.Press("run:enter " + strings.Join(strings.Split(strings.ReplaceAll(cells, ".", "0"), ""), " "))
	p.Press("ok").Choose("Play")
}

func TestOnlyGamesThatWouldBeMissedAreShelved(t *testing.T) {
	p := uitest.New(t, "").Press("run:generate run:generate run:unfinished")
	expectText(t, p, "an unfinished one is kept here")
	typeIn(p.Press("ok menu"), puzzle)
	expect(t, "untouched, but typed in", len(shelvedTiles(p.Press("run:generate run:unfinished"))), 1)
	solveByHints(p.Press("ok"))
	expectText(t, p.Press("back run:generate run:unfinished"), "an unfinished one is kept here")
}

func TestTheShelfTurnsPagesAndDeletesOnlyWhenAsked(t *testing.T) {
	p := uitest.New(t, puzzle).Press(strings.Repeat("run:next-cell run:next-number run:generate ", 5))
	expect(t, "page", p.Press("run:unfinished").View().Panel.Corner, "1/2")
	expect(t, "first page", len(shelvedTiles(p)), 4)
	expect(t, "second page", len(shelvedTiles(p.Choose("Next page"))), 1)
	expect(t, "question", title(p.Press("red")), "Delete this game?")
	expect(t, "it shows the oldest", numbers(p)[:2], "53")
	expect(t, "kept", len(shelvedTiles(p.Press("back"))), 1)
	expect(t, "after deleting", len(shelvedTiles(p.Choose("Delete").Press("ok"))), 4)
	expect(t, "one page", p.View().Panel.Corner, "")
}

func TestADamagedShelvedGameSaysSoAndHidesNoOther(t *testing.T) {
	p := uitest.New(t, puzzle).Press("5 run:generate")
	expect(t, "good ones", len(shelvedTiles(p.Write("previous-games/x/game.json", "{").Press("run:unfinished"))), 1)
	expectText(t, p.Choose("Not loaded"), "game.json is damaged")
}

func TestLoadingASavedGameBringsItsHistory(t *testing.T) {
	p := uitest.New(t, puzzle).Press("5 right right 2 green blue 3 ok run:generate blue 2 1")
	expect(t, "redo", numbers(p.Press("yellow"))[centre+2], '2')
	expect(t, "copies", unfinishedCount(p.Press("run:generate")), 1)
}

func TestAFailedSaveTakesBackTheNoticeThatAGameIsKept(t *testing.T) {
	p := uitest.New(t, puzzle).Press("5")
	p.SaveErr = os.ErrPermission
	expectText(t, p.Press("blue 1"), "permission denied")
	expect(t, "notice", strings.Contains(p.View().Panel.Note.Text, "is kept"), false)
}
