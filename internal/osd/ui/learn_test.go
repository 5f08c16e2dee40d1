package ui_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/logic"
	"tvsudoku/internal/osd/uitest"
	"tvsudoku/internal/osd/view"
)

func practising(t *testing.T, lesson string) *uitest.Player {
	return uitest.New(t, puzzle).Press("run:learn").Choose(lesson).Choose("Practise")
}

func focusedTile(p *uitest.Player) view.Tile {
	tiles := p.View().Panel.Tiles
	return tiles[slices.IndexFunc(tiles, func(t view.Tile) bool { return t.Focus })]
}

// miss returns a possible number that a technique neither places nor strikes out, nor rests on.
func miss(p *uitest.Player, t logic.Technique) logic.Candidate {
	game, taken := p.Shown(), p.Moves(t)
	for _, use := range logic.Find(game, t) {
		taken = append(taken, use.Keys...)
	}
	for c := range game.Puzzle().Shape().Cells() {
		for d := range game.Possible(c).All() {
			move := logic.Candidate{Cell: c, Digit: d}
			if game.Entry(c).Digit == engine.Empty && !slices.Contains(taken, move) {
				return move
			}
		}
	}
	panic("every move is right")
}

func TestANewPlayerMastersTheFirstFiveLessonsWithFiveKeys(t *testing.T) {
	p := newLook(t).Press("back").Choose("Learn").Press("ok")
	for _, technique := range []logic.Technique{"", logic.LastCell, logic.HiddenSingle, logic.NakedSingle, logic.Pointing} {
		for title(p) == "Lesson" {
			p.Press("ok")
		}
		var seen []string
		for range 3 {
			expect(t, "seen before", slices.Contains(seen, numbers(p)), false)
			seen = append(seen, numbers(p))
			if technique == "" {
				game := p.Shown()
				cells := slices.Collect(game.Puzzle().Shape().Cells())
				p.GoTo(cells[slices.IndexFunc(cells, func(c engine.Cell) bool {
					return game.Entry(c).Digit != engine.Empty && game.Incorrect(c)
				})]).Press("ok ok")
			} else {
				moves := p.Moves(technique)
				p.Answer(moves[len(moves)-1])
			}
			expectText(t, p, "Right!")
			p.Press("ok")
		}
	}
	expectText(t, p, "Claiming")
	expectText(t, p.Choose("Close"), "5 of")
	expect(t, "focus", focusedTile(p).Label, "Claiming")
	expectText(t, p.Choose("Close"), "Learn 5/")
	expect(t, "after a restart", focusedTile(p.Restart("").Choose("Learn")).Label, "Claiming")
}

func TestAWrongAnswerIsExplainedAndTheExerciseThenEarnsNoMark(t *testing.T) {
	for lesson, c := range map[string]struct {
		technique logic.Technique
		why       string
	}{
		"Last cell":     {logic.LastCell, "each have another empty cell"},
		"Hidden single": {logic.HiddenSingle, "has another place"},
		"Naked single":  {logic.NakedSingle, "could also hold"},
		"Pointing":      {logic.Pointing, "No other box"},
	} {
		p := practising(t, lesson)
		right := p.Moves(c.technique)[0]
		expectText(t, p.Answer(miss(p, c.technique)), c.why)
		expect(t, "written too early", p.Read("learn.json"), "")
		expectText(t, p.Answer(right), "Right! 3 more")
		expect(t, "score", p.View().Panel.Corner, "0/3")
		want := fmt.Sprintf(`{"version":1,"lessons":{"%s":{"solved":1,"unaided":0}}}`+"\n", c.technique)
		expect(t, "file", p.Read("learn.json"), want)
	}
}

func TestANumberThatClashesIsShownWhere(t *testing.T) {
	p := practising(t, "Last cell")
	move := p.Moves(logic.LastCell)[0]
	move.Digit = move.Digit%9 + 1
	expectText(t, p.Answer(move), fmt.Sprintf("There is a %d in ", move.Digit))
	cells := p.View().Board.Cells
	expect(t, "flagged", cells[slices.IndexFunc(cells, func(c view.Cell) bool { return c.Incorrect })].Digit, move.Digit)
}

func TestHelpInAnExerciseEarnsNoMark(t *testing.T) {
	p := practising(t, "Pointing")
	move := p.Moves(logic.Pointing)[0]
	expectText(t, p.Press("ok").Choose("Hint"), "Look at")
	expectText(t, p.Answer(move), "3 more")
	p.Choose("Another one").Press("ok").Choose("Solution")
	expect(t, "struck out", slices.ContainsFunc(p.Press("right*9").View().Board.Cells, func(c view.Cell) bool {
		return c.Roles[view.StruckRole] != 0
	}), true)
	expect(t, "detail", focusedTile(p.Choose("Stop")).Detail, "Solved: 1")
}

func TestEachPlayerHasTheirOwnProgress(t *testing.T) {
	p := practising(t, "Last cell")
	p.Answer(p.Moves(logic.LastCell)[0]).Press("run:players").Choose("New player").Press("text:Anna ok")
	expect(t, "Anna's", strings.Contains(uitest.Words(p.Press("run:learn").View().Panel), "Solved"), false)
	expectText(t, p.Press("run:players").Choose("Player 1").Press("run:learn"), "Last cell Solved: 1")
}

func TestProgressThatDoesNotOpenIsToldAndKept(t *testing.T) {
	for _, c := range []struct{ content, told, keptAs string }{
		{`{"version":1,"lessons":{"rules":`, "learn.json is damaged", "learn.json.damaged-1"},
		{`{"version":1,"lessons":{"rules":{"solved":-1}}}`, "learn.json is damaged", "learn.json.damaged-1"},
		{`{"version":2}`, "from a newer tvsudoku", "learn.json"},
	} {
		p := uitest.New(t, puzzle).Write("learn.json", c.content).Press("run:learn")
		expectText(t, p, c.told)
		p.Choose("Last cell").Choose("Practise")
		expectText(t, p.Answer(p.Moves(logic.LastCell)[0]), c.keptAs)
		expect(t, c.keptAs, p.Read(c.keptAs), c.content)
	}
}

func TestALessonAndItsPracticeReturnToTheHint(t *testing.T) {
	p := uitest.New(t, puzzle).Press("info ok")
	hint := uitest.Words(p.View().Panel)
	expectText(t, p.Choose("Lesson"), "Every house needs every number")
	expect(t, "after the lesson", uitest.Words(p.Choose("Close").View().Panel), hint)
	p.Choose("Lesson").Choose("Practise")
	p.Answer(p.Moves(logic.HiddenSingle)[0]).Choose("Stop")
	expect(t, "after its practice", uitest.Words(p.View().Panel), hint)
	expect(t, "the game", numbers(p), puzzle)
}

func TestLookingForAPositionCanBeCancelled(t *testing.T) {
	p := uitest.New(t, puzzle).Press("run:learn").Choose("Claiming")
	p.Hold = true
	expectText(t, p.Choose("Practise").Press("1s"), "Looking for a position")
	p.Press("ok").Finish()
	expect(t, "screen", title(p), "Lesson")
	p.Hold = false
	p.Choose("Practise").Press("yellow")
	p.Hold = true
	expect(t, "until the next is there", title(p.Choose("Another one")), "Practice")
	p.Press("1s ok").Finish()
	p.Hold = false
	expectText(t, p.Choose("Another one"), "Find a candidate")
	expect(t, "below it", title(p.Press("back")), "Learn")
}

// lacksTwo lacks the centre's 5, and the 7 two cells to its right.
var lacksTwo = puzzle + ":" + solution[:40] + ".3." + solution[43:]

func TestTheReviewShowsWhereThePlayerWasStuck(t *testing.T) {
	for keys, want := range map[string]string{
		"20s 5 right*2 7":           "You were never stuck",
		"5 right*2 95s 7":           "With 1 to go, you thought for 1:35",
		"info back 5 right*2 7":     "With 2 to go, you took help. The way on was: Last cell",
		"4 5 right*2 7":             "With 2 to go, you put a wrong number",
		"70s 5 3m right*2 7":        "Position 1 of 1 With 1 to go, you thought for 3:00",
		"blue 2m back 5 right*2 7 ": "You were never stuck",
	} {
		p := uitest.New(t, lacksTwo).Write("setup.toml", "back_key = home").Press(keys)
		expectText(t, p.Choose("Review"), want)
		expect(t, "back", title(p.Choose("Close")), "Congratulations!")
	}
}

func TestTheReviewPutsTheHardestOfManyHintsFirst(t *testing.T) {
	made, err := logic.Generate(t.Context(), logic.Order{Technique: logic.NakedPair}, 1)
	if err != nil {
		t.Fatal(err)
	}
	p := uitest.New(t, format.Record{Game: engine.NewGame(made)}.ListLine())
	for title(p) != "Congratulations!" {
		p.Press("info pagedown ok")
	}
	expectText(t, p.Press("back run:review"), "Naked pair Show me Practise Next position")
	expectText(t, p.Choose("Next position"), "Position 2 of 3")
}

func TestTheReviewOutlastsARestartAndLeadsToPractice(t *testing.T) {
	p := uitest.New(t, lacksTwo).Press("2m 5 2s").Restart("")
	expectText(t, p.Press("run:review"), "once the puzzle is solved")
	expectText(t, p.Press("right*2 7"), "has a review")
	expectText(t, p.Press("back run:review"), "thought for 2:00")
	expect(t, "the position", numbers(p)[centre], '.')
	expectText(t, p.Choose("Practise"), "Practice 0/3 Last cell")
	expectText(t, p.Press("ok").Choose("Stop"), "thought for 2:00")
}
