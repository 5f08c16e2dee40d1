package ui_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tvsudoku/internal/osd/uitest"
)

const enterNumber = "blue 7 blue 8 2s"

func cardTexts(p *uitest.Player) string {
	var texts []string
	for _, card := range p.View().Panel.Cards {
		texts = append(texts, card.Text)
	}
	return strings.Join(texts, "\n")
}

func fileOfPresent(p *uitest.Player) string {
	return filepath.Join("players", string(p.Machine.Player().ID), "setup.toml")
}

// editWhileOff changes a file, and starts the game again.
func editWhileOff(t *testing.T, p *uitest.Player, name, text string) *uitest.Player {
	if err := os.WriteFile(filepath.Join(p.Folder, name), []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	return p.Restart("")
}

func TestAnEditForAnotherPlayerNamesTheFileThatCountsUntilANumber(t *testing.T) {
	for name, edit := range map[string]func(*uitest.Player){
		"running": func(p *uitest.Player) { p.Write("setup.toml", "theme = night\nmargin = 9") },
		"off":     func(p *uitest.Player) { editWhileOff(t, p, "setup.toml", "theme = night\nmargin = 9") },
	} {
		p := addPlayer(uitest.New(t, puzzle), "Anna")
		edit(p)
		want := "setup.toml: your edit of theme counts only for Player 1. " +
			"Anna is playing, whose settings are in " + fileOfPresent(p) + "."
		expect(t, name, cardTexts(p), want)
		expect(t, name+": the margin is for all", p.Settings().Margin, 9)
		expect(t, name+", after the menu and a restart", cardTexts(p.Press("blue yellow right ok").Restart("")), want)
		expect(t, name+", after a number", cardTexts(p.Press(enterNumber)), "")
		expect(t, name+", and a restart", cardTexts(p.Restart("")), "")
		expect(t, name+": for its owner", switchTo(p, "Player 1").Settings().Theme, "night")
	}
}

func TestAnEditOfAnAbsentPlayersFileIsToldToo(t *testing.T) {
	p := addPlayer(uitest.New(t, puzzle), "Anna")
	hers := fileOfPresent(p)
	editWhileOff(t, switchTo(p, "Player 1"), hers, "show_clock = no")
	expect(t, "remark", cardTexts(p),
		hers+": your edit of show_clock counts only for Anna. Player 1 is playing, whose settings are in setup.toml.")
}

func TestWhatHasItsEffectIsNotRemarkedOn(t *testing.T) {
	p := addPlayer(uitest.New(t, puzzle), "Anna")
	hers := fileOfPresent(p)
	switchTo(p, "Player 1").Write("setup.toml", "theme = night").Press("blue yellow right ok")
	switchTo(p, "Anna").Write("setup.toml", "theme = night\ngivens_count = 37\nmargin = 2")
	p.Write(hers, "level = hard").Write("setup.toml", "theme = night\ngivens_count = 37\nlevel = hard")
	switchTo(p.Restart(""), "Player 1")
	expect(t, "warnings", strings.Join(p.Warnings, "\n"), "")
}

func TestABoxSettingInAPlayersFileSaysWhereItCounts(t *testing.T) {
	p := addPlayer(uitest.New(t, puzzle), "Anna")
	expectText(t, p.Write(fileOfPresent(p), "margin = 9"), "line 1: margin is the same for all players")
	expect(t, "margin", p.Settings().Margin, 5)
}

func TestAnOverriddenEditSaysWhyUntilANumber(t *testing.T) {
	for _, c := range []struct{ before, edit, want string }{
		{"size = 4", "givens_count = 30", "givens_count is only for classic 9×9, but Variant and Size ask for"},
		{"variant = killer", "givens_count = 30", "ask for: Killer · 9×9."},
		{"variant = pure-killer", "symmetric = no", "symmetric has no effect, since this variant has no givens"},
		{"size = 4", "level = hard", "level cannot be met, so new puzzles are: Classic · 4×4 · Easy."},
		{"variant = samurai", "size = 6", "size cannot be met, so new puzzles are: Samurai · 9×9."},
		{"variant = killer", "symbols = letters", "symbols has no effect on this variant"},
		{"own_colours = no", "colour_cell = #123\ncolour_odd = #123", "colour_cell has no effect with own_colours = false."},
		{"backdrop = plain", "transparency = 9", `transparency has no effect with backdrop = "plain".`},
		{"backdrop = screen", "premultiplied_alpha = yes", `premultiplied_alpha has no effect with backdrop = "screen".`},
	} {
		p := uitest.New(t, puzzle)
		expect(t, c.edit+" alone", cardTexts(p.Write("setup.toml", c.edit)), "")
		expect(t, c.before, cardTexts(p.Write("setup.toml", c.before).Press(enterNumber)), "")
		expectText(t, editWhileOff(t, p, "setup.toml", c.before+"\n"+c.edit), c.want)
		expect(t, c.edit+": cards", len(p.View().Panel.Cards), 1)
		expect(t, c.edit+", after a number", cardTexts(p.Press(enterNumber).Restart("")), "")
	}
}

func TestTheSetupMenuShowsTheSizeThatOverridesTheGivensCount(t *testing.T) {
	p := uitest.New(t, puzzle).Press("blue yellow 3 0 ok run:new-game down*2 left*3 ok")
	expect(t, "cells", len(numbers(p)), 16)
	expect(t, "remarks on what was chosen on the screen", cardTexts(p), "")
	expectText(t, p.Press("blue yellow"), "Givens count 30 (no effect)")
	expectText(t, p, "Variant and Size ask for: Classic · 4×4.")
	expectText(t, p.Press("down*19 right down*2"), "Level medium becomes easy Variant Classic Size 4×4")
	expectText(t, p.Press("right*3 up*2 left*2 up*19"), "Givens count 30 Symmetric")
	expect(t, "givens", 81-strings.Count(numbers(p.Press("ok blue 1")), "."), 30)
}

func TestTheSetupMenuSaysThatALevelCanOverrideTheGivensCount(t *testing.T) {
	p := uitest.New(t, puzzle).Write("setup.toml", "level = extreme")
	expectText(t, p.Press("blue yellow"), "as far as its level allows: Extreme")
}

func TestTheSnapshotOfIdleValuesExistsOnlyWhileItIsNeeded(t *testing.T) {
	const seen = "setup-seen.json"
	p := uitest.New(t, puzzle).Press("blue yellow right ok")
	expect(t, "for one player", p.Read(seen), "")
	expect(t, "while overridden", p.Press("blue yellow down*21 left ok").Read(seen) != "", true)
	expect(t, "afterwards", p.Press("blue yellow down*21 right ok").Read(seen), "")
	editWhileOff(t, addPlayer(p, "Anna"), seen, "{broken")
	expectText(t, p.Write("setup.toml", "theme = night"), "your edit of givens_count, theme counts")
}
