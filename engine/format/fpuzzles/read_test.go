package fpuzzles_test

import (
	"bytes"
	"context"
	"encoding/json"
	"net/url"
	"strings"
	"testing"

	"tvsudoku/engine/format"
	"tvsudoku/engine/format/fpuzzles"
	"tvsudoku/engine/format/listline"
	"tvsudoku/engine/format/lzstring"
	"tvsudoku/engine/format/reader"
	"tvsudoku/engine/worklimit"
)

// blank4x4 returns an empty 4×4 of f-puzzles, with some more keys.
func blank4x4(keys string) string {
	const row = "[{},{},{},{}]"
	return `{"size":4,"grid":[` + strings.Repeat(row+",", 3) + row + "]" + keys + "}"
}

const classic = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"

func first(text string) (format.Record, error) {
	for r, err := range reader.Read(context.Background(), strings.NewReader(text), reader.Options{}) {
		return r, err
	}
	return format.Record{}, nil
}

func write(t *testing.T, name string, r format.Record) string {
	f, _ := format.Named(name)
	text, err := f.Text(r)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

// headOf returns a 4×4's rules, drawings and prose as a list line has them.
func headOf(r format.Record) string {
	return listline.OwnHead(r.Game.Puzzle().Shape())[len("tv2|4|"):]
}

func TestKeysBecomeRulesAndComeBack(t *testing.T) {
	t.Parallel()
	const loop = `"lines":[["R1C1","R1C2","R1C3","R2C3","R2C2","R2C1","R1C1"]]`
	for keys, want := range map[string]string{
		`"antiknight":true,"antiking":false,"odd":[],"unknown":null`:            "anti-knight|",
		`"killercage":[{"cells":["R1C1","R1C2"],"value":3},{"cells":["R4C4"]}]`: "cage@15|distinct-cages|sum@0,1=3|",
		`"nonconsecutive":true`: "non-consecutive|",
		`"nonconsecutive":true,"ratio":[{"cells":["R1C1","R1C2"],"value":"3"}]`: "all-white-dots|ratio@0,1=3|",
		`"negative":["xv","ratio"]`:                                          "all-black-dots|all-xv|",
		`"clone":[{"cells":["R1C1","R2C3"],"cloneCells":["R2C3","R3C2"]}]`:   "equal@0,6,9|",
		`"sandwichsum":[{"cell":"R5C1","value":"0"},{"cell":"R0C1"}]`:        "sandwich@12,8,4,0|",
		`"littlekillersum":[{"cell":"R0C3","direction":"DR","value":"2"}]`:   "one-of@3#2|",
		`"whispers":[{` + loop + `}]`:                                        "whispers@0,1,2,6,5,4=2|whispers@4,0=2|",
		`"modularline":[{` + loop + `}]`:                                     "modular@0,1,2,6,5,4|modular@5,4,0|",
		`"regionsumline":[{"lines":[["R1C2","R1C3","R2C3","R2C2","R1C2"]]}]`: "region-sum@2,6,5,1|",
	} {
		r, err := first(blank4x4("," + keys))
		if err != nil {
			t.Errorf("%s: %v", keys, err)
			continue
		}
		for _, name := range []string{"json", "fpuzzles", "link"} {
			back, err := first(write(t, name, r))
			if err != nil || headOf(r) != want || headOf(back) != want {
				t.Errorf("%s gave %s, and by way of %s: %v, %v", keys, headOf(r), name, back.Game.Puzzle().Shape(), err)
			}
		}
		if back := withoutKeys(t, r, "tvsudoku", "ruleset", "line", "text", "circle", "rectangle"); headOf(back) != want {
			t.Errorf("the keys written for %s say %s", keys, headOf(back))
		}
	}
}

func TestWhatCannotBeReadIsRefusedByName(t *testing.T) {
	t.Parallel()
	link := fpuzzles.Address + lzstring.Encode(blank4x4(""))
	for text, want := range map[string]string{
		blank4x4(`,"fogofwar":["R1C1"]`):                                         "its fog needs a solution",
		blank4x4(`,"odd":[{"cell":"R5C1"}]`):                                     `"odd": R5C1 is off the board`,
		blank4x4(`,"killercage":[{"cells":["R1C1"],"value":"<5"}]`):              `"<5" is no number`,
		blank4x4(`,"odd":7`):                                                     `"odd": number is out of place`,
		strings.Replace(blank4x4(""), ":4", ":25", 1):                            "there is no size 25",
		strings.Replace(blank4x4(""), "{}", `{"value":5}`, 1):                    "r1c1: the rule needs a value from 1 to 4",
		strings.TrimSuffix(blank4x4(""), "}"):                                    "cut short",
		link[:len(link)-9]:                                                       "cut short",
		fpuzzles.Address + lzstring.Encode(`{"size"`+strings.Repeat(" ", 2<<20)): "unpacks to more than 1024 KiB",
		"https://f-puzzles.com/?id=y6abc":                                        "nothing is fetched",
		"https://sudokupad.app/abc123":                                           "nothing is fetched",
		"https://sudokupad.app/sclN4SwJgXA5AzgHgFhQBgC4E8QEMA2BGFZ":              "cut short",
	} {
		if _, err := first(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.90s gave %v, want %q", text, err, want)
		}
	}
}

func TestALinkIsReadAsPeoplePassItOn(t *testing.T) {
	t.Parallel()
	whole := blank4x4(`,"title":"Ünï ~~~???>>>","author":"Me","antiknight":true`)
	packed := lzstring.Encode(whole)
	var indented bytes.Buffer
	_ = json.Indent(&indented, []byte(whole), "", "  ")
	for _, text := range []string{
		packed, "fpuzzles" + packed, "Try <https://sudokupad.app/fpuzzles" + url.QueryEscape(packed) + "?setting=1>!",
		"https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuz" + strings.ReplaceAll(packed, "+", " "),
		"> " + fpuzzles.Address + packed, "\ufeff" + strings.ReplaceAll(indented.String(), "\n", "\r\n"),
	} {
		if r, err := first(text); err != nil || r.Description+headOf(r) != "Ünï ~~~???>>> (Me)anti-knight|" {
			t.Errorf("%.60q gave %q, %v", text, r.Description, err)
		}
	}
}

func TestRulesInProseAreNeverCalledMultipleWithoutAWarning(t *testing.T) {
	t.Parallel()
	open, _ := first(blank4x4(`,"ruleset":"The grey cells are prime."`))
	listed, _ := format.ParseListLine(open.ListLine())
	if _, err := listed.Game.Puzzle().Solve(t.Context()); err == nil || !strings.Contains(err.Error(), "author's prose") {
		t.Errorf("got %v", err)
	}
}

func TestTheAuthorsSolutionIsKeptIfItFits(t *testing.T) {
	t.Parallel()
	const digits = "1234341221434321"
	list := "[" + strings.Join(strings.Split(digits, ""), ",") + "]"
	withGiven := func(document string) string { return strings.Replace(document, "{}", `{"value":2,"given":true}`, 1) }
	for text, want := range map[string]string{
		blank4x4(`,"solution":` + list):                            digits,
		blank4x4(`,"solution":"` + digits + `"`):                   digits,
		blank4x4(`,"solution":` + digits):                          digits,
		blank4x4(`,"solution":"` + strings.Trim(list, "[]") + `"`): digits,
		blank4x4(`,"solution":[1,2,3]`):                            "",
		blank4x4(`,"solution":{"a":1}`):                            "",
		withGiven(blank4x4(`,"solution":` + list)):                 "",
	} {
		r, err := first(text)
		if err != nil {
			t.Fatalf("%s: %v", text, err)
		}
		listed, err := first(r.ListLine())
		if got := string(format.AppendLine(nil, listed.Game.Puzzle().Solution())); err != nil || got != want {
			t.Errorf("%s gave %q, %v", text, got, err)
		}
	}
}

func TestWhatIsNoRuleIsKeptAsItsAuthorDrewIt(t *testing.T) {
	t.Parallel()
	const solved, line = `,"solution":"1234341221434321"`, `"lines":[["R1C1","R1C2"]]`
	for keys, want := range map[string]string{
		`,"chaos":true,"negative":["dots"]`:                                                `undrawn"negative+dots"|undrawn"chaos"|`,
		`,"metadata":{"msgcorrect":"Yes"},"xv":[{"cells":["R1C1"]}]`:                       "",
		`,"line":[{` + line + `,"outlineC":"#F00","width":0.5}]`:                           "line@50,50,50,150?ink=ff0000&stroke=25|",
		`,"renban":[{` + line + `}],"line":[{` + line + `,"outlineC":"#F0F","width":0.4}]`: "renban*@0,1|line@50,50,50,150?ink=ff00ff&stroke=20|",
		`,"palindrome":[{` + line + `}]` + solved:                                          "line@50,50,50,150?ink=cfcfcf&stroke=25|",
		`,"killercage":[{"cells":["R1C1"],"value":"<5"}]` + solved:                         `outline@50,50?ink=000000"<5"|`,
		`,"odd":7` + solved: `undrawn"odd"|`,
		`,"text":[{"cells":["R0C1","R0C2"],"value":"A","size":0.5,"angle":90}]`:                    `label@-50,100?ink=000000&height=31&angle=90&above=1"A"|`,
		`,"circle":[{"cells":["R1C1"],"baseC":"#000","outlineC":"#F00","width":0.5,"height":0.5}]`: "box@50,50?ink=ff0000&fill=000000&stroke=2&width=50&height=50&round=1&above=1|",
		`,"fogofwar":["R1C1"],"foglight":["R4C4"]` + solved:                                        "fog@0,1,4,5,15|",
		`,"negative":["foglight"]` + solved:                                                        "fog|",
	} {
		if r, err := first(blank4x4(keys)); err != nil {
			t.Errorf("%s: %v", keys, err)
		} else if headOf(r) != want {
			t.Errorf("%s gave\n%s, want\n%s", keys, headOf(r), want)
		}
	}
}

func TestAColouredCellLiesBehindItsClues(t *testing.T) {
	t.Parallel()
	text := blank4x4(`,"palindrome":[{"lines":[["R1C1","R2C3"]]}],"ruleset":"Grey lines are palindromes."`)
	r, err := first(strings.Replace(text, "{}", `{"c":"#FF0000"}`, 1))
	if want := "palindrome*@0,6|box@50,50?fill=ff000080&width=100&height=100|line@"; err != nil || !strings.HasPrefix(headOf(r), want) {
		t.Errorf("got %s, %v", headOf(r), err)
	}
}

func TestValuesInEveryCellAreAHiddenSolution(t *testing.T) {
	t.Parallel()
	const digits = "1234341221434321"
	text := blank4x4(`,"ruleset":"A secret."`)
	for _, digit := range digits {
		text = strings.Replace(text, "{}", `{"value":`+string(digit)+"}", 1)
	}
	r, err := first(strings.Replace(text, ":1}", `:1,"given":1}`, 1))
	if p := r.Game.Puzzle(); err != nil || r.Game.Touched() || p.GivensCount() != 1 || string(format.AppendLine(nil, p.Solution())) != digits {
		t.Errorf("got %s, %v", r.ListLine(), err)
	}
}

func TestPencilMarksAreCluesBesideProseAndElseThePlayers(t *testing.T) {
	t.Parallel()
	marked := func(keys string) format.Record {
		r, err := first(strings.Replace(blank4x4(keys), "{}", `{"centerPencilMarks":[1,3]}`, 1))
		if err != nil {
			t.Fatal(err)
		}
		return r
	}
	if r := marked(`,"ruleset":"A secret."`); r.Game.Touched() || r.Game.Puzzle().Shape().Drawings()[0].Text != "13" {
		t.Errorf("with prose: %s", r.ListLine())
	}
	if r := marked(""); r.Game.Entry(0).Notes.Len() != 2 || r.Game.Puzzle().Shape().Annotated() {
		t.Errorf("without prose: %s", r.ListLine())
	}
}

func TestFogWithoutASolutionGetsThatOfItsRules(t *testing.T) {
	t.Parallel()
	r, _ := format.ParseListLine(classic)
	fog := strings.Replace(writtenWithout(t, r, "solution"), "{", `{"foglight":["R1C1"],`, 1)
	if r, err := first(fog); err != nil || r.Game.Puzzle().Solution() == nil || !r.Game.InFog(1) {
		t.Errorf("got %v", err)
	}
}

func FuzzFPuzzles(f *testing.F) {
	f.Add(`,"arrow":[{"cells":["R1C1","R1C2"],"lines":[["R1C2","R2C2","R3C3","R4C4","R4C3"]]}]`)
	f.Add(`,"xsum":[{"cell":"R0C1","value":"3"}],"circle":[{"cells":["R9C-9"]}],"lockout":[{"lines":[["R1C1","R1C2"]]}]`)
	f.Add(`,"quadruple":[{"cells":["R1C1","R1C2","R2C1","R2C2"],"values":[1]}],"rowindexer":[{"cells":["R1C1"]}]`)
	f.Add(`,"solution":"1134341221434321","boxindexer":[{"cells":["R1C1"]}],"regionsumline":[{"lines":[["R1C2","R1C3"]]}],"ruleset":"a"`)
	f.Add(`,"solution":"1234....21434321","sandwichsum":[{"cell":"R1C0","value":5}],"minimum":[{"cell":"R1C1"}],"antiking":1`)
	f.Fuzz(func(t *testing.T, keys string) {
		_, _ = first(fpuzzles.Address + "N4Ig" + keys)
		r, err := first(blank4x4(keys))
		if err != nil {
			return
		}
		r.Game.Puzzle().Shape().Decorations()
		_, _ = r.Game.Puzzle().Unique(briefly(t))
		format.ShareLink(t.Context(), r.Game.Puzzle(), "", "")
		if fpuzzles.Holds(r.Game.Puzzle()) {
			fpuzzles.Write(r.Game, "", nil)
		}
		if back, err := format.ParseListLine(r.ListLine()); err != nil || !back.Game.SameBoard(r.Game) {
			t.Errorf("%s does not come back: %v", r.ListLine(), err)
		}
	})
}

func briefly(t *testing.T) context.Context { return worklimit.With(t.Context(), worklimit.Thorough) }
