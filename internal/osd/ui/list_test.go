package ui_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tvsudoku/internal/osd/uitest"
	"tvsudoku/internal/osd/view"
)

// withList starts with a list of count entries, named 1 and up. Entry n has the
// nth cell of the solution as a further given.
func withList(t *testing.T, count int) *uitest.Player {
	var list strings.Builder
	for n := 1; n <= count; n++ {
		fmt.Fprintf(&list, "%s%s %d\n", solution[:n], puzzle[n:], n)
	}
	return uitest.New(t, puzzle).Write("sudoku-list", list.String())
}

func descriptions(p *uitest.Player) string {
	var all []string
	for line := range strings.Lines(p.Read("sudoku-list")) {
		_, description, _ := strings.Cut(strings.TrimSuffix(line, "\n"), " ")
		all = append(all, description)
	}
	return strings.Join(all, "|")
}

func TestLoading(t *testing.T) {
	for keys, n := range map[string]int{
		"down*2 ok":                 3,
		"down*3 green":              4,
		"9":                         9,
		"pagedown down ok":          14,
		"left up ok":                30,
		"down*3 right ok":           4,
		"down*15 left ok":           4,
		"right right ok":            13,
		"right +right*2 ok":         25,
		"right left ok":             1,
		"down*19 ok blue 2 down ok": 21,
	} {
		p := withList(t, 30).Press("blue 2 " + keys)
		expect(t, keys, numbers(p), solution[:n]+puzzle[n:])
		expectText(t, p, fmt.Sprint("givens · ", n))
	}
}

func TestThePreviewFollowsTheFocusAndLeavesTheGame(t *testing.T) {
	p := withList(t, 9).Press("5 blue 2 down*6")
	expect(t, "preview", numbers(p), solution[:7]+puzzle[7:])
	expect(t, "cursor", p.View().Board.Cursor, view.NoCursor)
	expect(t, "game", numbers(p.Press("blue"))[centre], '5')
}

func TestChangingTheList(t *testing.T) {
	for keys, want := range map[string]string{
		"blue 3 text:New ok":                              "1|2|New",
		"blue 3 text:New back":                            "1|2",
		"blue 3 text:New menu":                            "1|2",
		"blue 2 red text:a ok":                            "1a|2",
		"blue 2 yellow ok":                                "2",
		"blue 2 yellow 1":                                 "1|2",
		"blue 2 yellow 10s":                               "1|2",
		"blue 2 down yellow ok yellow ok":                 "",
		"blue 2 1 5 blue 3 ok text:b ok":                  "1b|2",
		"blue 2 1 5 blue 3 down ok ok":                    "1|2|1",
		"blue 3 text:A ok 5 blue 3 ok ok":                 "1|2|A",
		"blue 2 1 blue 2 red text:x ok blue blue 3 ok ok": "1x|2",
		"blue 2 1 blue 2 yellow ok blue blue 3 ok":        "2|1",
	} {
		expect(t, keys, descriptions(withList(t, 2).Press(keys)), want)
	}
}

func TestASavedGameComesBackWithNumbersMarksAndTime(t *testing.T) {
	p := uitest.New(t, puzzle).Press("4 red 75s blue 3 ok blue 1 blue 2 1")
	want := view.Cell{Digit: 4, Tone: view.Marked, Marked: true, Incorrect: true}
	expect(t, "cell", p.View().Board.Cells[centre], want)
	expect(t, "clock", p.View().Panel.Corner, "1:15")
}

func TestTheOpenListFollowsTheFile(t *testing.T) {
	p := withList(t, 3).Press("blue 2 down")
	p.Write("sudoku-list", puzzle+" Top\n"+p.Read("sudoku-list"))
	expect(t, "list", descriptions(p.Press("yellow ok")), "Top|1|3")
}

func TestImproperPuzzlesSayWhatIsWrong(t *testing.T) {
	list := "12345 Short\n\n531" + puzzle[3:] + "\n" + puzzle[:27] + strings.Repeat(".", 54)
	p := uitest.New(t, puzzle).Write("sudoku-list", list)
	expectText(t, p.Press("blue 2"), "Line 1: the givens have 5 cells instead of 81")
	expectText(t, p.Press("2"), "The puzzle has no solution")
	expectText(t, p.Press("back blue 2 3"), "several solutions, over 20: row")
	expect(t, "title", title(p), "Puzzle entry")
}

// library has an easy, a hard and a solved easy puzzle, over and over, with
// dumps that differ so that each has to be graded.
func library(t *testing.T, count int) *uitest.Player {
	const hard = "000007004000006003860200000509082000640000080000000700000000042010030000703000009"
	var list strings.Builder
	for n := 1; n <= count; n++ {
		dump := []string{puzzle + ":" + solution, puzzle, hard}[n%3]
		fmt.Fprintf(&list, "%s%s P%d\n", strings.Repeat("+", n%200), dump, n)
	}
	return uitest.New(t, puzzle).Write("sudoku-list", list.String()).Press("blue 2")
}

func focused(p *uitest.Player) string {
	rows := p.View().Panel.Rows
	row := rows[slices.IndexFunc(rows, func(r view.Row) bool { return r.Focus })]
	return strings.TrimSpace(row.Number + " " + row.Label + " " + row.Value)
}

func TestFilteringAndJumping(t *testing.T) {
	const filter = "right down*3 ok "
	for keys, want := range map[string]string{
		"":                                       "1 P1 Easy · 0%",
		"pagedown*2 down*2":                      "27 P27 Easy · solved",
		"0 2 9 8 ok":                             "298 P298 Easy · 0%",
		"0 9 9 9 ok":                             "300 P300 Easy · solved",
		"0 5 0 back":                             "1 P1 Easy · 0%",
		filter + "right*4 left ok":               "37 P37 Easy · 0%",
		filter + "right +right*10 ok":            "241 P241 Easy · 0%",
		filter + "down right ok down":            "3 P3 Easy · solved",
		filter + "down right down right ok down": "4 P4 Easy · 0%",
		filter + "down right ok 0 2 0 0 ok":      "201 P201 Easy · solved",
		filter + "down left ok":                  "Close",
		filter + "down left ok right ok down right ok": "300 P300 Easy · solved",
	} {
		expect(t, keys, focused(library(t, 300).Press(keys)), want)
	}
	expectText(t, library(t, 300).Press("0 down right down right ok"), "Easy · unsolved · 100 of 300")
}

func TestVisibleRowsAreGradedFirstAndAlone(t *testing.T) {
	p := library(t, 5000)
	p.Hold = true
	expect(t, "before its grade", focused(p.Press("0 4 0 0 ok")), "400 P400 0%")
	expect(t, "jobs", p.Finish(), 1)
	expect(t, "after", focused(p), "400 P400 Easy · 0%")
}

func TestAListThatCannotBeWrittenSaysSo(t *testing.T) {
	p := uitest.New(t, puzzle)
	if err := os.Mkdir(filepath.Join(p.Folder, "gone"), 0o777); err != nil {
		t.Fatal(err)
	}
	p.Write("setup.toml", "list_file = gone/too/list").Press("5 blue 3 ok ok")
	expectText(t, p, "no such file or directory")
	expect(t, "the game", numbers(p.Press("ok"))[centre], '5')
}

func TestTextEntry(t *testing.T) {
	for keys, want := range map[string]string{
		"text:rgyb5 erase":                   "rgyb",
		"4 4 3 3 2s 3 0 red 2":               "hed A",
		"2 red red 2":                        "b",
		"right up up right down ok":          "b+",
		"text:cat right up ok":               "dat",
		"text:cat right up back":             "cat",
		"text:cat right green up up ok":      "bcat",
		"text:cat right red right yellow ok": "Ct",
		"text:cat right 2 ok":                "aat",
		"text:cat right*5 up ok":             "cat a",
		"text:cat left text:r ok":            "cart",
		"down ok red down right ok":          "aL",
		"text:ab up*2 right*2 ok":            "a",
	} {
		expect(t, keys, descriptions(uitest.New(t, puzzle).Press("blue 3 "+keys+" green")), want)
	}
	long := uitest.New(t, puzzle).Press("blue 3 text:" + strings.Repeat("x", 300) + " 2 2 ok")
	expect(t, "length", len(descriptions(long)), 200)
}

func TestABadLineDoesNotSpoilItsTwinsGrade(t *testing.T) {
	p := uitest.New(t, puzzle).Write("sudoku-list", puzzle+" Good\n"+puzzle+":123 Bad\n")
	expect(t, "row", focused(p.Press("blue 2")), "1 Good Easy · 0%")
}

func TestAFailedSaveIsToldWhateverWasPressedMeanwhile(t *testing.T) {
	p := uitest.New(t, puzzle).Write("setup.toml", "list_file = gone/too/list").Press("blue 3 ok")
	p.Hold = true
	p.Press("ok info").Finish()
	expectText(t, p.Press("back"), "Not saved. Cannot write")
}
