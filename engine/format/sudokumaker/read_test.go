package sudokumaker_test

import (
	"bytes"
	"compress/flate"
	"context"
	"encoding/base64"
	"fmt"
	"math/rand/v2"
	"net/url"
	"slices"
	"strings"
	"testing"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/format/lzstring"
	"tvsudoku/engine/format/notation"
	"tvsudoku/engine/format/reader"
	"tvsudoku/engine/format/sudokumaker"
	"tvsudoku/engine/testsets"
)

const (
	address  = "https://sudokumaker.app/?puzzle="
	solution = "1234341221434321"
	boxes    = `{"type":0},{"type":1,"regions":[0,0,1,1,0,0,1,1,2,2,3,3,2,2,3,3]}`
	pink     = `"style":{"color":"#f067f0","thickness":0.15}`
)

// cellsOf has a letter from A for a given, a digit for the setter's working, and a dot for an empty cell.
func cellsOf(grid string) string {
	var cells []string
	for _, char := range grid {
		switch {
		case char == '.':
			cells = append(cells, "{}")
		case char >= 'A':
			cells = append(cells, fmt.Sprintf(`{"given":true,"value":%d}`, char-'A'+1))
		default:
			cells = append(cells, fmt.Sprintf(`{"value":%c}`, char))
		}
	}
	return `"cells":[` + strings.Join(cells, ",") + "]"
}

// documentOf returns a 4×4 with boxes. More keys end in a comma.
func documentOf(more, grid, constraints string) string {
	return fmt.Sprintf(`{"formatVersion":"1.5.0","puzzle":{"name":"Tiny","author":"Us","size":4,%s%s,"constraints":[%s]}}`,
		more, cellsOf(grid), strings.Trim(boxes+","+constraints, ","))
}

func linkOf(document string) string {
	return address + strings.ReplaceAll(strings.TrimRight(lzstring.Encode(document), "="), "/", "-")
}

func deflatedLinkOf(document string) string {
	var packed bytes.Buffer
	w, _ := flate.NewWriter(&packed, flate.BestSpeed)
	fmt.Fprint(w, document)
	w.Close()
	return address + "D" + base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

func opened(text string) (format.Record, error) {
	for r, err := range reader.Read(context.Background(), strings.NewReader(text), reader.Options{}) {
		return r, err
	}
	return format.Record{}, fmt.Errorf("no puzzle")
}

func puzzleOf(t *testing.T, document string) engine.Puzzle {
	t.Helper()
	r, err := format.RecordOfSudokuMaker(t.Context(), []byte(document))
	if err != nil {
		t.Fatalf("%s: %v", document, err)
	}
	return r.Game.Puzzle()
}

func rulesOf(shape *engine.Shape) string {
	var all []string
	for _, r := range shape.Rules() {
		text := fmt.Sprint(r.Kind, r.Cells, r.Values)
		if r.Value != 0 {
			text += fmt.Sprint("=", r.Value)
		}
		all = append(all, strings.ReplaceAll(text, " []", ""))
	}
	return strings.Join(all, "; ")
}

func TestTypedConstraintsBecomeRules(t *testing.T) {
	for constraint, want := range map[string]string{
		`"type":10`:                 "falling-diagonal",
		`"type":11`:                 "rising-diagonal",
		`"type":12`:                 "anti-king",
		`"type":13`:                 "anti-knight",
		`"type":13,"disabled":true`: "",
		`"type":14`:                 "disjoint-groups",
		`"type":15`:                 "non-consecutive",
		`"type":100,"cells":[1]`:    "even [1]",
		`"type":101,"cells":[1]`:    "odd [1]",
		`"type":102,"cells":[5]`:    "maximum [5]",
		`"type":103,"cells":[5]`:    "minimum [5]",
		`"type":600,"cells":[2]`:    "row-indexer [2]",
		`"type":601,"cells":[4]`:    "column-indexer [4]",

		`"type":200,"clues":[{"edge":9,"value":1}],"negative":[1]`:    "all-white-dots; consecutive [4 5]",
		`"type":200,"clues":[{"edge":13,"value":2}]`:                  "difference [5 9]=2",
		`"type":201,"clues":[{"edge":4,"value":2}],"negative":[2]`:    "all-black-dots; double [0 4]",
		`"type":201,"clues":[{"edge":4,"value":3}],"negative":[2]`:    "ratio [0 4]=3",
		`"type":202,"clues":[{"edge":3,"value":5}],"negative":[10,5]`: "all-xv; five [2 3]",
		`"type":202,"clues":[{"edge":3,"value":5}],"negative":[10]`:   "five [2 3]",
		`"type":303,"clues":[{"corner":7,"digits":[1,4]}]`:            "quadruple [1 2 5 6] [1 4]",

		`"type":301,"cages":[{"cells":[6,1,5],"value":7}]`: "distinct-cages; sum [1 5 6]=7",
		`"type":301,"cages":[{"cells":[6,1,5],"value":0}]`: "cage [1 5 6]",
		`"type":302,"groups":[[0,6]]`:                      "equal [0 6]",
		`"type":305,"cells":[5,6,9,10]`:                    "extra-region [5 6 9 10]",
		`"type":305,"cells":[0,1,2,3]`:                     "",

		`"type":300,"thermometers":[[2,1,0]]`:                                        "rising [2 1 0]",
		`"type":300,"thermometers":[[2,1,0]],"slow":true`:                            "slow-rising [2 1 0]",
		`"type":400,"lines":[[0,1,5,0],[3]]`:                                         "renban [0 1 5]",
		`"type":400,"lines":[[4,0,1,4]]`:                                             "renban [4 0 1]",
		`"type":401,"lines":[[0,1,5,4,0]],"minDifference":2`:                         "whispers [0 1 5 4]=2; whispers [4 0]=2",
		`"type":402,"lines":[[1,5,6]]`:                                               "palindrome [1 5 6]",
		`"type":403,"lines":[[0,1,2]]`:                                               "between [0 1 2]",
		`"type":404,"lines":[[1,2,6,5]]`:                                             "region-sum [1 2 6 5]",
		`"type":404,"lines":[[1,2,6,5]],"singleRegionTotals":true`:                   "",
		`"type":406,"lines":[[0,1,2]],"groups":[340,682]`:                            "parity-line [0 1 2]",
		`"type":406,"lines":[[0,1,2]],"groups":[146,292,584]`:                        "modular [0 1 2]",
		`"type":406,"lines":[[0,1,2]],"groups":[2,12,16]`:                            "entropic [0 1 2]",
		`"type":406,"lines":[[0,1,2]],"groups":[6,24]`:                               "",
		`"type":407,"lines":[[0,1,2]]`:                                               "lockout [0 1 2]",
		`"type":409,"lines":[[0,1,2,3]]`:                                             "double-arrow [0 1 2 3]",
		`"type":408,"bulbsWithArrows":[{"bulbCells":[2],"arrows":[[2,1,0]]}]`:        "arrow [2 1 0]",
		`"type":408,"bulbsWithArrows":[{"bulbCells":[1,0],"arrows":[[1,5,6,7,11]]}]`: "pill-arrow [0 1 5 6 7 11]=2",

		`"type":500,"clues":[{"outerCell":1,"diagonal":-1,"value":6}]`:    "outside-sum [1 6 11]=6",
		`"type":500,"clues":[{"outerCell":18,"diagonal":1,"value":5}]`:    "outside-sum [4 1]=5",
		`"type":500,"clues":[{"outerCell":35,"diagonal":-1,"value":9}]`:   "outside-sum [15 10 5 0]=9",
		`"type":501,"clues":[{"outerCell":11,"value":0},{"outerCell":1}]`: "sandwich [3 2 1 0]",
		`"type":502,"clues":[{"outerCell":32,"value":5}]`:                 "x-sum [13 9 5 1]=5",
		`"type":503,"clues":[{"outerCell":12,"value":2}]`:                 "skyscraper [4 5 6 7]=2",
	} {
		shape := puzzleOf(t, documentOf("", "", `{`+constraint+`,"style":{"cage":{"color":"#000"}}}`)).Shape()
		if got := rulesOf(shape); got != want {
			t.Errorf("%s gives %q, want %q", constraint, got, want)
		}
	}
}

func TestWhatIsNoRuleIsNamed(t *testing.T) {
	const prose = `"comment":"Normal rules apply.",`
	for _, c := range []struct{ more, constraint, want string }{
		{prose, `{"type":1000,"definition":{"name":"no roping","backend":{"code":"alert(1)"}}}`, "no roping"},
		{prose, `{"type":1000,"name":"a\u001b[2Jb","style":7}`, "b"},
		{prose, `{"type":777,"lines":"new"}`, "constraint 777"},
		{prose, `{"type":400,"lines":"broken"}`, "renban lines"},
		{prose, `{"type":2002,"params":[{"type":"star"}]}`, "symbols"},
		{"", `{"type":16,"groups":[6,24]}`, "global entropy"},
		{"", `{"type":405,"lines":[[0,1,2]],` + pink + `}`, "sequence lines"},
		{"", `{"type":202,"negative":[5]}`, "XV"},
		{"", `{"type":13,"solverIgnored":true}`, "anti-knight"},
		{"", `{"type":400,"lines":[[0,99]]}`, "renban lines"},
	} {
		shape := puzzleOf(t, documentOf(c.more, "", c.constraint)).Shape()
		names := shape.Annotations().Undrawn
		if len(names) != 1 || !strings.HasSuffix(names[0], c.want) || strings.Contains(names[0], "\x1b") || rulesOf(shape) != "" {
			t.Errorf("%s is named %q, and gives the rules %q", c.constraint, names, rulesOf(shape))
		}
	}
}

func TestALineKeepsTheColourThatTheProseNames(t *testing.T) {
	const line = `{"type":400,"lines":[[0,1,2]],` + pink + `}`
	shape := puzzleOf(t, documentOf(`"comment":"Pink lines hold consecutive digits in any order.",`, solution, line)).Shape()
	drawings := shape.Drawings()
	if rulesOf(shape) != "renban [0 1 2]" || !shape.Rules()[0].Drawn || len(drawings) != 1 || drawings[0].Ink.G != 0x67 || drawings[0].Stroke != 15 {
		t.Errorf("got %q, drawn as %+v", rulesOf(shape), drawings)
	}
	if shape := puzzleOf(t, documentOf("", solution, line)).Shape(); shape.Annotated() || rulesOf(shape) != "renban [0 1 2]" {
		t.Errorf("without prose, got %q and %+v", rulesOf(shape), shape.Annotations())
	}
}

func TestCosmeticsBecomeDrawings(t *testing.T) {
	var got []string
	for _, d := range puzzleOf(t, documentOf("", "", `
		{"type":2000,"lines":[[{"x":1,"y":0},{"x":1,"y":2}]],`+pink+`},
		{"type":2001,"cages":[{"value":"<9","cells":[0,1]}],"style":{"cage":{"color":"#f00"},"text":{"color":"#000"}}},
		{"type":2002,"symbols":[[0.5,1.5],[2,1.5,1],[2.5,2.5,2,"foreground"],[0,0,9]],"params":[
			{"type":"ellipse","rx":0.4,"ry":0.2,"fill":"#00f"},
			{"type":"text","text":"<b>","size":0.3,"angle":45,"fill":"#000"},
			{"type":"arrow","length":0.4,"headSize":0.1,"angle":90,"stroke":"#000","strokeWidth":0.03}]}`)).Shape().Drawings() {
		got = append(got, fmt.Sprintf("%v %v %d×%d %d° %q", d.Points, d.Above, d.Width, d.Height, d.Angle, d.Text))
	}
	want := []string{
		`[{0 100} {200 100}] true 0×0 0° ""`,
		`[{50 50} {50 150}] false 0×0 0° "<9"`,
		`[{150 50}] false 80×40 0° ""`,
		`[{150 200}] true 0×30 45° "<b>"`,
		`[{230 250} {270 250}] true 0×0 0° ""`,
	}
	if !slices.Equal(got, want) {
		t.Errorf("got\n%s", strings.Join(got, "\n"))
	}
}

func TestOnlyAFullGridIsASolution(t *testing.T) {
	const prose = `"comment":"A secret rule applies.",`
	for _, c := range []struct{ more, grid, want string }{
		{"", "A" + solution[1:], solution},
		{"", "A" + solution[1:15] + ".", ""},
		{"", "A111222233334444", ""},
		{`"export":{"sudokuPad":{"solution":{"type":"none"}}},`, "A" + solution[1:], ""},
		{`"export":{"sudokuPad":{"solution":{"type":"string","value":"` + solution + `"}}},`, "A", solution},
	} {
		r, err := opened(linkOf(documentOf(prose+c.more, c.grid, "")))
		p := r.Game.Puzzle()
		if got := string(format.AppendLine(nil, p.Solution())); err != nil || got != c.want || p.GivensCount() != 1 || r.Game.Touched() {
			t.Errorf("%s%s: the solution is %q, and the numbers are %v: %v", c.more, c.grid, got, r.Game.Numbers(), err)
		}
	}
}

func TestCustomGridsKeepTheirSizeAndDigits(t *testing.T) {
	const custom = `{"puzzle":{"type":"custom","width":%d,"height":%d,"minDigit":%d,"maxDigit":%d,%s,"constraints":[{"type":2003}]}}`
	for _, c := range []struct {
		width, height, lowest, highest int
		grid, want                     string
	}{
		{4, 4, 0, 3, "0123230110323210", "16 cells, 4 digits, zero true, free false"},
		{4, 4, 0, 3, "", "16 cells, 4 digits, zero true, free false"},
		{4, 2, 1, 9, "12345123", "8 cells, 9 digits, zero false, free true"},
		{4, 2, 1, 5, "", "8 cells, 5 digits, zero false, free true"},
		{5, 5, 1, 5, "A", "25 cells, 5 digits, zero false, free false"},
	} {
		s := puzzleOf(t, fmt.Sprintf(custom, c.width, c.height, c.lowest, c.highest, cellsOf(c.grid))).Shape()
		if got := fmt.Sprintf("%d cells, %d digits, zero %v, free %v", s.Area(), s.Size(), s.Annotations().Zero, s.Free()); got != c.want {
			t.Errorf("%+v gives %s", c, got)
		}
	}
}

func TestFogKeepsItsLightsAndTriggers(t *testing.T) {
	const light = `{"type":4000,"cells":[0,1]}`
	const allButFirst = `"overrides":[1,2,3,4,5,6,7,8,9,10,11,12,13,14,15]`
	for constraints, want := range map[string]string{
		light: "&{[0 1] []}",
		light + `,{"type":4001,"patterns":[0,1,2]}`:                     "&{[0 1] []}",
		light + `,{"type":4001,"patterns":[0,3,4],` + allButFirst + `}`: "&{[0 1] [{[0] [0 1 2 3 6 9]}]}",
		light + `,{"type":4001,"triggers":[{"label":"A","cells":[0,1]}],
			"effects":[{"label":"A","cells":[9]},{"label":"B","cells":[3]},{"label":"A","cells":[8]}]}`: "&{[0 1] [{[0 1] [8 9]}]}",
		`{"type":2001,"cages":[{"cells":[5],"value":"foglight"}]}`: "&{[5] []}",
		`{"type":4000,"cells":[0],"triggers":{"0":[5,6]}}`:         "&{[0] [{[0] [5 6]}]}",
	} {
		if got := fmt.Sprint(puzzleOf(t, documentOf("", solution, constraints)).Shape().Annotations().Fog); got != want {
			t.Errorf("%s gives %s, want %s", constraints, got, want)
		}
	}
}

func TestEveryFormOfALinkGivesTheSamePuzzle(t *testing.T) {
	document := documentOf(`"comment":"Größer als gedacht: ~~~ ÿÿÿ >>> ???",`, "AB"+solution[2:], `{"type":400,"lines":[[0,1,2]],`+pink+`}`)
	link := linkOf(document)
	packed := strings.TrimPrefix(link, address)
	if !strings.Contains(packed, "+") || !strings.Contains(packed, "-") {
		t.Fatalf("%s lacks a sign that addresses change", packed)
	}
	var wrapped string
	for piece := range slices.Chunk([]byte(link), 72) {
		wrapped += "> " + string(piece) + "\n"
	}
	want := puzzleOf(t, document)
	for _, text := range []string{
		link, packed, document, wrapped, deflatedLinkOf(document),
		address + url.QueryEscape(packed),
		strings.ReplaceAll(link, "+", " "),
		"Try <" + link + ">, it is fun.",
		"Try " + deflatedLinkOf(document) + " tonight",
		"[InternetShortcut]\r\nURL=" + link + "\r\n",
		`<html><body><a href="` + link + `">Play</a></body></html>`,
		linkOf(strings.NewReplacer(`"puzzle"`, `"sudoku"`, "1.5.0", "1.0.0").Replace(document)),
	} {
		r, err := opened(text)
		if err != nil || !r.Game.SameBoard(engine.NewGame(want)) || r.Description != "Tiny (Us)" {
			t.Errorf("%s gives %q: %v", text, r.Description, err)
		}
	}
}

func TestALinkMayBeLongerThanOtherLines(t *testing.T) {
	padding := make([]byte, 60<<10)
	_, _ = rand.NewChaCha8([32]byte{}).Read(padding)
	link := deflatedLinkOf(documentOf(fmt.Sprintf(`"other":"%x",`, padding), solution, ""))
	if r, err := opened(link); len(link) < 70<<10 || err != nil || r.Description != "Tiny (Us)" {
		t.Errorf("a link of %d bytes gives %q: %v", len(link), r.Description, err)
	}
}

func TestARefusalNamesItsCause(t *testing.T) {
	link, long := linkOf(documentOf("", solution, "")), documentOf(`"comment":"`+strings.Repeat("a", notation.TextLimit)+`",`, "", "")
	for text, want := range map[string]string{
		link[:len(link)-20]:  "cut short or damaged",
		address + "Dabc":     "cut short or damaged",
		linkOf(long):         "more than 1024 KiB",
		deflatedLinkOf(long): "more than 1024 KiB",

		linkOf(documentOf(`"width":99,`, "", "")):                                            "within 40 rows",
		linkOf(documentOf("", solution+"1", "")):                                             "found 17 cells, need 16",
		linkOf(documentOf("", "", `{"type":400,"lines":7}`)):                                 `"renban lines"`,
		linkOf(documentOf("", "", `{"type":4000}`)):                                          "fog needs a solution",
		linkOf(documentOf("", "", strings.Repeat(`{"type":13},`, 1000))):                     "the limit is 1000",
		linkOf(documentOf("", "", `{"type":100,"cells":[`+strings.Repeat("1,", 5000)+`1]}`)): "the limit is 4000",

		"https://sudokumaker.app/p/abcDEF1234":                           "short link",
		"https://swaroopg92.github.io/penpa-edit/#m=solve&p=7VRNb9sw+/=": "Penpa link",
		"See opt-pan.github.io/penpa-edit/?m=edit&p=7VRNb9sw":            "sudokupad-penpa-import",
	} {
		if _, err := opened(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.70s: got %v, want %q", text, err, want)
		}
	}
}

func TestPublishedLinksOpenOnABoard(t *testing.T) {
	links := slices.DeleteFunc(testsets.Links(t), func(l testsets.Link) bool { return !strings.HasPrefix(l.Link, address) })
	var refused []string
	for _, l := range links {
		r, err := opened(l.Link)
		if !r.Playable(err) || r.Draft || r.Game.Touched() {
			refused = append(refused, fmt.Sprint(l.ID, ": ", err))
		} else if p := r.Game.Puzzle(); p.Solution() != nil {
			if _, err := engine.NewPuzzle(p.Shape(), p.Solution()); err != nil {
				t.Errorf("%s: its solution breaks our rules: %v", l.ID, err)
			}
		}
	}
	t.Logf("of %d, these are refused: %q", len(links), refused)
	if len(links) == 0 || 100*len(refused) > 3*len(links) {
		t.Error("more than 3% are refused")
	}
}

func FuzzRead(f *testing.F) {
	const everything = `"cells":[0,5],"lines":[[0,1,5,0]],"thermometers":[[0,1],[1,2]],"negative":[1],"patterns":[4],
		"clues":[{"edge":1,"corner":6,"outerCell":1,"diagonal":-1,"value":5,"digits":[1]}],"cages":[{"cells":[0,1],"value":3}],
		"bulbsWithArrows":[{"bulbCells":[0,1],"arrows":[[1,2,3]]}],"areas":[{"x":0,"y":0,"width":2,"height":2}],
		"params":[{"type":"text","text":"a","size":1,"fill":"red"}],"symbols":[[1,1]],` + pink
	for _, kind := range []int{10, 13, 100, 102, 200, 202, 300, 301, 303, 305, 401, 404, 406, 408, 500, 501, 600, 1000, 2001, 2002, 2003, 4001} {
		constraint := fmt.Sprintf(`{"type":%d,%s}`, kind, everything)
		f.Add(documentOf("", "A", constraint))
		f.Add(documentOf(`"comment":"Lines rise.","type":"custom","height":3,"maxDigit":5,`, solution[:12], constraint))
	}
	f.Add(linkOf(documentOf("", solution, "")))
	f.Add(deflatedLinkOf(documentOf("", solution, "")))
	f.Fuzz(func(t *testing.T, text string) {
		document, err := sudokumaker.Unpack(text)
		if err != nil {
			document = []byte(text)
		}
		r, err := format.RecordOfSudokuMaker(t.Context(), document)
		if err != nil {
			return
		}
		if line := r.ListLine(); strings.ContainsAny(line, "\n\r\x1b") {
			t.Errorf("the list line %q is not plain text", line)
		}
	})
}
