package osd

import (
	"errors"
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/logic"
	"tvsudoku/engine/rules"
	"tvsudoku/osd/render/paint"
	"tvsudoku/osd/render/term"
	"tvsudoku/osd/ui/uitest"
	"tvsudoku/setup/store"
)

// puzzleOn adds random givens until one solution is left.
func puzzleOn(t *testing.T, shape *engine.Shape) (engine.Puzzle, engine.Grid) {
	givens, rng := make(engine.Grid, shape.Area()), rand.New(rand.NewPCG(1, 0))
	for _, c := range rng.Perm(shape.Area()) {
		for _, d := range rng.Perm(shape.Size()) {
			givens[c] = engine.Digit(d + 1)
			puzzle, err := engine.NewPuzzle(shape, givens)
			if err != nil {
				continue
			}
			solution, err := puzzle.Solve(t.Context())
			if err == nil {
				return puzzle, solution
			}
			if errors.Is(err, engine.ErrSeveralSolutions) {
				break
			}
		}
	}
	t.Fatal("the shape has no solution")
	return engine.Puzzle{}, nil
}

// tenHouses are the nine sets of cells that have the same place in their boxes, and one window.
func tenHouses() []engine.Rule {
	list := []engine.Rule{{Kind: rules.ExtraRegion, Cells: []engine.Cell{10, 11, 12, 19, 20, 21, 28, 29, 30}}}
	for place := range 9 {
		r := engine.Rule{Kind: rules.ExtraRegion}
		for box := range 9 {
			r.Cells = append(r.Cells, engine.Classic().At(box/3*3+place/3, box%3*3+place%3))
		}
		list = append(list, r)
	}
	return list
}

func TestShapesBuiltFromTheEnginesPartsArePlayable(t *testing.T) {
	for _, test := range []struct {
		name   string
		grids  []engine.Place
		rules  []engine.Rule
		houses int
		said   string // by some hint
		drawn  string // in the terminal
	}{
		{"windoku", []engine.Place{{}}, []engine.Rule{{Kind: rules.Windoku}}, 31, "shaded region", "~"},
		{"ten extra houses", []engine.Place{{}}, tenHouses(), 37, "shaded region", "~"},
		{"two grids", []engine.Place{{}, {Row: 6, Column: 6}}, nil, 53, "(grid 2)", strings.Repeat("+-----------", 5)},
	} {
		t.Run(test.name, func(t *testing.T) {
			shape, err := engine.NewLayout(9, test.grids, nil, test.rules...)
			if err != nil || len(shape.Houses()) != test.houses {
				t.Fatalf("got %v, %v", shape, err)
			}
			puzzle, solution := puzzleOn(t, shape)
			expectEveryHouseFull(t, shape, solution)
			expectSoundSteps(t, puzzle, solution)

			player := uitest.New(t, format.Record{Game: engine.NewGame(puzzle)}.ListLine())
			if text := term.Text(player.View()); !strings.Contains(text, test.drawn) {
				t.Errorf("the terminal shows\n%s", text)
			}
			painter, said := paint.New(image.Pt(720, 576)), ""
			for hints := 0; player.View().Panel.Title != "Congratulations!"; hints++ {
				v := player.Press("info*3").View()
				if len(painter.Paint(v)) == 0 || hints > 3*shape.Area() {
					t.Fatalf("hint %d leads nowhere: %+v", hints, v.Panel)
				}
				said += fmt.Sprint(v.Panel.Cards)
				player.Press("pagedown ok")
				if hints == 9 {
					expectToReload(t, player)
				}
			}
			if !strings.Contains(said, test.said) || strings.Contains(said, "diagonal") {
				t.Errorf("the hints say %s", said)
			}
		})
	}
}

func expectEveryHouseFull(t *testing.T, shape *engine.Shape, solution engine.Grid) {
	for _, house := range shape.NamedHouses() {
		var digits engine.DigitSet
		for _, c := range house.Cells {
			digits = digits.With(solution[c])
		}
		if digits.Len() != shape.Size() {
			t.Errorf("%v holds only %v", house.Name(), slices.Collect(digits.All()))
		}
	}
}

func expectSoundSteps(t *testing.T, puzzle engine.Puzzle, solution engine.Grid) {
	steps, err := logic.Explain(t.Context(), puzzle)
	if err != nil {
		t.Fatal(err)
	}
	board := puzzle.Givens()
	for _, step := range steps {
		for _, placed := range step.Place {
			board[placed.Cell] = placed.Digit
		}
	}
	if !slices.Equal(board, solution) {
		t.Errorf("the steps lead to %v", board)
	}
}

// expectToReload saves the game, and finds it both in the list and as the game in progress.
func expectToReload(t *testing.T, player *uitest.Player) {
	shown := player.Press("run:save green 10s").View().Board
	listed, err := format.ParseListLine(player.Read("sudoku-list.variants"))
	if err != nil {
		t.Fatal(err)
	}
	folder := store.Folder(player.Folder)
	if err := folder.Save(player.Saves[len(player.Saves)-1]); err != nil {
		t.Fatal(err)
	}
	saved, err := folder.Load()
	if err != nil || saved == nil || !saved.Game.SameBoard(listed.Game) || !listed.Game.Touched() {
		t.Fatalf("the game in progress is %+v, %v", saved, err)
	}
	again := uitest.New(t, listed.ListLine()).View().Board
	if !slices.Equal(again.Cells, shown.Cells) || len(again.Shape.Houses()) != len(shown.Shape.Houses()) {
		t.Errorf("it came back as %v", again.Cells)
	}
}
