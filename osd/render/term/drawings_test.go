package term

import (
	"strings"
	"testing"

	"tvsudoku/engine"
	"tvsudoku/osd/ui/uitest"
)

func expectTexts(t *testing.T, screen string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(screen, want) {
			t.Errorf("%q is not in\n%s", want, screen)
		}
	}
}

func TestTheLegendHasTheAuthorsWordForAColour(t *testing.T) {
	v := uitest.Drawn(t, "", "line@50,50,50,250?ink=67f067&stroke=16", "line@150,50,150,250?ink=ffccaa&stroke=16",
		`prose"Green+lines+whisper,+and+peach+ones+do+not."`).View()
	expectTexts(t, Text(v), "G green, A orange (peach)")
}

func TestEachToneOfAHueHasItsOwnLetter(t *testing.T) {
	v := uitest.Drawn(t, "", "line@50,50,50,250?ink=000090&stroke=16", "line@150,50,150,250?ink=b0d0ff&stroke=16",
		"line@250,50,250,250?ink=3070f0&stroke=16", "line@350,50,350,250?ink=000098&stroke=16").View()
	expectTexts(t, Text(v), "|  b=  b=  b|", "|  C=  C=  C|", "blue; b: lighter; C: between B and")
	uitest.Expect(t, "the two dark lines", strings.Count(Text(v), "|  B=  B=  B|"), 2)
}

func TestDrawingsShowWithLettersForTheirColours(t *testing.T) {
	v := uitest.Drawn(t, "", "line@50,50,50,250?ink=67f067&stroke=16", "box@250,50?fill=f067f0&width=100&height=100",
		"box@250,150?fill=ffffff&ink=000000&stroke=2&width=80&height=80&round=1", `label@250,-50?ink=000000&height=50"23"`,
		"box@850,100?fill=000000&width=30&height=30&round=1", `label@850,200?ink=000000&height=30&angle=90"v"`,
		`label@650,500?ink=000000&height=30"%1B"`, "rising*@7,8").View()
	screen := Text(v)
	expectTexts(t, screen, "|  G=  G=  G|", " 23 |  P ( )", "|   *   <   |", "G green, P purple", " @ =")
	if strings.Contains(screen, "\x1b") {
		t.Error("a label steers the terminal")
	}
}

func TestTheTextDoesNotDependOnWhatFogHides(t *testing.T) {
	one, other := uitest.Drawn(t, "", uitest.AlikeInFog[0]...).View(), uitest.Drawn(t, "", uitest.AlikeInFog[1]...).View()
	uitest.Expect(t, "the text", Text(other), Text(one))
	expectTexts(t, Text(one), "|%%% %%% %%%|", "G=%%% %%% %%%|", "G green")
}

func TestThePenShowsBetweenTheCells(t *testing.T) {
	v := uitest.Drawn(t, "", "zero").View()
	v.Board.Cells[0].Lines, v.Board.Cells[1].Crosses = engine.ToRight|engine.BottomEdge, engine.ToRight
	expectTexts(t, Text(v), "|   #   x   |", "|###.   .   |")
}

func TestTheHighestDigitCanBeAZero(t *testing.T) {
	v := uitest.Drawn(t, "", "zero").Press("9 right 8").View()
	expectTexts(t, Text(v), " 0")
	uitest.Expect(t, "the symbols", v.Board.Symbols.Spell(engine.DigitsUpTo(9), ""), "123456780")
}
