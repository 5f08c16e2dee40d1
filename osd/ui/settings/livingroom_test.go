package settings_test

import (
	"fmt"
	"strings"
	"testing"

	"tvsudoku/osd/ui"
	"tvsudoku/osd/ui/uitest"
	"tvsudoku/remote"
)

func TestFittingThePicture(t *testing.T) {
	t.Parallel()
	p := uitest.New(t, uitest.Puzzle).Press("run:fit down down up right right")
	uitest.Expect(t, "preview", fmt.Sprint(p.View().Style.Margin, p.View().Style.Aspect, p.View().Frame), "64:3true")
	uitest.Expect(t, "after Back", p.Press("back").View().Style.Margin, 5)
	p.Press("run:fit up*9 left ok")
	file := p.Read("setup.toml")
	if !strings.Contains(file, "\nmargin = 0\n") || !strings.Contains(file, `aspect = "21:9"`) {
		t.Errorf("setup.toml is %s", file)
	}
}

func TestUnknownKeysBringTheOfferToTeach(t *testing.T) {
	t.Parallel()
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
		p := uitest.New(t, uitest.Puzzle).Press(keys)
		p.ExpectText(want)
		uitest.Expect(t, keys+": bindings", len(p.Settings().Bindings()), 0)
	}
}

func TestTeaching(t *testing.T) {
	t.Parallel()
	const five = "run:teach KEY_U KEY_D KEY_D KEY_L KEY_R KEY_O "
	for keys, more := range map[string]remote.Bindings{
		"KEY_O":                         {},
		"20s":                           {},
		"KEY_B KEY_R KEY_1 KEY_O":       {"KEY_B": remote.Back, "KEY_1": remote.Red},
		"KEY_1 KEY_L KEY_L KEY_B KEY_O": {"KEY_B": remote.Back},
		"KEY_R*20 KEY_P":                {"KEY_P": remote.Power},
	} {
		p := uitest.New(t, uitest.Puzzle).Write("setup.toml", "remote_blue = KEY_U # old\n").Press(five + keys)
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
		uitest.Expect(t, keys, fmt.Sprint(ui.Table().In(p.Folder).Load().Settings.Bindings()), fmt.Sprint(want))
		uitest.Expect(t, "playing with it", p.Press("KEY_O KEY_U KEY_O").Numbers()[uitest.Centre], '2')
	}
}

func TestTeachingCannotScrambleARemoteThatWorks(t *testing.T) {
	t.Parallel()
	const working = "remote_up = KEY_U\nremote_down = KEY_D\nremote_ok = KEY_O\nremote_back = KEY_X\n"
	for _, keys := range []string{
		"KEY_A*4 2s KEY_VOLUMEUP KEY_1 20s",
		"run:teach KEY_O",
		"run:teach KEY_X",
		"run:teach KEY_1 KEY_2 KEY_3 KEY_D KEY_U KEY_X",
	} {
		p := uitest.New(t, uitest.Puzzle).Write("setup.toml", working).Press(keys)
		uitest.Expect(t, keys, p.Title() == "Teach a remote", false)
		uitest.Expect(t, keys, p.Read("setup.toml"), working)
	}
}
