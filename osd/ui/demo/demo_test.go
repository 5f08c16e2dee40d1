package demo_test

import (
	"slices"
	"strings"
	"testing"

	"tvsudoku/osd/ui"
	"tvsudoku/osd/ui/uitest"
	"tvsudoku/osd/view"
)

func start(t *testing.T, lines ...string) *uitest.Player {
	return uitest.New(t, uitest.Puzzle).Demonstrate(lines...)
}

func state(p *uitest.Player) string {
	if p.Done() {
		return "done"
	}
	panel := p.View().Panel
	words := []string{panel.Title}
	for _, card := range panel.Cards {
		words = append(words, card.Text)
	}
	return strings.Join(words, " ")
}

func TestKeysAndTime(t *testing.T) {
	for keys, want := range map[string]string{
		"9s":                          "Demonstration a",
		"10s":                         "Demonstration b",
		"right":                       "Demonstration b",
		"ok 1h":                       "Paused a",
		"ok +ok 1h":                   "Paused a",
		"ok 1h ok":                    "Demonstration b",
		"ok right 1h":                 "Paused b",
		"1h":                          "Paused c",
		"1h ok":                       "The end c",
		"1h ok 4s":                    "done",
		"1h ok ok":                    "done",
		"left":                        "done",
		"ok back":                     "done",
		"power":                       "done",
		"menu blue 5 info up KEY_A*9": "Demonstration a",
	} {
		p := start(t, "COMMENT;a", "PAUSE;10", "COMMENT;b", "COMMENT;c", "PAUSE;-1").Press(keys)
		if got := state(p); got != want || p.Warnings != nil {
			t.Errorf("after %s: %s, %v", keys, got, p.Warnings)
		}
	}
}

func TestALongCommentComesInPages(t *testing.T) {
	p := start(t, "COMMENT;"+strings.Repeat("word ", 40)+"last")
	first, second := state(p), state(p.Press("right"))
	if strings.Count(first+second, "word") != 40 || !strings.HasSuffix(first, "…") || !strings.HasSuffix(second, "last") {
		t.Errorf("they are %q and %q", first, second)
	}
}

func TestAKeyEndsItDuringWork(t *testing.T) {
	p := start(t, "NEW;4", "GENERE;9;EASY")
	p.Hold = true
	if !p.Press("right right left").Done() {
		t.Error("it goes on")
	}
}

func TestAFaultAndCtrlCAreTold(t *testing.T) {
	failed := start(t, "NEW;4", "SETCELL;-2;1", "INIT").Press("1m")
	if !failed.Done() || !strings.Contains(strings.Join(failed.Warnings, ""), "Show.macro:3: INIT") {
		t.Error(failed.Warnings)
	}
	broken := start(t, "RESTART").Press("1m").Send(ui.Leave{})
	if !broken.Done() || !slices.Equal(broken.Warnings, []string{"context canceled"}) {
		t.Error(broken.Warnings)
	}
}

func TestOnlyAPausedOneDims(t *testing.T) {
	p := start(t, "RESTART").Send(ui.Surface{TV: true})
	if p.Press("11m").View().Shade != view.Lit || p.Press("ok 11m").View().Shade != view.Dimmed {
		t.Error("it dims at the wrong time")
	}
}

func TestTheLookFollowsTheMacro(t *testing.T) {
	lines := []string{"NEW;4", "SETPROB;5;2;1", "DISPC;1", "DISPP;N", "PREFDISP;LETTER", "PAUSE;-1"}
	board := start(t, lines...).Press("1m").View().Board
	if !board.Digits || board.Symbols.Of(2) != "B" || board.Cursor != 5 || board.Cells[5].Corners != 0 {
		t.Errorf("it is %+v", board)
	}
}
