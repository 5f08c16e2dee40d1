package ui_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"tvsudoku/internal/osd/ui"
	"tvsudoku/internal/osd/uitest"
	"tvsudoku/internal/osd/view"
	"tvsudoku/setup"
)

func atHome(p *uitest.Player) bool { return strings.Contains(uitest.Words(p.View().Panel), "Continue") }

func newLook(t *testing.T) *uitest.Player {
	return uitest.New(t, puzzle).Write("setup.toml", uitest.NewLook+"paper")
}

func TestTheFirstStartPreselectsTheClassicGame(t *testing.T) {
	for _, keys := range []string{"ok", "back", "right back", "right left ok"} {
		p := uitest.New(t, "").Welcome()
		before := p.Read("setup.toml")
		expect(t, "first screen", title(p), "Welcome")
		expectText(t, p.Press(keys), "OK opens the number pad")
		expect(t, keys, p.Read("setup.toml"), before)
		expect(t, keys+": calm", p.View().Style.Calm, false)
	}
}

func TestTheNewLookBringsHomeAndTheComforts(t *testing.T) {
	p := uitest.New(t, "").Welcome().Press("left")
	expect(t, "preview", p.View().Style.Palette, setup.Settings{Theme: "night"}.Palette())
	expect(t, "at home", atHome(p.Press("ok")), true)
	for _, line := range []string{
		`theme = "night"`, `start_screen = "home"`, `back_key = "home"`, "skip_givens = true", "pad_possible_only = false",
	} {
		expect(t, line, strings.Contains(p.Read("setup.toml"), "\n"+line), true)
	}
	expect(t, "after a restart", atHome(p.Press("2s").Restart("")), true)
	expect(t, "Continue", atHome(p.Press("ok")), false)
	expect(t, "Back on the board", atHome(p.Press("back")), true)
	expect(t, "Back at home", p.Press("back").Done(), true)
}

func TestEveryTileOfHomeLeadsBackToIt(t *testing.T) {
	for label, screen := range map[string]string{
		"New game": "New game", "Today": "Today's puzzle", "Unfinished": "Unfinished games", "Library": "Library",
		"Players": "Players", "Statistics": "Statistics", "Settings": "Settings", "Learn": "Learn",
	} {
		p := newLook(t).Press("back").Choose(label)
		expect(t, label, title(p), screen)
		expectText(t, p.Press("back"), "Continue")
		expect(t, label+" keeps the focus", title(p.Press("ok")), screen)
	}
}

func TestHomeFollowsTheShelfAndStopsTheClock(t *testing.T) {
	p := newLook(t).Press("5 3s back 1m")
	expectText(t, p, "Continue 0:03 · 50 to go")
	expectText(t, p.Choose("New game").Press("ok back"), "Unfinished 1 game")
	p.Choose("Unfinished").Press("red ok back")
	expectText(t, p, "Unfinished Library")
}

func TestTheCommandsKeepTheirFirstElevenAndGroupTheRest(t *testing.T) {
	p := uitest.New(t, puzzle).Press("blue")
	var commands []setup.Command
	for _, row := range p.View().Panel.Rows {
		commands = append(commands, row.Command)
	}
	const want = "[generate load save undo redo mark next-cell next-number reset setup exit home]"
	expect(t, "first page", fmt.Sprint(commands), want)
	expectText(t, p.Press("right"), "Games… Notes and tools… Help… Players and statistics… Settings… Close")
}

func TestEachGroupOfSettingsOpensAtItsHeading(t *testing.T) {
	p := uitest.New(t, puzzle).Press("run:settings")
	for _, group := range p.View().Panel.Tiles[:9] {
		rows := p.Choose(group.Label).View().Panel.Rows
		focus := slices.IndexFunc(rows, func(r view.Row) bool { return r.Focus })
		expect(t, "heading", rows[focus-1], view.Row{Label: group.Label, Heading: true})
		p.Press("back")
	}
}

func glowing(p *uitest.Player) (cells int) {
	for _, c := range p.View().Board.Cells {
		if c.Glow > 0 {
			cells++
		}
	}
	return cells
}

func TestWavesAreBriefAndHoldUpNoKey(t *testing.T) {
	onTV := func(line, settings string) *uitest.Player {
		return uitest.New(t, line).Write("setup.toml", settings).Send(ui.Surface{TV: true})
	}
	lastOfRow := puzzle + ":" + puzzle[:36] + "4268.3791" + puzzle[45:]
	for _, c := range []struct {
		line, settings, keys string
		glows                bool
	}{
		{almost, "", "5 400ms", true},
		{almost, "", "5 1s", false},
		{almost, "", "5 400ms up", false},
		{almost, "back_key = home", "5 400ms down", false},
		{almost, "animations = no", "5 400ms", false},
		{lastOfRow, "theme = night", "5 150ms", true},
		{lastOfRow, "theme = night", "5 300ms", false},
		{lastOfRow, "theme = night", "4 150ms", false},
		{lastOfRow, "", "5 150ms", false},
	} {
		p := onTV(c.line, c.settings)
		for key := range strings.FieldsSeq(c.keys) {
			p.Press(key).View()
		}
		expect(t, c.settings+": "+c.keys, glowing(p) > 0, c.glows)
	}
	expect(t, "the key", onTV(lastOfRow, "theme = night").Press("5 100ms up").View().Board.Cursor, centre-9)

	slow := onTV(lastOfRow, "theme = night")
	for range 3 {
		expect(t, "a late frame", glowing(slow.Press("5").Stall(200*time.Millisecond)), 0)
		slow.Press("0")
	}
	expect(t, "after three of them", glowing(slow.Press("5 150ms")), 0)
}

func TestAWinInTheNewLookOffersWhatComesNext(t *testing.T) {
	win := func() *uitest.Player {
		return uitest.New(t, oneLeft(centre)).Write("setup.toml", uitest.NewLook+"night").Press("65s ok ok")
	}
	expectText(t, win(), "1:05 your time 1:05 best time")
	expectText(t, win().Choose("Next puzzle"), "36 givens")
	expect(t, "Home", title(win().Choose("Home").Choose("Statistics")), "Statistics")
	expect(t, "Back from New game", title(win().Choose("New game").Press("back")), "Congratulations!")
}
