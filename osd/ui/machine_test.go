package ui_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"tvsudoku/osd/ui"
	"tvsudoku/osd/ui/uitest"
	"tvsudoku/osd/view"
	"tvsudoku/setup"
)

func glowing(p *uitest.Player) (cells int) {
	for _, c := range p.View().Board.Cells {
		if c.Glow > 0 {
			cells++
		}
	}
	return cells
}

func TestTheCommandsKeepTheirFirstElevenAndGroupTheRest(t *testing.T) {
	t.Parallel()
	p := uitest.New(t, uitest.Puzzle).Press("blue")
	const want = "generate load save undo redo mark next-cell next-number reset setup exit home"
	rows := p.View().Panel.Rows
	for i, command := range strings.Fields(want) {
		uitest.Expect(t, command, rows[i].Label, uitest.LabelOf(setup.Command(command)))
	}
	p.Press("right").ExpectText("Games… Notes and tools… Help… Players and statistics… Settings… Speech… Close")
}

func TestWavesAreBriefAndHoldUpNoKey(t *testing.T) {
	t.Parallel()
	onTV := func(line, settings string) *uitest.Player {
		return uitest.New(t, line).Write("setup.toml", settings).Send(ui.Surface{TV: true})
	}
	lastOfRow := uitest.Puzzle + ":" + uitest.Puzzle[:36] + "4268.3791" + uitest.Puzzle[45:]
	for _, c := range []struct {
		line, settings, keys string
		glows                bool
	}{
		{uitest.Almost, "", "5 400ms", true},
		{uitest.Almost, "", "5 1s", false},
		{uitest.Almost, "", "5 400ms up", false},
		{uitest.Almost, "back_key = home", "5 400ms down", false},
		{uitest.Almost, "animations = no", "5 400ms", false},
		{lastOfRow, "theme = night", "5 150ms", true},
		{lastOfRow, "theme = night", "5 300ms", false},
		{lastOfRow, "theme = night", "4 150ms", false},
		{lastOfRow, "", "5 150ms", false},
	} {
		p := onTV(c.line, c.settings)
		for key := range strings.FieldsSeq(c.keys) {
			p.Press(key).View()
		}
		uitest.Expect(t, c.settings+": "+c.keys, glowing(p) > 0, c.glows)
	}
	uitest.Expect(t, "the key", onTV(lastOfRow, "theme = night").Press("5 100ms up").View().Board.Cursor, uitest.Centre-9)

	slow := onTV(lastOfRow, "theme = night")
	for range 3 {
		uitest.Expect(t, "a late frame", glowing(slow.Press("5").Stall(200*time.Millisecond)), 0)
		slow.Press("0")
	}
	uitest.Expect(t, "after three of them", glowing(slow.Press("5 150ms")), 0)
}

func TestAServiceGoesToStandbyAndAnyKeyWakesIt(t *testing.T) {
	t.Parallel()
	for _, leave := range []string{"back", "power", "run:exit", "blue yellow power"} {
		for _, wake := range []string{"4", "back", "power", "KEY_A", "up +up*3"} {
			p := uitest.New(t, uitest.Puzzle)
			p.Service = true
			v := p.Press("5 3s " + leave + " 1h").View()
			asleep := fmt.Sprint(v.Shade, v.Panel.Note.Text, p.Done(), p.Wake().IsZero())
			uitest.Expect(t, leave, asleep, fmt.Sprint(view.Dark, "", false, true))
			v = p.Press(wake).View()
			awake := fmt.Sprint(v.Shade, v.Board.Cursor, v.Board.Cells[uitest.Centre].Digit, v.Panel.Corner)
			uitest.Expect(t, leave+", "+wake, awake, fmt.Sprint(view.Lit, uitest.Centre, 5, "0:03"))
			uitest.Expect(t, "done after a signal", p.Send(ui.Quit{}).Done(), true)
		}
	}
}

func TestATVDimsAndTheWakingKeyDoesNothingElse(t *testing.T) {
	t.Parallel()
	p := uitest.New(t, uitest.Puzzle)
	uitest.Expect(t, "a terminal", p.Press("1h").View().Shade, view.Lit)
	p.Press("0").Send(ui.Surface{TV: true})
	uitest.Expect(t, "before ten minutes", p.Press("599s").View().Shade, view.Lit)
	uitest.Expect(t, "a tick is due", p.Wake().IsZero(), false)
	uitest.Expect(t, "after them", p.Press("1s").View().Shade, view.Dimmed)
	uitest.Expect(t, "board after the waking key", p.Press("5").Numbers(), uitest.Puzzle)
	uitest.Expect(t, "the next key counts", p.Press("5").Numbers()[uitest.Centre], '5')
	uitest.Expect(t, "switched off", p.Write("setup.toml", "dim_after = 0").Press("9h").View().Shade, view.Lit)
}

func TestKeysDoNothingWhileTheScreenIsGone(t *testing.T) {
	t.Parallel()
	p := uitest.New(t, uitest.Puzzle).Send(ui.Surface{Hidden: true}).Press("5 blue ok back")
	uitest.Expect(t, "board", fmt.Sprint(p.Numbers(), p.Done()), fmt.Sprint(uitest.Puzzle, false))
	uitest.Expect(t, "done after Power", p.Press("power").Done(), true)
}
