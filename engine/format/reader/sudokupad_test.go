package reader

import (
	"strings"
	"testing"

	"tvsudoku/engine/format/fpuzzles"
)

// drawing returns the link to a minified 4×4 with a given 2, and some more keys.
func drawing(keys string) string {
	const regions = "re:[[[0,0],[0,1],[1,0],[1,1]],[[0,2],[0,3],[1,2],[1,3]]," +
		"[[2,0],[2,1],[3,0],[3,1]],[[2,2],[2,3],[3,2],[3,3]]]"
	return "https://sudokupad.app/scl" + fpuzzles.Pack("{id:'x',ce:[[,{v:2},,],[,,,],[,,,],[,,,]],"+regions+keys+"}")
}

func TestSudokuPadsOwnLinksAreRead(t *testing.T) {
	for keys, want := range map[string]string{
		",ca:[{ce:[[0,0],[0,1]],v:3},{ce:[[3,3],[3,2]],unique:t}]":      "cage@14,15|distinct-cages|P|sum@0,1=3|",
		",ca:[{ce:[[0,0],[0,1]],v:2},{v:'solution: 1234341221434321'}]": "drawn-cage@0,1#50|P|",
		",metadata:{antiknight:t},global:['antiking']":                  "anti-king|anti-knight|P|",
		",l:[{c:CFCFCF,wp:[[0.5,0.5],[2.5,2.5],[2.5,3.5]]}]":            "drawn-line@0,5,10,11|P|",
		",o:[{ct:[0.5,1],r:t,c2:#0},{ct:[-0.5,0.5],te:7}]":              "drawn-label#0,2,55|drawn-label#2,3,9679|P|",
	} {
		r, err := first(drawing(keys + ",rules:'P'"))
		if err != nil {
			t.Errorf("%s: %v", keys, err)
		} else if got := strings.Replace(headOf(r), "prose#80", "P", 1); got != want || !r.Game.Puzzle().IsGiven(1) {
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
	const link = "https://sudokupad.app/scf5NlQ19j9mGca3OIN1bWGk2m41TjS79"
	got := readAll(link+"\n"+link+"*tMy%20**title*aMe\n"+link[:40], Options{})
	if strings.Join(got, "/") != "1 P/2 P My *title (Me)/line 3: the link is cut short or damaged" {
		t.Errorf("got %q", got)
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
