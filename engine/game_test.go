package engine

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

const sample = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"

func gridOf(line string) Grid {
	grid := make(Grid, len(line))
	for c, char := range line {
		if char != '.' {
			grid[c] = Digit(char - '0')
		}
	}
	return grid
}

func puzzleOf(t testing.TB, line string) Puzzle {
	t.Helper()
	p, err := NewPuzzle(Classic(), gridOf(line))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func set(g Game, c Cell, d Digit) Game {
	g, _ = g.Play(Move{Cell: c, Entry: Entry{Digit: d}})
	return g
}

func boardOf(g Game) (board []Entry) {
	for c := range g.Puzzle().Shape().Cells() {
		board = append(board, g.Entry(c))
	}
	return board
}

func TestClashingGivensAreNamed(t *testing.T) {
	_, err := NewPuzzle(Classic(), gridOf("5.......5"+strings.Repeat(".", 72)))
	want := "the given 5 in row 1, column 1 clashes with the one in row 1, column 9"
	if err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestCellStates(t *testing.T) {
	g := NewGame(puzzleOf(t, sample))
	if got := slices.Collect(g.Possible(2).All()); !slices.Equal(got, []Digit{1, 2, 4}) {
		t.Errorf("possible numbers are %v", got)
	}
	if g := set(g, 2, 1); !g.Ambiguous(2) || g.Incorrect(2) || !g.Possible(2).Has(1) {
		t.Error("a wrong but possible number must be ambiguous only")
	}
	if g := set(g, 2, 5); !g.Incorrect(2) {
		t.Error("a number that stands in the row must be incorrect")
	}
	if g := set(g, 40, 5); g.Ambiguous(40) || g.Incorrect(40) {
		t.Error("the only possible number must be plain")
	}
	if g := set(g, 37, 5); !g.Incorrect(40) {
		t.Error("an empty cell without a possible number must be incorrect")
	}
}

func TestNextCellAndNumber(t *testing.T) {
	g := NewGame(puzzleOf(t, sample))
	var cells []Cell
	for c := Cell(40); len(cells) < 4; {
		c = g.NextCell(c)
		cells = append(cells, c)
	}
	if want := []Cell{59, 62, 70, 40}; !slices.Equal(cells, want) {
		t.Errorf("next cells are %v, want %v", cells, want)
	}
	var digits []Digit
	for range 4 {
		g = set(g, 2, g.NextNumber(2))
		digits = append(digits, g.Entry(2).Digit)
	}
	if want := []Digit{1, 2, 4, Empty}; !slices.Equal(digits, want) {
		t.Errorf("next numbers are %v, want %v", digits, want)
	}
}

func TestWhatIsNoStep(t *testing.T) {
	g := set(NewGame(puzzleOf(t, sample)), 2, 4)
	for name, m := range map[string]Move{
		"same number":   {Cell: 2, Entry: Entry{Digit: 4}},
		"on a given":    {Cell: 0, Entry: Entry{Digit: 4}},
		"off the board": {Cell: 81, Entry: Entry{Digit: 4}},
		"too high":      {Cell: 3, Entry: Entry{Digit: 10}},
	} {
		if _, changed := g.Play(m); changed {
			t.Errorf("%s made a step", name)
		}
	}
}

func TestHistoryMatchesAModel(t *testing.T) {
	p := puzzleOf(t, sample)
	rapid.Check(t, func(t *rapid.T) {
		g := NewGame(p)
		boards, now := [][]Entry{boardOf(g)}, 0
		t.Repeat(map[string]func(*rapid.T){
			"play": func(t *rapid.T) {
				m := Move{Cell: Cell(rapid.IntRange(0, 80).Draw(t, "cell")), Entry: Entry{
					Digit:  Digit(rapid.IntRange(0, 9).Draw(t, "digit")),
					Marked: rapid.Bool().Draw(t, "mark"),
					Notes:  DigitSet(rapid.IntRange(0, 3).Draw(t, "notes")),
				}}
				var changed bool
				g, changed = g.Play(m)
				if changed {
					board := slices.Clone(boards[now])
					board[m.Cell] = m.Entry
					boards = append(boards[:now+1], board)
					now++
				}
			},
			"undo": func(*rapid.T) {
				g, _, _ = g.Undo()
				now = max(now-1, 0)
			},
			"redo": func(*rapid.T) {
				g, _, _ = g.Redo()
				now = min(now+1, len(boards)-1)
			},
			"resume": func(t *rapid.T) {
				var err error
				g, err = Resume(p, g.History())
				if err != nil {
					t.Fatal(err)
				}
			},
			"": func(t *rapid.T) {
				if !slices.Equal(boardOf(g), boards[now]) {
					t.Fatalf("board is %v, want %v", boardOf(g), boards[now])
				}
			},
		})
	})
}

func TestPlayLeavesTheOldGameAlone(t *testing.T) {
	first := set(set(NewGame(puzzleOf(t, sample)), 2, 1), 3, 2)
	before := first.History()
	undone, _, _ := first.Undo()
	set(undone, 5, 4)
	if !reflect.DeepEqual(first.History(), before) {
		t.Error("a step in one game changed another")
	}
}

func TestOldStepsAreForgottenButNotTheirNumbers(t *testing.T) {
	g := set(NewGame(puzzleOf(t, sample)), 3, 6)
	for i := range HistoryLimit + 10 {
		g = set(g, 2, Digit(1+i%2))
	}
	resumed, err := Resume(g.Puzzle(), g.History())
	if err != nil || len(g.History().Steps) != HistoryLimit || !resumed.SameBoard(g) {
		t.Errorf("%d steps kept, error %v", len(g.History().Steps), err)
	}
}

func TestResumeRefusesWhatCannotHaveHappened(t *testing.T) {
	for name, h := range map[string]History{
		"changed given": {Start: Step{{Cell: 0, Entry: Entry{Digit: 1}}}},
		"no such cell":  {Steps: []Step{{{Cell: -1, Entry: Entry{Digit: 1}}}}},
		"empty step":    {Steps: []Step{{}}},
		"too much undo": {Undone: 1},
	} {
		if _, err := Resume(puzzleOf(t, sample), h); err == nil {
			t.Errorf("%s was accepted", name)
		}
	}
}
