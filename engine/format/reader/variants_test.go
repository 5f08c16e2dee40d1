package reader

import (
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/format/sudoku1"
	"tvsudoku/engine/generator"
	"tvsudoku/engine/variants"
)

// small is a Sudoku1 text of 4×4, with the solution 1234 3412 2143 4321.
const small = "Sudoku1 Mode Texte\n4\n1;R2;R3;R4\nR3;R4;R1;R2\nR2;R1;R4;R3\nR4;R3;R2;0\n"

const unsolved = "Sudoku1 Mode Texte\n4\n1;0;0;0\n0;0;0;0\n0;0;0;0\n0;0;0;0\n"

const smallGivens = "1 1..............."

func TestSudoku1RulesAreRead(t *testing.T) {
	t.Parallel()
	for lines, want := range map[string]string{
		"G":                          "G1 G2",
		"G;2\r\nN3\n#x\n£ABCD\nµ1;2": "G2",
		"K-1;1;0\n*;-1;2;3;\n°":      "° *12;2;3 K3;0;1",
		"O0;2\nE; 1":                 "E1 O0 O2",
		"UO;0;1\nU;E;0;2":            "UE;0;2 UO;0;1",
		"<0;1\n>4;8":                 "<0;1 <8;4",
		"-1;2\n/0;1\nV1;2":           "-1;2 /0;1 V1;2",
		"^\n; a comment":             "^",
		"^T":                         "^",
		"^;D":                        "^D",
		"\xe70;6\n\xa75;1;7":         "§5;1;7 ç0;6",
		"0;A;0;1;2\n0D;12;13":        "0;A;0;1;2 0;A;13;12",
		"B0;0;1;2;4\nB1;3;5;6;7\nB2;8;9;12;13\nB3;10;11;14;15": "B0;0;1;2;4 B1;3;5;6;7 B2;8;9;12;13 B3;10;11;14;15",
		"\nEnjoy it, 2 or 3 times.\n2024-01-15\n-----":         "",
	} {
		text := small + lines
		if !strings.Contains(lines, "-1;") {
			text = unsolved + lines
		}
		for r, err := range Read(t.Context(), strings.NewReader(text), Options{}) {
			got := fmt.Sprint("error: ", err)
			if err == nil {
				sections, _ := sudoku1.Spell(r.Game.Puzzle().Shape())
				got = strings.Join(slices.Concat(sections...), " ")
			}
			if got != want {
				t.Errorf("%q gave %s", lines, got)
			}
		}
	}
}

func TestSudoku1Texts(t *testing.T) {
	t.Parallel()
	expectReadings(t, []reading{
		{
			"descriptions",
			small + "!Petit\n=Small\n\nSecond\n" + small + dotted,
			smallGivens + " Small / 11" + smallGivens[1:] + " Second / 17 P",
		},
		{
			"a header with more",
			"Sudoku1 Mode Texte;4\n" + small[21:] + "Y",
			`line 6: this game does not play the rule "Y", Extra Region`,
		},
		{
			"quoted",
			"> " + strings.ReplaceAll(small+"Y", "\n", "\n> "),
			`line 7: this game does not play the rule "Y", Extra Region`,
		},
		{
			"a rule with a remark",
			small + "O0 odd\n" + small + "Y extra regions\n" + small + "N2;Y",
			`line 7: "odd" is no number; a comment needs a line of its own / ` +
				`line 14: this game does not play the rule "Y extra regi", Extra Region / ` +
				`line 21: a line holds one rule`,
		},
		{
			"other puzzles behind",
			small + "\nAnother one\n" + nineRows + small + "Puzzle 2: " + dotted,
			smallGivens + " / 9 P Another one / 18" + smallGivens[1:] + " / 24 P Puzzle 2",
		},
		{"a signature", small + "\n12/03/2010\n2010\n(c) 2010 Me\n-- \nA friend", smallGivens},
		{"values in any lines", "Sudoku1 Mode Texte\n;size\n4;\n1\n" + strings.Repeat("0\n", 14) + "0;", smallGivens},
		{"short", strings.Replace(small, ";0", "", 1) + small, "line 1: found 15 cells, need 16 / 7" + smallGivens[1:]},
		{
			"short before a rule",
			strings.Replace(small, ";0", "", 1) + "0;A;1;2",
			`line 7: "0;A;1;2" is not a line of values`,
		},
		{"long", small + "0;0;0;0", "line 1: found 20 cells, need 16"},
		{"size", "Sudoku1 Mode Texte\n5\n", "line 2: there is no size 5; the sizes are 4, 6, 8, 9, 12, 15 and 16"},
		{"value", strings.Replace(small, "R2", "5", 1), "line 3: the value 5 is above the size, 4"},
		{"unplayed", small + "G\nFU;0;1;2\nK", `line 8: this game does not play the rule "FU;0;1;2", Last Number`},
		{"second grid", small + "S\n1;2;3;4", "line 1: found 4 cells, need 16"},
		{"cell", small + "<0;16", "line 7: there is no cell 16; they count from 0 to 15"},
		{"pair", small + "X1", "line 7: the rule needs 2 cells, and has 1"},
		{
			"no solution for a sum",
			small + "K-1;14;15",
			"line 7: -1 takes a clue's value from the solution, but cell 15 has no R value",
		},
		{"regions", small + "B0;0;1;2;3", "line 1: found 1 regions, need 4"},
		{"broken by the givens", unsolved + "E0", "line 1: a rule cannot be met: the number in r1c1 is even"},
	})
}

func TestACatalogueBringsItsFiles(t *testing.T) {
	t.Parallel()
	folder := fstest.MapFS{
		"textgrid/One.TXT": {Data: []byte(small + "=First")},
		"two.txt":          {Data: []byte(small)},
		"TextGrid.txt":     {Data: []byte(small + "Y")},
	}
	const catalogue = "=A comment\n>Kids\none\n>Others\ntwo.txt\nTextGrid\n..\\secret\n"
	got := readAll(catalogue, Options{Name: "GRIDLIST.DAT", Folder: folder})
	want := []string{
		"3" + smallGivens[1:] + " Kids: First", "5" + smallGivens[1:] + " Others: two",
		`line 6: TextGrid: line 7: this game does not play the rule "Y", Extra Region`,
		`line 7: there is no file "../secret", in TextGrid or beside the catalogue`,
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestLayouts(t *testing.T) {
	t.Parallel()
	const layout = "G;4;\r\nB;0;1;2;4;\r\nB;3;5;6;7;\r\nB;8;9;12;13;\r\nB;10;11;14;15;\r\n"
	layouts, err := ReadLayouts(strings.NewReader(layout + "G;5;\nB;1;\n" + layout))
	if err != nil || len(layouts) != 2 || layouts[1].Region(2) != 0 || layouts[1].Region(5) != 1 {
		t.Errorf("got %v, %v", layouts, err)
	}
	for text, want := range map[string]string{
		layout[:30]:               "line 1: found 2 regions, need 4",
		layout + "G;4\nB;0;1;2;2": "line 7: cell 2 is in two regions",
		"Hello":                   "found no layout",
	} {
		if _, err := ReadLayouts(strings.NewReader(text)); err == nil || err.Error() != want {
			t.Errorf("%q gave %v", text, err)
		}
	}
}

func TestSoloIDsAndSizes(t *testing.T) {
	t.Parallel()
	expectReadings(t, []reading{
		{"plain", "2x2:1o", smallGivens},
		{"in a link", "See https://example.org/solo.html#2x2db:1o now", smallGivens + " now"},
		{"short", "2x2:1_2_3n", "line 1: found 17 cells, need 16"},
		{"seed", "3x3db#123456", "line 1: this is a seed of Solo's; copy the game ID, which has a colon, instead"},
		{"borders", "4j:1o,abc", "line 1: the ID's borders cover 8 edges, and the board has 24"},
		{"a line of another size", "1...............", smallGivens},
	})
	if shape := readOne(t, "3x2:1zi").Game.Puzzle().Shape(); shape.Region(12) != 0 || shape.Region(2) != 1 {
		t.Error("3x2 does not have upright boxes")
	}
}

func eachKind(t *testing.T, test func(r format.Record, kind variants.Kind)) {
	for _, variant := range variants.Names() {
		for _, size := range engine.Sizes() {
			if kind := (variants.Kind{Size: size, Variant: variant}); generator.Levels(kind) != nil && (size <= 6 || !testing.Short()) {
				order := generator.Order{Kind: kind, Level: generator.Levels(kind)[1]}
				puzzle, err := generator.Generate(t.Context(), order, engine.Seed(size))
				if err != nil {
					t.Fatal(err)
				}
				test(format.Record{Game: engine.NewGame(puzzle), Description: "Mine"}, kind)
			}
		}
	}
}

func TestAWriterHoldsAKindOrRefusesIt(t *testing.T) {
	t.Parallel()
	held := map[string]int{}
	eachKind(t, func(r format.Record, kind variants.Kind) {
		texts := map[string]string{}
		for _, name := range format.Names() {
			f, _ := format.Named(name)
			head, foot := f.Frame()
			if text, err := f.Text(r); err == nil {
				texts[name] = head + text + foot
			}
		}
		for name, text := range texts {
			count := 0
			for back, err := range Read(t.Context(), strings.NewReader(text+"\n"+text), Options{Size: kind.Size}) {
				count++
				if err != nil || !engine.NewGame(back.Game.Puzzle()).SameBoard(r.Game) {
					t.Errorf("%v as %s came back with %v", kind, name, err)
				}
			}
			held[name] += count / 2
		}
	})
	want := map[string]int{
		"line": 8, "rows": 8, "grid": 7,
		"sdk": 1, "sdk-state": 1, "candidates": 1, "sdx": 1, "opensudoku": 1, "list": 1,
		"sudoku1": 89, "list-any": 120, "solo": 28, "json": 110, "fpuzzles": 110, "link": 110, "sudokupad": 120,
	}
	if !testing.Short() && fmt.Sprint(held) != fmt.Sprint(want) {
		t.Errorf("the formats hold %v kinds, want %v; a new variant adds one for each size", held, want)
	}
}

func soloProgram(t *testing.T) string {
	for _, name := range []string{"sgt-solo", "/usr/games/sgt-solo"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	t.Skip("sgt-solo is not installed")
	return ""
}

func TestSolosPuzzlesHaveOneSolution(t *testing.T) {
	t.Parallel()
	for _, kind := range []string{"2x2", "2x3", "3x2", "3x4", "4x4", "3x3x", "9j", "3x3k", "6jxk"} {
		ids, err := exec.Command(soloProgram(t), "--generate", "3", kind+"#1").Output() // by chance, a jigsaw may have boxes
		if err != nil {
			t.Fatal(err)
		}
		for id := range strings.Lines(string(ids)) {
			r := readOne(t, id)
			if _, err := r.Game.Puzzle().Solve(t.Context()); err != nil || kind != "3x2" && write(t, "solo", r) != id {
				t.Errorf("%s is written as %s: %v", id, write(t, "solo", r), err)
			}
		}
	}
}

func TestSoloSolvesOurIDs(t *testing.T) {
	t.Parallel()
	program := soloProgram(t)
	f, _ := format.Named("solo")
	eachKind(t, func(r format.Record, kind variants.Kind) {
		if id, err := f.Text(r); err == nil {
			// It fails for an ID that it cannot read or solve.
			arguments := []string{"--print", "1x1", "--with-solutions", "--generate", "1", strings.TrimSpace(id)}
			page, err := exec.Command(program, arguments...).CombinedOutput()
			if err != nil || !strings.Contains(string(page), "%%Pages: 2") {
				t.Errorf("%s: %v, %.200s", id, err, page)
			}
		}
	})
}

func FuzzVariants(f *testing.F) {
	for _, seed := range []string{
		small + "K-1;0;1\n*12;2;3\n°\nG\n§5;1;7\n0;A;0;1\nç0;6\n^D\nB0;0;1;2;3",
		"4jxk:1o,cccaaaaaa,aaaaaaaaaaaa_,3a7m",
		"tv1|4|K3;0;1|°|1___+____+____+____ Text",
		"G;4;\nB;0;1;2;4;\nB;3;5;6;7;\nB;8;9;12;13;\nB;10;11;14;15;",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		ReadLayouts(strings.NewReader(text))
		for r, err := range Read(t.Context(), strings.NewReader(text), Options{Size: 4}) {
			isVariant := err == nil && r.Game.Puzzle().Shape() != engine.Classic()
			if isVariant && !readOne(t, r.ListLine()).Game.SameBoard(r.Game) {
				t.Errorf("%s does not read back", r.ListLine())
			}
		}
	})
}
