package setup

import (
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"

	"tvsudoku/remote"
)

var table = NewTable([]Choice{{"mark", "Mark/unmark"}, {"undo", "Undo"}, {"redo", "Redo"}, {"next-cell", "Next cell"}})

func fileWith(t *testing.T, text string) File {
	t.Helper()
	f := table.In(t.TempDir())
	if err := os.WriteFile(f.Path(), []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	return f
}

func content(f File) string {
	data, _ := os.ReadFile(f.Path())
	return string(data)
}

func TestSlipsAreForgiven(t *testing.T) {
	want := table.In("none").read([]byte(`givens_count = 30
symmetric = false
key_red = "next-cell"
aspect = "16:9"
transparency = 20
list_file = "/srv/my lists/a"
remote_ok = ["KEY_PLAY", "KEY_A"]`))
	if want.Problems != nil || want.Settings.Recipe.Givens != 30 || want.Settings.Bindings()["KEY_PLAY"] != remote.OK {
		t.Fatalf("the clean file gave %+v", want)
	}
	for _, text := range []string{
		"\ufeffGivens_Count=30\r\nSYMMETRIC = No\r\nkey_red = Next_Cell # why\r\naspect = 16:9\r\n" +
			"transparency = 20%\r\nlist_file = /srv/my lists/a\r\nremote_ok = [key_play, a]",
		"  givens-count = '30' # S\xfcd\n\"symmetric\"\u00a0= False\nkey_red = “next cell”\naspect = '16:9'#\n" +
			"transparency = 20.0\nlist_file = \"\"\"\n/srv/my lists/a\"\"\"\n" +
			"remote_ok = [\n 'KEY_PLAY', # one\n 'KEY_A',\n]\n",
	} {
		if got := table.In("none").read([]byte(text)); !reflect.DeepEqual(got, want) {
			t.Errorf("%q gave %+v", text, got)
		}
	}
}

func TestABackslashInQuotesIsTakenAsTyped(t *testing.T) {
	r := table.In("none").read([]byte(`symbols = "look\animals.ani" # hers`))
	if r.Problems != nil || r.Settings.Symbols != `look\animals.ani` {
		t.Errorf("got %q, %v", r.Settings.Symbols, r.Problems)
	}
}

func TestProblemsNameLineCauseAndCure(t *testing.T) {
	for text, want := range map[string]string{
		"margin = 99":                  `line 2: margin cannot be "99": use 0 to 15. It is 5 for now`,
		"margin = 2.5":                 `line 2: margin cannot be "2.5": use 0 to 15`,
		"symmetric = maybe":            `line 2: symmetric cannot be "maybe": use true or false`,
		"key_red = 'jump'":             `line 2: key_red cannot be "jump": use mark, undo, redo or next-cell`,
		"large_font = 'No Such'":       `line 2: large_font cannot be "No Such": use an installed font`,
		"remote_ok = ['KEY_OKAY']":     `the kernel has no key "KEY_OKAY"`,
		"remote_ok = A\nremote_up = A": `line 3: remote_up cannot be "A": KEY_A is bound to ok already`,
		"symetric = true": `line 2: unknown setting "symetric"; ` +
			`the nearest is symmetric (true or false)`,
		`symbols = "look\tiere.ani"`:        `use / between folders`,
		"givens = 30":                       `the nearest is givens_count`,
		"small_font_hieght = 30":            `the nearest is small_font_height`,
		"[game]\nmargin = 1":                `line 3: margin does not count below a [table] header`,
		"margin = 1\nmargin = 5":            `line 3: margin is also set in line 2`,
		"version = 2":                       `line 2: version "2" is not this program's`,
		"aspect = \"\\u001b[2J\" # escapes": `cannot be "\x1b[2J"`,
	} {
		r := table.In("none").read([]byte("mark_errors = no\n" + text))
		if len(r.Problems) != 1 || !strings.Contains(r.Problems[0].Error(), want) {
			t.Errorf("%q gave %q, want %s", text, r.Problems, want)
		}
		if r.Incomplete || r.Settings.MarkErrors || r.Settings.Margin != 5 {
			t.Errorf("%q spoiled other settings: %+v", text, r)
		}
	}
}

func TestAFileThatDoesNotParseIsNeverOverwritten(t *testing.T) {
	for _, line := range []string{"margin 3", `aspect = "4:3`, "margin =", "margin = = 3", "remote_ok = [", "[oops"} {
		text := "givens_count = 30\n" + line + "\n"
		f := fileWith(t, text)
		r := f.Load()
		namesLine := strings.Contains(fmt.Sprint(r.Problems), "line 2: this does not parse")
		if !r.Incomplete || r.Settings.Recipe.Givens != 30 || !namesLine {
			t.Errorf("%q gave %+v", line, r)
		}
		if f.Create() != nil || f.Save(Defaults(), table) == nil || content(f) != text {
			t.Errorf("%q was overwritten", line)
		}
	}
}

func TestSavingChangesOnlyTheValues(t *testing.T) {
	f := fileWith(t, "\ufeff# Mine\r\nMargin=3   # small TV\r\nmystery = 1\r\nmark_errors = yes\r\n"+
		"aspect = \"a#b\" # wrong\r\ngivens_count = 40\r\n# About it\r\n[other]\r\nsymmetric = true")
	s := Defaults()
	s.Recipe.Symmetric = false
	changed := []*Setting{
		table.Find("margin"), table.Find("mark_errors"), table.Find("aspect"), table.Find("symmetric"),
	}
	if err := f.Save(s, changed); err != nil {
		t.Fatal(err)
	}
	want := "\ufeff# Mine\r\nMargin=5   # small TV\r\nmystery = 1\r\nmark_errors = yes\r\n" +
		"aspect = \"auto\" # wrong\r\ngivens_count = 40\r\n\r\n# " + table.Find("symmetric").Help +
		"\r\nsymmetric = false\r\n# About it\r\n[other]\r\nsymmetric = true"
	if got := content(f); got != want {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func TestEveryMenuValueSurvivesTheFile(t *testing.T) {
	f := fileWith(t, "")
	s := Defaults()
	for _, setting := range table {
		if setting.Label == "" {
			continue
		}
		setting.Step(&s, -1, true)
		if err := f.Save(s, []*Setting{setting}); err != nil {
			t.Fatal(err)
		}
		if r := f.Load(); r.Problems != nil || !reflect.DeepEqual(r.Settings, s) {
			t.Fatalf("%s came back as %+v", setting.Key, r)
		}
	}
}

func TestListPath(t *testing.T) {
	folder := t.TempDir()
	t.Setenv("HOME", "/home/tv")
	for value, want := range map[string]string{
		"lists/a": folder + "/lists/a", "/srv/a": "/srv/a", "~/a": "/home/tv/a", folder: folder + "/sudoku-list",
	} {
		if got := table.In(folder).ListPath(Settings{ListFile: value}); got != want {
			t.Errorf("%s is at %s, want %s", value, got, want)
		}
	}
}

func TestBindingMovesAButtonAndSurvivesTheFile(t *testing.T) {
	f := fileWith(t, "remote_ignore = [KEY_PLAY, KEY_STOP] # mine\n")
	s := f.Load().Settings
	changed := append(table.Bind(&s, "KEY_PLAY", remote.OK), table.Bind(&s, "lirc:Vol+", remote.OK)...)
	if err := f.Save(s, changed); err != nil {
		t.Fatal(err)
	}
	want := remote.Bindings{"KEY_PLAY": remote.OK, "lirc:Vol+": remote.OK, "KEY_STOP": remote.None}
	if r := f.Load(); r.Problems != nil || !reflect.DeepEqual(r.Settings.Bindings(), want) {
		t.Errorf("%q reads as %+v", content(f), r)
	}
}
