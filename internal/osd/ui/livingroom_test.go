package ui_test

import (
	"fmt"
	"strings"
	"testing"

	"tvsudoku/internal/osd/ui"
	"tvsudoku/internal/osd/uitest"
	"tvsudoku/internal/osd/view"
	"tvsudoku/remote"
)

func TestAServiceGoesToStandbyAndAnyKeyWakesIt(t *testing.T) {
	for _, leave := range []string{"back", "power", "blue down*10 ok", "blue yellow power"} {
		for _, wake := range []string{"4", "back", "power", "KEY_A", "up +up*3"} {
			p := uitest.New(t, puzzle)
			p.Service = true
			v := p.Press("5 3s " + leave + " 1h").View()
			asleep := fmt.Sprint(v.Shade, v.Panel.Note.Text, p.Done(), p.Wake().IsZero())
			expect(t, leave, asleep, fmt.Sprint(view.Dark, "", false, true))
			v = p.Press(wake).View()
			awake := fmt.Sprint(v.Shade, v.Board.Cursor, v.Board.Cells[centre].Digit, v.Panel.Corner)
			expect(t, leave+", "+wake, awake, fmt.Sprint(view.Lit, centre, 5, "0:03"))
			expect(t, "done after a signal", p.Send(ui.Quit{}).Done(), true)
		}
	}
}

func TestATVDimsAndTheWakingKeyDoesNothingElse(t *testing.T) {
	p := uitest.New(t, puzzle)
	expect(t, "a terminal", p.Press("1h").View().Shade, view.Lit)
	p.Press("0").Send(ui.Surface{TV: true})
	expect(t, "before ten minutes", p.Press("599s").View().Shade, view.Lit)
	expect(t, "a tick is due", p.Wake().IsZero(), false)
	expect(t, "after them", p.Press("1s").View().Shade, view.Dimmed)
	expect(t, "board after the waking key", numbers(p.Press("5")), puzzle)
	expect(t, "the next key counts", numbers(p.Press("5"))[centre], '5')
	expect(t, "switched off", p.Write("setup.toml", "dim_after = 0").Press("9h").View().Shade, view.Lit)
}

func TestFittingThePicture(t *testing.T) {
	p := uitest.New(t, puzzle).Press("run:fit down down up right right")
	expect(t, "preview", fmt.Sprint(p.View().Style.Margin, p.View().Style.Aspect, p.View().Frame), "64:3true")
	expect(t, "after Back", p.Press("back").View().Style.Margin, 5)
	p.Press("run:fit up*9 left ok")
	file := p.Read("setup.toml")
	if !strings.Contains(file, "\nmargin = 0\n") || !strings.Contains(file, `aspect = "21:9"`) {
		t.Errorf("setup.toml is %s", file)
	}
}

func TestUnknownKeysBringTheOfferToTeach(t *testing.T) {
	for keys, want := range map[string]string{
		"KEY_A*3":              "Sudoku",
		"KEY_A*3 up KEY_A*3":   "Sudoku",
		"KEY_VOLUMEUP*9":       "Sudoku",
		"text:hello":           "Sudoku",
		"KEY_A*9":              "does not know",
		"KEY_A*4 20s":          "Sudoku",
		"KEY_A*4 back":         "Sudoku",
		"KEY_A*4 2s KEY_B":     "Press the key for",
		"KEY_A*4 ok KEY_B 20s": "Sudoku",
	} {
		p := uitest.New(t, puzzle).Press(keys)
		expectText(t, p, want)
		expect(t, keys+": bindings", len(p.Settings().Bindings()), 0)
	}
}

func TestTeaching(t *testing.T) {
	const five = "run:teach KEY_U KEY_D KEY_D KEY_L KEY_R KEY_O "
	for keys, more := range map[string]remote.Bindings{
		"KEY_O":                         {},
		"20s":                           {},
		"KEY_B KEY_R KEY_1 KEY_O":       {"KEY_B": remote.Back, "KEY_1": remote.Red},
		"KEY_1 KEY_L KEY_L KEY_B KEY_O": {"KEY_B": remote.Back},
		"KEY_R*20 KEY_P":                {"KEY_P": remote.Power},
	} {
		p := uitest.New(t, puzzle).Write("setup.toml", "remote_blue = KEY_U # old\n").Press(five + keys)
		want := remote.Bindings{
			"KEY_U": remote.Up,
			"KEY_D": remote.Down,
			"KEY_L": remote.Left,
			"KEY_R": remote.Right,
			"KEY_O": remote.OK,
		}
		for button, key := range more {
			want[button] = key
		}
		expect(t, keys, fmt.Sprint(ui.Table().In(p.Folder).Load().Settings.Bindings()), fmt.Sprint(want))
		expect(t, "playing with it", numbers(p.Press("KEY_O KEY_U KEY_O"))[centre], '2')
	}
}

func TestTheKeysScreenFollowsTheSettings(t *testing.T) {
	p := uitest.New(t, puzzle).Write("setup.toml", "key_green = next-cell")
	expectText(t, p.Press("run:keys"), "Green Next cell")
}

func TestTeachingCannotScrambleARemoteThatWorks(t *testing.T) {
	const working = "remote_up = KEY_U\nremote_down = KEY_D\nremote_ok = KEY_O\nremote_back = KEY_X\n"
	for _, keys := range []string{
		"KEY_A*4 2s KEY_VOLUMEUP KEY_1 20s",
		"run:teach KEY_O",
		"run:teach KEY_X",
		"run:teach KEY_1 KEY_2 KEY_3 KEY_D KEY_U KEY_X",
	} {
		p := uitest.New(t, puzzle).Write("setup.toml", working).Press(keys)
		expect(t, keys, title(p) == "Teach a remote", false)
		expect(t, keys, p.Read("setup.toml"), working)
	}
}

func TestKeysDoNothingWhileTheScreenIsGone(t *testing.T) {
	p := uitest.New(t, puzzle).Send(ui.Surface{Hidden: true}).Press("5 blue ok back")
	expect(t, "board", fmt.Sprint(numbers(p), p.Done()), fmt.Sprint(puzzle, false))
	expect(t, "done after Power", p.Press("power").Done(), true)
}
