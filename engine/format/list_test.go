package format

import (
	"strings"
	"testing"
	"time"

	"tvsudoku/engine"
)

const (
	dotted  = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
	givens  = "53__7____+6__195___+_98____6_+8___6___3+4__8_3__1+7___2___6+_6____28_+___419__5+____8__79"
	entered = "531_7____+6__195___+_98____6_+8___6___3+4__8_3__1+7___2___6+_6____28_+___419__5+____8__79"
	marked  = "__1______+_________+_________+_________+_________+_________+_________+_________+_________"
	unused  = "_________+_________+_________+_________+_________+_________+_________+_________+_________"
)

func TestListLinesAreReadAndWrittenAsThePluginDoes(t *testing.T) {
	for _, c := range []struct{ name, line, want string }{
		{"untouched", givens + " Untouched", ""},
		{"in progress", givens + ":" + entered + ":" + marked + " One entry,  one mark", ""},
		{"marks alone", givens + ":" + givens + ":" + marked, ""},
		{"time", givens + ":" + entered + ":" + unused + ":tv1.time=75", ""},
		{"notes and hints", givens + ":" + givens + ":" + unused + ":tv1.hints=2:tv1.notes=2.124,40.5", ""},
		{"damaged notes", givens + ":" + givens + ":" + unused + ":tv1.notes=2.124,99.5", ""},
		{"foreign field", givens + ":" + givens + ":" + unused + ":x=1 Kept", ""},
		{"zeros", strings.ReplaceAll(dotted, ".", "0"), givens},
		{"dots", dotted + " Dots", givens + " Dots"},
		{"dots as decoration", strings.ReplaceAll(givens, "+", "."), givens},
		{"any other blank", strings.ReplaceAll(givens, "_", "x"), givens},
		{"indented, with a tab", "  " + givens + "\tTab ", givens + " Tab"},
		{"empty second part", givens + "::" + marked, givens + ":" + givens + ":" + marked},
		{"no third part", givens + ":" + entered, givens + ":" + entered + ":" + unused},
		{"a given overwritten", givens + ":9" + entered[1:], givens + ":" + entered + ":" + unused},
		{
			"any digit marks",
			givens + "::" + strings.Replace(marked, "1_", "70", 1),
			givens + ":" + givens + ":" + marked,
		},
	} {
		if c.want == "" {
			c.want = c.line
		}
		r, err := ParseListLine(c.line)
		if err != nil {
			t.Errorf("%s: %v", c.name, err)
		} else if got := r.ListLine(); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", c.name, got, c.want)
		}
	}
}

func TestListLineKeepsTheProgress(t *testing.T) {
	r, err := ParseListLine(givens + ":" + entered + ":" + marked + ":tv1.time=75 Text")
	if err != nil || r.Game.Entry(2) != (engine.Entry{Digit: 1, Marked: true}) || r.Game.Puzzle().IsGiven(2) ||
		r.Elapsed != 75*time.Second || r.Description != "Text" {
		t.Errorf("got %+v, %v", r, err)
	}
}

func TestBadListLinesSayWhy(t *testing.T) {
	for line, want := range map[string]string{
		"hello world":           "the givens have 0 cells instead of 81",
		givens[1:]:              "the givens have 80 cells instead of 81",
		givens + ":123":         "the numbers have 3 cells instead of 81",
		givens + "::1":          "the marks have 1 cells instead of 81",
		strings.Repeat("z", 81): "there are no givens",
		"55" + givens[2:]:       "the given 5 in row 1, column 1 clashes with the one in row 1, column 2",
	} {
		if _, err := ParseListLine(line); err == nil || err.Error() != want {
			t.Errorf("%q gave %v, want %s", line, err, want)
		}
	}
}

func FuzzListLine(f *testing.F) {
	f.Add(givens+":"+entered+":"+marked+":tv1.time=5:x Text", "a\nb\r\x1b[2J\u2028")
	f.Add(dotted, "")
	f.Add("tv2|4|grids@0,0,2,2|quadruple@0,1,4,5#1,2|outside-sum@3,2,1,0=10|"+strings.Repeat("_", 28), "")
	f.Fuzz(func(t *testing.T, line, description string) {
		r, err := ParseListLine(line)
		if err != nil {
			return
		}
		written := Describe(r.ListLine(), description)
		again, err := ParseListLine(written)
		if err != nil || !again.Game.SameBoard(r.Game) || strings.ContainsAny(written, "\r\n\u2028") {
			t.Errorf("%q came back as %q: %v", line, written, err)
		}
	})
}
