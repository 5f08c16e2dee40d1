package rules_test

import (
	"reflect"
	"strings"
	"testing"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/format/reader"
	"tvsudoku/engine/rules"
	"tvsudoku/setup/store"
)

// sampleRule returns the fullest rule of a kind that fits some grids.
func sampleRule(kind *engine.RuleKind, grids []engine.Place) (_ engine.Rule, ok bool) {
	cellChoices := [][]engine.Cell{
		{0, 10, 20, 30, 40, 50, 60, 70, 80}, {0, 1, 2, 3, 4, 5, 6, 7, 8}, {0, 1, 2, 9, 10, 11, 18, 19, 20},
		{0, 1, 2, 9, 10, 11, 18, 19, 20, 81, 82, 83, 90, 91, 92, 99, 100, 101},
		{10, 11, 19, 20}, {0, 1, 2}, {11, 10}, {2, 12}, {10}, nil,
	}
	valueChoices := []engine.Rule{
		{Value: 45, Values: []int64{3, 7}}, {Value: 2, Values: []int64{3, 7}}, {Value: 2, Values: []int64{7}},
		{Values: []int64{3, 7}}, {Values: []int64{3, 7, 0, 1}}, {Values: []int64{2, 1, 3, 4, 5, 6, 7, 8, 9}},
		{Value: 45}, {Value: 12}, {Value: 2}, {},
	}
	for _, cells := range cellChoices {
		for _, r := range valueChoices {
			r.Kind, r.Cells = kind, cells
			shape, err := engine.NewLayout(9, grids, nil, r)
			if err == nil {
				_, err = engine.NewPuzzle(shape, make(engine.Grid, shape.Area()))
			}
			if err == nil {
				return r, true
			}
		}
	}
	return engine.Rule{}, false
}

func TestEveryRuleSurvivesTheListAndTheSavedGame(t *testing.T) {
	for _, kind := range rules.All {
		for _, grids := range [][]engine.Place{{{}}, {{}, {Row: 9, Column: 10}}} {
			r, ok := sampleRule(kind, grids)
			if !ok && len(grids) == 1 && strings.Contains(kind.ID, "twin") {
				continue
			}
			shape, err := engine.NewLayout(9, grids, nil, r)
			if !ok || kind.Name.String() == "" {
				t.Fatalf("%q has no name, or no sample above fits it", kind)
			}
			if err != nil {
				t.Fatal(err)
			}
			puzzle, err := engine.NewPuzzle(shape, make(engine.Grid, shape.Area()))
			if err != nil {
				t.Fatal(err)
			}
			record, folder := format.Record{Game: engine.NewGame(puzzle)}, store.Folder(t.TempDir())
			listed, err := format.ParseListLine(record.ListLine())
			if err != nil {
				t.Fatalf("%s: %v", record.ListLine(), err)
			}
			if err := folder.Save(store.NewSession(record)); err != nil {
				t.Fatal(err)
			}
			saved, err := folder.Load()
			if err != nil {
				t.Fatalf("%s: %v", kind, err)
			}
			for _, back := range []*engine.Shape{listed.Game.Puzzle().Shape(), saved.Game.Puzzle().Shape()} {
				if !reflect.DeepEqual(back.Rules(), shape.Rules()) || !reflect.DeepEqual(back.Grids(), grids) {
					t.Errorf("%v in %v came back as %v in %v", shape.Rules(), grids, back.Rules(), back.Grids())
				}
			}
			for _, name := range format.Names() {
				f, _ := format.Named(name)
				text, err := f.Text(record)
				if f.Holds(puzzle) != (err == nil) {
					t.Errorf("%s in %s: %v", kind, name, err)
				}
				for back, err := range reader.Read(strings.NewReader(text), reader.Options{}) {
					if text != "" && (err != nil || !saysTheSame(back.Game.Puzzle(), puzzle)) {
						t.Errorf("%s came back from %s as %s: %v", kind, name, text, err)
					}
				}
			}
		}
	}
}

// saysTheSame allows for a format that spells a rule as another.
func saysTheSame(a, b engine.Puzzle) bool {
	for c := range a.Shape().Cells() {
		for _, d := range []engine.Digit{1, 4, 9} {
			move := engine.Move{Cell: c, Entry: engine.Entry{Digit: d}}
			first, _ := engine.NewGame(a).Play(move)
			second, _ := engine.NewGame(b).Play(move)
			for _, other := range []engine.Cell{0, 2, 10, 11, 12, 20} {
				if first.Possible(other) != second.Possible(other) {
					return false
				}
			}
		}
	}
	return true
}

func TestABadHeadSaysWhatIsWrong(t *testing.T) {
	for head, want := range map[string]string{
		"tv3|4|":                             "from a newer tvsudoku",
		"tv1|5|":                             "there is no size 5",
		"tv2|17|":                            "there is no size 17",
		"tv2|4|knights|":                     `there is no rule "knights"`,
		"tv2|4|sum@0,x=3|":                   `cannot read the rule "sum@0,x=3"`,
		"tv2|4|sum@0,1=3,4|":                 "cannot read the rule",
		"tv2|4|sum@0,4294967297=3|":          "cannot read the rule",
		"tv2|4|sum@0,16=3|":                  "there is no cell 16",
		"tv2|4|grids@0,0,2|":                 "cannot read the rule",
		"tv2|4|grids|":                       "cannot read the rule",
		"tv2|4|grids@0,0,0,0|":               "grid 2 lies on another",
		"tv2|4|grids@0,0,1,1|":               "must share whole boxes",
		"tv2|16|grids@0,0,0,17,17,0|":        "found 768 cells, the limit is 512",
		"tv2|4|quadruple@0,1,2,3#1|":         "four cells around one corner",
		"tv2|4|quadruple@0,1,4,5#5|":         "1 to 4 numbers from 1 to 4",
		"tv2|4|outside-sum@5,6=3|":           "from rim to rim",
		"tv2|4|outside-sum@0,1=3|":           `"outside-sum@0,1=3": the rule needs a straight line`,
		"tv2|4|equal-twins|":                 "needs a second grid",
		"tv2|4|wheel@0#1,2,3,4|":             "four neighbours",
		"tv2|12|clock@0=1|":                  "no figures for numbers above 9",
		"tv2|4|grids@2,2|":                   "a grid must lie in the first row",
		"tv2|4|grids@0,0=5|":                 "cannot read the rule",
		"tv2|4|regions@|":                    "cannot read the rule",
		"tv2|4|sum@0,1#3|":                   "needs a value",
		"tv2|4|quadruple@0,1,4,5=1|":         "1 to 4 numbers",
		"tv2|4|windoku":                      "'w' stands among the cells",
		"tv1|4|G":                            "'G' stands among the cells",
		"tv2|4|extra-region@0,1,2|":          "needs 4 cells, and has 3",
		"tv2|4|regions@0,0,0,0,1,1,1,1,2,2|": "found 10 cells, need 16",
	} {
		_, err := format.ParseListLine(head + strings.Repeat("_", 16))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v, want %q", head, err, want)
		}
	}
}
