package fpuzzles_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"tvsudoku/engine/format"
	"tvsudoku/engine/format/fpuzzles"
)

func parsed(t *testing.T, line string) format.Record {
	t.Helper()
	r, err := format.ParseListLine(line)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func writtenWithout(t *testing.T, r format.Record, keys ...string) string {
	t.Helper()
	var document fpuzzles.Document
	if err := json.Unmarshal([]byte(write(t, "json", r)), &document); err != nil {
		t.Fatal(err)
	}
	for _, key := range keys {
		delete(document, key)
	}
	text, _ := json.Marshal(document)
	return string(text)
}

// withoutKeys returns a record as it comes back from a program that drops some keys.
func withoutKeys(t *testing.T, r format.Record, keys ...string) format.Record {
	t.Helper()
	back, err := first(writtenWithout(t, r, keys...))
	if err != nil {
		t.Fatal(err)
	}
	return back
}

const givens4x4 = "1__4_4_2_1_3__21"

func TestALinkHasWhatSudokuPadNeedsToShowIt(t *testing.T) {
	t.Parallel()
	document, err := fpuzzles.Unpack(strings.TrimSpace(write(t, "link", parsed(t, "tv2|4|renban@0,1|rising@2,3|"+givens4x4))))
	if err != nil {
		t.Fatal(err)
	}
	data, _ := json.Marshal(document)
	text := string(data)
	for _, want := range []string{
		`"renban":[{"lines":[["R1C1","R1C2"]]}]`, `"line":[{"lines":[["R1C1","R1C2"]],"outlineC":"#e9ef","width":0.5}]`,
		`"value":"R"`, `"thermometer":[`, `"solution":[1,2,3,4,3,4,1,2,2,1,4,3,4,3,2,1]`,
		`"ruleset":"Each row, column and region holds 1 to 4.\nA line with R holds consecutive numbers`,
	} {
		if !strings.Contains(text, want) {
			t.Errorf("%s lacks %s", text, want)
		}
	}
}

const authors = "tv3|4|same-difference*@0,1,2|box@50,50?fill=ff000080&width=100&height=100|" +
	`line@50,50,50,150,50,250?ink=008080&stroke=25|line@100,0,100,200?ink=000000&stroke=6|label@130,130?ink=000000&height=50&above=1"A"|` +
	`fog@0|prose"A+secret."|`

func TestAnAuthorsPuzzleComesBackWithItsProgress(t *testing.T) {
	t.Parallel()
	r := parsed(t, authors+givens4x4+":12__3___________:________________:tv1.notes=6.12")
	for _, name := range []string{"json", "fpuzzles", "link"} {
		back, err := first(write(t, name, r))
		if err != nil || !back.Game.SameBoard(r.Game) || !back.Game.Touched() {
			t.Errorf("%s gave %s, %v", name, back.ListLine(), err)
		}
	}
}

func TestOtherProgramsGetAnAuthorsDrawingsAsNearlyAsTheyCan(t *testing.T) {
	t.Parallel()
	got := headOf(withoutKeys(t, parsed(t, authors+givens4x4), "tvsudoku"))
	for _, want := range []string{
		"box@50,50?fill=ff000080&width=100&height=100|", "line@50,50,50,150,50,250?ink=008080&stroke=25|",
		"box@100,100?fill=000000&width=203&height=8&above=1|", `label@130,130?ink=000000&height=50&above=1"A"|`, `fog@0|prose"A+secret."|`,
	} {
		if !strings.Contains(got, want) {
			t.Errorf("%s lacks %s", got, want)
		}
	}
}

func TestAClueThatIsAddedToOurDocumentCounts(t *testing.T) {
	t.Parallel()
	text := write(t, "json", parsed(t, "tv2|4|rising@2,3|"+givens4x4))
	r, err := first(strings.Replace(text, "{", `{"odd":[{"cell":"R2C1"}],`, 1))
	if err != nil || !strings.HasPrefix(headOf(r), "odd@4|rising@2,3|") {
		t.Errorf("got %s, %v", headOf(r), err)
	}
}

func TestAPlainFormatTakesAnAuthorsPuzzleOnlyIfItsKnownRulesSolveIt(t *testing.T) {
	t.Parallel()
	line, _ := format.Named("line")
	r := parsed(t, `tv3|4|prose"Normal+rules+apply."|`+givens4x4)
	text, err := line.Text(r)
	if err != nil || text != "1..4.4.2.1.3..21\n" || !slices.Equal(line.Drops(r), []string{"the author's text and drawings"}) {
		t.Errorf("got %q without %q, %v", text, line.Drops(r), err)
	}
	for _, other := range []string{
		`tv3|4|prose"A+secret."|1_______________`, "tv3|4|fog@0|" + givens4x4, "tv3|4|zero|" + givens4x4,
		`tv3|4|rising*@2,3|prose"A+thermometer."|` + givens4x4,
	} {
		if text, err := line.Text(parsed(t, other)); err == nil {
			t.Errorf("%s gave %q", other, text)
		}
	}
}

func TestFPuzzlesRefusesWhatItCannotSay(t *testing.T) {
	t.Parallel()
	f, _ := format.Named("link")
	for _, rules := range []string{"product@0,1=2", "sum@0,6=4", "outside-sum@0,1,2,3=10", "non-consecutive|double@0,1"} {
		r, err := format.ParseListLine("tv2|4|" + rules + "|" + strings.Repeat("_", 16))
		if err != nil || f.Holds(r.Game.Puzzle()) {
			t.Errorf("%s: %v", rules, err)
		}
	}
}
