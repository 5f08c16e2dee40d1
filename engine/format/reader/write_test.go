package reader

import (
	"strings"
	"testing"

	"tvsudoku/engine/format"
	"tvsudoku/engine/format/notation"
)

func TestDescriptionsKeepTheirPunctuation(t *testing.T) {
	t.Parallel()
	plugIns := strings.ReplaceAll(dotted, ".", "_")
	ours := readOne(t, dotted).ListLine()
	anywhere := []string{
		"#12", "#12 from the Times", `"Evil" one`, `"Evil"`, `The "Evil"`, "Too hard?", "'tis Anna's", "a = b;",
	}
	inAList := []string{"#Medium", "<p>[b]bold[/b] `x`", ": 12", "42", "like 3x3:a1b2", "1.5E+80", "> quoted"}
	for dump, descriptions := range map[string][]string{
		dotted:                      anywhere,
		plugIns:                     append(inAList, anywhere...),
		ours:                        append(inAList, anywhere...),
		"tv1|4|1__4+34__+_14_+___1": append(inAList, anywhere...),
	} {
		for _, want := range descriptions {
			if got := readOne(t, dump+" "+want+"\n").Description; got != want {
				t.Errorf("behind %.12s, %q became %q", dump, want, got)
			}
		}
	}
	if got := readOne(t, plugIns+" ; "+solution+"\n").Description; got != "" {
		t.Errorf("a solution became the description %q", got)
	}
	for _, want := range []string{"#12 from the Times", `"Evil" one`, `#1 "Evil"`, "Why?"} {
		if got := readOne(t, dotted+","+want+"\n").Description; got != want {
			t.Errorf("the column %q became %q", want, got)
		}
		if got := readOne(t, want+"\n"+dotted+"\n").Description; got != want {
			t.Errorf("the title %q became %q", want, got)
		}
	}
}

func TestALongDescriptionIsReadBackOrRefused(t *testing.T) {
	t.Parallel()
	if testing.Short() {
		t.Skip("it writes a megabyte in each format")
	}
	for _, puzzle := range []string{dotted, "tv1|4|1__4+34__+_14_+___1"} {
		r := readOne(t, puzzle)
		for _, name := range format.Names() {
			f, _ := format.Named(name)
			r.Description = strings.Repeat("Grüße<&>", 12_500)
			if len(f.Drops(r)) > 0 || !f.Holds(r.Game.Puzzle()) {
				continue
			}
			head, foot := f.Frame()
			text, err := f.Text(r)
			if err != nil || readOne(t, head+text+foot).Description != r.Description {
				t.Errorf("%s loses 100,000 characters: %v", name, err)
			}
			r.Description = strings.Repeat("x", notation.TextLimit)
			if _, err := f.Text(r); err == nil {
				t.Errorf("%s writes what it cannot read", name)
			}
		}
	}
}
