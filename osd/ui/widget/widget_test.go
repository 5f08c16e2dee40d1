package widget_test

import (
	"strings"
	"testing"

	"tvsudoku/engine"
	"tvsudoku/osd/ui/uitest"
)

func TestTextEntry(t *testing.T) {
	t.Parallel()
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
		uitest.Expect(t, keys, uitest.New(t, uitest.Puzzle).Press("blue 3 "+keys+" green").Descriptions(), want)
	}
	long := uitest.New(t, uitest.Puzzle).Press("blue 3 text:" + strings.Repeat("x", 300) + " 2 2 ok")
	uitest.Expect(t, "length", len(long.Descriptions()), 200)
}

func TestARouteOnThePadDoesNotDependOnTheCell(t *testing.T) {
	t.Parallel()
	for _, settings := range []string{"", "pad_possible_only = yes"} {
		for _, cell := range []string{"", "8", "2", "right", "right*2", "right*2 5 left*2", "run:notes"} {
			p := uitest.New(t, uitest.Puzzle).Write("setup.toml", settings).Press(cell)
			before := p.Numbers()
			uitest.Expect(t, settings+": "+cell, p.Press("ok up up ok").Title()+p.Numbers(), "Commands"+before)
		}
	}
}

func TestThePadOffersOnlyPossibleNumbersUntilAsked(t *testing.T) {
	t.Parallel()
	p := uitest.New(t, uitest.Puzzle).Write("setup.toml", "pad_possible_only = yes").Press("right*2 ok")
	p.ExpectText("All numbers 5 7 9 Next cell")
	uitest.Expect(t, "a possible one", p.Press("left ok").Numbers()[42], '5')
	uitest.Expect(t, "any", p.Press("ok up ok up ok").Numbers()[42], '2')
	uitest.New(t, "tv1|16|"+strings.Repeat("_", 256)).Write("setup.toml", "pad_possible_only = yes").
		Press("ok").ExpectText(
		"… 7 8 9 10 11 …")

}

func TestTwoQuickDigitsMakeOneNumber(t *testing.T) {
	t.Parallel()
	empty := "tv1|12|" + strings.Repeat("_", 144)
	for keys, want := range map[string]engine.Digit{
		"1":              1,
		"1 2":            12,
		"1 0":            10,
		"1 1":            11,
		"1 3":            3,
		"1 2s 2":         2,
		"1 right left 2": 2,
		"1 1 2":          2,
		"5 1 2 green":    5,
		"ok 1 2":         12,
		"ok down ok":     11,
	} {
		p := uitest.New(t, empty).Press(keys)
		uitest.Expect(t, keys, p.View().Board.Cells[p.View().Board.Cursor].Digit, want)
	}
}
