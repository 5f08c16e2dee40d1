package ui_test

import (
	"strings"
	"testing"

	"tvsudoku/internal/osd/ui"
	"tvsudoku/internal/osd/uitest"
	"tvsudoku/setup"
)

func TestTheSetupMenuStoresWithOKOnly(t *testing.T) {
	for keys, want := range map[string]string{
		"right ok":           "givens_count = 37",
		"right back back":    "givens_count = 36",
		"right menu menu":    "givens_count = 36",
		"right down*60 ok":   "givens_count = 36",
		"4 0 ok":             "givens_count = 40",
		"9 0 ok":             "givens_count = 81",
		"9 9 5 0 ok":         "givens_count = 50",
		"8 1 right left ok":  "givens_count = 81",
		"+right*60 ok":       "givens_count = 81",
		"down right ok":      "givens_count = 36\nsymmetric = false",
		"down*7 right green": `key_red = "next-cell"`,
		"pagedown 2 0 ok":    "large_font_width = 20",
		"down*11 3 ok":       "large_font_height = 10",
	} {
		p := uitest.New(t, puzzle).Write("setup.toml", "givens_count = 36\nsymmetric = true\n")
		p.Press("blue yellow " + keys)
		if !strings.Contains(p.Read("setup.toml"), want) {
			t.Errorf("%s wrote %q, which lacks %q", keys, p.Read("setup.toml"), want)
		}
		expect(t, keys, title(p), "Sudoku")
	}
}

func TestNewPuzzlesFollowTheSettings(t *testing.T) {
	p := uitest.New(t, "").Press("blue yellow 4 1 ok blue 1")
	expect(t, "empty cells", strings.Count(numbers(p), "."), 40)
}

func TestTheBoardShowsTheDraft(t *testing.T) {
	p := uitest.New(t, puzzle)
	expect(t, "pattern in the menu", p.Press("blue yellow down*4 right").View().Board.Pattern, true)
	expect(t, "pattern after Back", p.Press("back back").View().Board.Pattern, false)
}

func TestAnEditOfTheFileWhileTheMenuIsOpenIsKept(t *testing.T) {
	p := uitest.New(t, puzzle).Press("blue yellow right").Write("setup.toml", "margin = 9\n").Press("ok")
	expect(t, "margin", p.Settings().Margin, 9)
	expect(t, "givens", p.Settings().Recipe.Givens, 37)
}

func TestABrokenFileLeavesTheLastGoodSettings(t *testing.T) {
	p := uitest.New(t, puzzle).Write("setup.toml", "margin = 9").Write("setup.toml", "margin 3")
	expectText(t, p, "setup.toml line 1: this does not parse")
	expect(t, "margin", p.Settings().Margin, 9)

	expectText(t, p.Press("blue yellow right ok"), "hold only until")
	expect(t, "file", p.Read("setup.toml"), "margin 3")
	expect(t, "givens", p.Settings().Recipe.Givens, 37)
	expect(t, "problems once mended", len(p.Press("ok").Write("setup.toml", "margin = 3").View().Panel.Cards), 0)
}

func TestTransparencyNeedsABackdrop(t *testing.T) {
	p := uitest.New(t, puzzle).Press("blue yellow down*16")
	expectText(t, p, "50 (no effect)")
	expect(t, "over plain", p.View().Style.Transparency, 0)
	p.Send(ui.Surface{Alpha: true, Backdrops: []setup.Backdrop{setup.BackdropVideo}})
	expect(t, "backdrop with alpha bits", p.View().Style.Backdrop, setup.BackdropVideo)
	expect(t, "over video", p.View().Style.Transparency, 50)
}
