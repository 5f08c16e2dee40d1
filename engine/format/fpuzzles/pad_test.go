package fpuzzles_test

import (
	"strings"
	"testing"

	"tvsudoku/engine/format"
	"tvsudoku/engine/format/fpuzzles"
)

// drawing returns the link to a minified 4×4 with a given 2, and some more keys.
func drawing(keys string) string {
	const regions = "re:[[[0,0],[0,1],[1,0],[1,1]],[[0,2],[0,3],[1,2],[1,3]]," +
		"[[2,0],[2,1],[3,0],[3,1]],[[2,2],[2,3],[3,2],[3,3]]]"
	return "https://sudokupad.app/scl" + fpuzzles.Pack("{id:'x',ce:[[,{v:2},,],[,,,],[,,,],[,,,]],"+regions+keys+"}")
}

func TestSudokuPadsOwnLinksAreRead(t *testing.T) {
	t.Parallel()
	for keys, want := range map[string]string{
		",ca:[{ce:[[0,0],[0,1]],v:3},{ce:[[3,3],[3,2]],unique:t}]":      "cage@14,15|distinct-cages|sum@0,1=3|",
		",ca:[{ce:[[0,0],[0,1]],v:2},{v:'solution: 1234341221434321'}]": `outline@1,1,1,3"2"|`,
		",metadata:{antiknight:t},global:['antiking']":                  "anti-king|anti-knight|",
		",l:[{c:CFCFCF,wp:[[0.5,0.5],[2.5,2.5],[2.5,3.5]]}]":            "line@1,1,3,3,5,5,5,7|",
		",o:[{ct:[0.5,1],r:t,c2:#0},{ct:[-0.5,0.5],te:7}]":              `label@-1,1"7"|label@1,2"●"|`,
	} {
		r, err := first(drawing(keys + ",rules:'P'"))
		if err != nil {
			t.Errorf("%s: %v", keys, err)
		} else if got := headOf(r); got != want+`prose"P"|` || !r.Game.Puzzle().IsGiven(1) {
			t.Errorf("%s gave %s", keys, got)
		}
	}
	if r, _ := first(drawing(`,metadata:{t:'Ann\'s, {1}',author:'Me'}`)); r.Description != "Ann's, {1} (Me)" {
		t.Errorf("got %q", r.Description)
	}
	for keys, want := range map[string]string{",foglight:[[0,0]]": "does not play fog", ",chaos:1": `"chaos"`} {
		if _, err := first(drawing(keys)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v", keys, err)
		}
	}
}

func TestSudokuPadsPackedGivensAreRead(t *testing.T) {
	t.Parallel()
	const link = "https://sudokupad.app/scf5NlQ19j9mGca3OIN1bWGk2m41TjS79"
	for text, title := range map[string]string{link: "", link + "*tMy%20**title*aMe": "My *title (Me)"} {
		r, err := first(text)
		if err != nil || string(format.AppendLine(nil, r.Game.Puzzle().Givens())) != classic || r.Description != title {
			t.Errorf("%s gave %v, %v", text, r, err)
		}
	}
	if _, err := first(link[:40]); err == nil || !strings.Contains(err.Error(), "the link is cut short or damaged") {
		t.Errorf("a cut link gave %v", err)
	}
}

func FuzzSudokuPad(f *testing.F) {
	f.Add(",ca:[{ce:[[0,0],[0,1]],v:3}],a:[{wp:[[0.5,0.5],[1.5,1.5]]}],u:[{ct:[1,1],c2:#F}],metadata:{rules:['a',1]}")
	f.Fuzz(func(t *testing.T, keys string) {
		_, _ = first("https://sudokupad.app/scf5NlQ19j9mGcaN4" + keys)
		if r, err := first(drawing(keys)); err == nil {
			r.Game.Puzzle().Shape().Decorations()
		}
	})
}
