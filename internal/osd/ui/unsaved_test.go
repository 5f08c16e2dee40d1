package ui_test

import (
	"strings"
	"testing"

	"tvsudoku/internal/osd/phone"
	"tvsudoku/internal/osd/ui"
	"tvsudoku/internal/osd/uitest"
	"tvsudoku/remote"
)

// editors has, for each screen that changes settings, the keys to a change and the line that it stores.
var editors = map[string]string{
	"blue yellow right":      "givens_count = 37",
	"run:language down left": `theme = "night"`,
	"run:fit down":           "margin = 6",
}

func hasStored(p *uitest.Player, line string) bool {
	return strings.Contains(p.Read("setup.toml"), "\n"+line+"\n")
}

func TestLeavingChangedSettingsAsks(t *testing.T) {
	for change, line := range editors {
		for _, leave := range []string{"back", "blue", "menu"} {
			p := uitest.New(t, puzzle).Press(change + " " + leave)
			expect(t, change+" "+leave, title(p), "Save the changes?")
			expect(t, change+" "+leave+" ok", hasStored(p.Press("ok"), line), true)
		}
	}
}

func TestOnlyAnAnswerEndsTheQuestion(t *testing.T) {
	for keys, want := range map[string]struct {
		saved bool
		title string
	}{
		"back green":        {true, "Sudoku"},
		"back 1h ok":        {true, "Sudoku"},
		"back 5 red ok":     {true, "Sudoku"},
		"back down*2 ok ok": {true, "Sudoku"},
		"back down ok":      {false, "Settings"},
		"back back":         {false, "Settings"},
		"back blue":         {false, "Settings"},
		"back menu":         {false, "Sudoku"},
		"menu down ok":      {false, "Sudoku"},
	} {
		p := uitest.New(t, puzzle).Press("run:fit down " + keys)
		expect(t, keys+": stored", hasStored(p, "margin = 6"), want.saved)
		expect(t, keys+": told", strings.Contains(p.View().Panel.Note.Text, "were discarded"), !want.saved)
		expect(t, keys, title(p), want.title)
	}
}

func TestUnchangedSettingsCloseWithoutAWord(t *testing.T) {
	for _, keys := range []string{"back", "menu", "blue", "right left back", "down*60 ok"} {
		p := uitest.New(t, puzzle).Press("blue yellow " + keys)
		expectText(t, p, "OK opens the number pad")
	}
}

func TestCancelSaysThatItDiscards(t *testing.T) {
	p := uitest.New(t, puzzle).Press("run:setup right").Choose("Cancel")
	expectText(t, p, "were discarded")
	expect(t, "givens", p.Settings().Recipe.Givens, 36)
}

// interruptions close every screen, and give no time to ask.
func interruptions(t *testing.T) map[string]func(*uitest.Player) {
	other := "5.4" + puzzle[3:]
	return map[string]func(*uitest.Player){
		"a phone joins":       func(p *uitest.Player) { p.Phone(phone.Joined{}) },
		"a phone's puzzle":    func(p *uitest.Player) { deliver(t, p, other) },
		"the same puzzle":     func(p *uitest.Player) { deliver(t, p, puzzle) },
		"a phone's two":       func(p *uitest.Player) { deliver(t, p, other, puzzle) },
		"quitting":            func(p *uitest.Player) { p.Send(ui.Leave{}) },
		"a signal":            func(p *uitest.Player) { p.Send(ui.Quit{}) },
		"standby, and waking": func(p *uitest.Player) { p.Service = true; p.Send(ui.Leave{}).Press("1h ok") },
	}
}

func withPhone(t *testing.T) *uitest.Player {
	p := uitest.New(t, puzzle).Press("run:phone")
	p.Phone(phone.Joined{})
	return p
}

func TestAnInterruptionSavesChangedSettingsAndSaysSo(t *testing.T) {
	for name, interrupt := range interruptions(t) {
		for change, line := range editors {
			p := withPhone(t).Press(change)
			interrupt(p)
			expect(t, name+" after "+change, hasStored(p, line), true)
			expect(t, name+": on stderr", strings.Contains(strings.Join(p.Warnings, ""), "your changes saved"), true)
			if !p.Done() {
				expectText(t, p, "your changes saved")
			}
		}
	}
	for _, keys := range []string{"power", "KEY_A*4 ok KEY_U KEY_D KEY_L KEY_R KEY_O KEY_O power"} {
		expect(t, keys, hasStored(uitest.New(t, puzzle).Press("blue yellow right "+keys), "givens_count = 37"), true)
	}
}

func TestAnInterruptedQuestionMeansNoAndSaysSoUntilANumber(t *testing.T) {
	for name, interrupt := range interruptions(t) {
		p := withPhone(t).Press("blue yellow right back")
		interrupt(p)
		expect(t, name, hasStored(p, "givens_count = 36"), true)
		expectText(t, p.Press("1m"), "were discarded")
		if !p.Done() {
			expect(t, name+": cards after a number", len(p.Press(enterNumber).View().Panel.Cards), 0)
		}
	}
}

func TestAnInterruptionKeepsTheKeysThatWereTaught(t *testing.T) {
	for name, interrupt := range interruptions(t) {
		p := withPhone(t).Press("run:teach KEY_U KEY_D KEY_L KEY_R KEY_O")
		interrupt(p)
		expect(t, name, ui.Table().In(p.Folder).Load().Settings.Bindings()["KEY_O"], remote.OK)
	}
	expectText(t, uitest.New(t, puzzle).Press("run:teach KEY_U 20s"), "No keys were saved")
}
