package settings_test

import (
	"slices"
	"strings"
	"testing"

	"tvsudoku/osd/ui"
	"tvsudoku/osd/ui/uitest"
	"tvsudoku/osd/view"
	"tvsudoku/setup"
)

func TestEachGroupOfSettingsOpensAtItsHeading(t *testing.T) {
	t.Parallel()
	p := uitest.New(t, uitest.Puzzle).Press("run:settings")
	for _, group := range p.View().Panel.Tiles[:9] {
		rows := p.Choose(group.Label).View().Panel.Rows
		focus := slices.IndexFunc(rows, func(r view.Row) bool { return r.Focus })
		uitest.Expect(t, "heading", rows[focus-1], view.Row{Label: group.Label, Heading: true})
		p.Press("back")
	}
}

func TestTheSetupMenuStoresWithOKOnly(t *testing.T) {
	t.Parallel()
	for keys, want := range map[string]string{
		"right ok":                  "givens_count = 37",
		"right back back":           "givens_count = 36",
		"right menu menu":           "givens_count = 36",
		"right to:Cancel ok":        "givens_count = 36",
		"4 0 ok":                    "givens_count = 40",
		"9 0 ok":                    "givens_count = 81",
		"9 9 5 0 ok":                "givens_count = 50",
		"8 1 right left ok":         "givens_count = 81",
		"+right*60 ok":              "givens_count = 81",
		"down right ok":             "givens_count = 36\nsymmetric = false",
		"to:Key_Red right green":    `key_red = "next-cell"`,
		"pagedown 2 0 ok":           "large_font_width = 20",
		"to:Large_font_height 3 ok": "large_font_height = 10",
	} {
		p := uitest.New(t, uitest.Puzzle).Write("setup.toml", "givens_count = 36\nsymmetric = true\n")
		p.Press("blue yellow " + keys)
		if !strings.Contains(p.Read("setup.toml"), want) {
			t.Errorf("%s wrote %q, which lacks %q", keys, p.Read("setup.toml"), want)
		}
		uitest.Expect(t, keys, p.Title(), "Sudoku")
	}
}

func TestNewPuzzlesFollowTheSettings(t *testing.T) {
	t.Parallel()
	p := uitest.New(t, "").Press("blue yellow 4 1 ok blue 1")
	uitest.Expect(t, "empty cells", strings.Count(p.Numbers(), "."), 40)
}

func TestTheBoardShowsTheDraft(t *testing.T) {
	t.Parallel()
	p := uitest.New(t, uitest.Puzzle)
	uitest.Expect(t, "pattern in the menu", p.Press("blue yellow to:Possible_numbers_as_pattern right").View().Board.Pattern, true)
	uitest.Expect(t, "pattern after Back", p.Press("back back").View().Board.Pattern, false)
}

func TestAnEditOfTheFileWhileTheMenuIsOpenIsKept(t *testing.T) {
	t.Parallel()
	p := uitest.New(t, uitest.Puzzle).Press("blue yellow right").Write("setup.toml", "margin = 9\n").Press("ok")
	uitest.Expect(t, "margin", p.Settings().Margin, 9)
	uitest.Expect(t, "givens", p.Settings().Recipe.Givens, 37)
}

func TestABrokenFileLeavesTheLastGoodSettings(t *testing.T) {
	t.Parallel()
	p := uitest.New(t, uitest.Puzzle).Write("setup.toml", "margin = 9").Write("setup.toml", "margin 3")
	p.ExpectText("setup.toml line 1: this does not parse")
	uitest.Expect(t, "margin", p.Settings().Margin, 9)

	p.Press("blue yellow right ok").ExpectText("hold only until")
	uitest.Expect(t, "file", p.Read("setup.toml"), "margin 3")
	uitest.Expect(t, "givens", p.Settings().Recipe.Givens, 37)
	uitest.Expect(t, "problems once mended", len(p.Press("ok").Write("setup.toml", "margin = 3").View().Panel.Cards), 0)
}

func TestTransparencyNeedsABackdrop(t *testing.T) {
	t.Parallel()
	p := uitest.New(t, uitest.Puzzle).Press("blue yellow to:Transparency_(%)")
	p.ExpectText("50 (no effect)")
	uitest.Expect(t, "over plain", p.View().Style.Transparency, 0)
	p.Send(ui.Surface{Alpha: true, Backdrops: []setup.Backdrop{setup.BackdropVideo}})
	uitest.Expect(t, "backdrop with alpha bits", p.View().Style.Backdrop, setup.BackdropVideo)
	uitest.Expect(t, "over video", p.View().Style.Transparency, 50)
}
