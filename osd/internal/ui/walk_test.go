package ui_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tvsudoku/osd/internal/ui"
	"tvsudoku/osd/internal/uitest"
	"tvsudoku/remote"
)

func TestArrowsAndOKReachEveryScreenAndComeBack(t *testing.T) {
	const menu, list = "ok up*2 ok ", "ok up*2 ok down ok "
	const closeList = " down*3 ok"
	for _, c := range []struct{ there, text, back string }{
		{"ok", "Erase", "up*2 right ok"},
		{menu, "Commands", "right*2 ok"},
		{menu + "down*12 ok", "Look at", "down ok"},
		{"ok left ok ok up*2 right ok down*12 ok", "is wrong", "down ok"},
		{"ok left ok ok up*2 right ok down*15 ok ok", "Wrong numbers: 1", "down ok"},
		{menu + "down*15 ok down*3 ok", "Solution", "ok"},
		{menu + "down*19 ok", "Statistics", "ok"},
		{menu + "down*21 ok ok", "Theme", "down*20 ok"},
		{menu + "down*21 ok down ok", "What the keys do", "ok"},
		{menu + "down*21 ok down*2 ok", "Press the key for", "ok"},
		{menu + "down*21 ok down*3 ok", "Fit the picture", "ok"},
		{menu + "down*15 ok", "More help", "right ok right*2 ok"},
		{menu + "down*16 ok", "Puzzle entry", "ok up*2 ok"},
		{menu + "down*17 ok ok", "sudoku-list", "up ok down ok"},
		{menu + "down*18 ok ok ok", "Save in this folder", "up ok down ok"},
		{list + "right down*3 ok", "Only unsolved", "down*3 ok" + closeList},
		{menu + "down*11 ok", "New game", "down*3 ok"},
		{menu + "down*15 ok down*6 ok", "Each row", "ok"},
		{menu + "down*20 ok", "kept here", "ok"},
		{menu + "ok ok " + menu + "down*20 ok", "to go", "right ok"},
		{list, "Sudoku list", "left ok"},
		{list + "right", "Edit the description", "down*5 ok" + closeList},
		{list + "right down ok", "Description", "up right ok" + closeList},
		{list + "right down*2 ok", "Delete this puzzle?", "down ok" + closeList},
		{list + "down ok", "Not loaded", "ok" + closeList},
		{list + "ok ok " + menu + "down*2 ok", "Update its entry", "down*2 ok"},
		{menu + "down*2 ok", "Save the puzzle", "up right ok"},
		{menu + "down*2 ok right", "Back reverts", "ok up right ok"},
		{menu + "down*9 ok", "Givens count", "down*40 ok"},
		{"ok ok", "Congratulations!", "left"},
	} {
		for key := range strings.FieldsSeq(c.there + " " + c.back) {
			name, _, _ := strings.Cut(key, "*")
			if !slices.Contains([]string{"up", "down", "left", "right", "ok"}, name) {
				t.Fatalf("%s is not one of the five keys", key)
			}
		}
		p := uitest.New(t, almost).Write("sudoku-list", puzzle+"\njunk\n")
		expectText(t, p.Press(c.there), c.text)
		note := p.Press(c.back).View().Panel.Note.Text
		expect(t, c.there+", then "+c.back, strings.HasSuffix(note, "OK opens the number pad and the menu."), true)
	}
	expect(t, "done after Exit", uitest.New(t, puzzle).Press(menu+"down*10 ok").Done(), true)
}

func TestNoKeysLeadAstray(outer *testing.T) {
	keys := slices.DeleteFunc(remote.Keys(), func(k remote.Key) bool { return k == remote.Power })
	keys = append(keys, remote.OK, remote.OK, remote.Down, remote.Blue)
	rapid.Check(outer, func(t *rapid.T) {
		p := uitest.New(outer, almost).Write("sudoku-list", puzzle+" One\njunk\n")
		for _, key := range rapid.SliceOfN(rapid.SampledFrom(keys), 20, 200).Draw(t, "keys") {
			p.Send(ui.Key{Key: key}).Press("400ms").View()
		}
		if !p.Press("back*8").Done() {
			t.Fatalf("Back does not lead out of %+v", p.View().Panel)
		}
	})
}
