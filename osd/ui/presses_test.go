package ui_test

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/generator"
	"tvsudoku/engine/logic"
	"tvsudoku/engine/variants"
	"tvsudoku/osd/ui/uitest"
	"tvsudoku/osd/ui/widget"
	"tvsudoku/osd/view"
	"tvsudoku/remote"
	"tvsudoku/setup"
)

// route finds the fewest arrows from one state to another.
func route[S comparable](from, to S, step func(s S, rows, columns int) S) []string {
	routes := map[S][]string{from: {}}
	for queue := []S{from}; len(queue) > 0 && routes[to] == nil; queue = queue[1:] {
		for _, key := range []remote.Key{remote.Up, remote.Down, remote.Left, remote.Right} {
			rows, columns := widget.Direction(key)
			if next := step(queue[0], rows, columns); routes[next] == nil {
				routes[next] = append(slices.Clone(routes[queue[0]]), key.String())
				queue = append(queue, next)
			}
		}
	}
	return routes[to]
}

func countPresses(tb testing.TB, givens int) []pressCount {
	puzzles := mediumPuzzles(tb, givens)
	const skip, both = "skip_givens = yes", "skip_givens = yes\npad_possible_only = yes"
	isMedium := func(v view.View) bool { return strings.HasPrefix(v.Panel.Subtitle, "Medium") }
	hasNote := func(v view.View) bool { return v.Board.Cells[uitest.Centre].Notes != 0 }
	return []pressCount{
		{"number", pressesForANumber(tb, puzzles, ""), 7.5},
		{"number/skip_givens", pressesForANumber(tb, puzzles, skip), 5.5},
		{"number/both", pressesForANumber(tb, puzzles, both), 4.5},
		{"new-game", pressesUntil(tb, "", "ok up up left ok ok", isMedium), 6},
		{"new-game/home", pressesUntil(tb, "back_key = home", "back right ok ok", isMedium), 6},
		{"pencil-mark", pressesUntil(tb, "", "ok down down ok ok", hasNote), 5},
		{"pencil-mark/both", pressesUntil(tb, both, "ok down down ok ok", hasNote), 5},
		{"typing-in", pressesToTypeIn(tb, puzzles), 130},
	}
}

// mediumPuzzles are the same 30 in every run. Without a count of givens, they have about 28.
func mediumPuzzles(tb testing.TB, givens int) (all []engine.Puzzle) {
	for seed := range engine.Seed(30) {
		order := generator.Order{Kind: variants.ClassicKind, Givens: givens, Symmetric: true, Level: engine.Medium}
		p, err := generator.Generate(tb.Context(), order, seed)
		if err != nil {
			tb.Fatal(err)
		}
		all = append(all, p)
	}
	return all
}

// pressesForANumber fills each puzzle in the order of its hints, wherever on the board the next one lies.
func pressesForANumber(tb testing.TB, puzzles []engine.Puzzle, settings string) float64 {
	presses, numbers := 0, 0
	for _, p := range puzzles {
		th := thumb{Player: uitest.New(tb, lineOf(p)).Write("setup.toml", settings)}
		steps, err := logic.Explain(tb.Context(), p)
		if err != nil {
			tb.Fatal(err)
		}
		for _, step := range steps {
			for _, c := range step.Place {
				th.press(th.routeTo(p, c.Cell)...)
				th.press("ok")
				th.choose(fmt.Sprint(c.Digit))
				numbers++
			}
		}
		if th.Player.Title() != "Congratulations!" {
			tb.Fatal("the presses did not solve", lineOf(p))
		}
		presses += th.presses
	}
	return float64(presses) / float64(numbers)
}

// pressesToTypeIn counts from the board of another game until the typed one has begun.
func pressesToTypeIn(tb testing.TB, puzzles []engine.Puzzle) float64 {
	var th thumb
	for _, p := range puzzles {
		th.Player = uitest.New(tb, uitest.Puzzle)
		th.press(strings.Fields("ok up up ok right ok down ok ok down down ok")...)
		for _, d := range p.Givens() {
			if d == engine.Empty {
				th.press("right")
			} else {
				th.press([]string{"up", "ok", "down"}[(d-1)/3], []string{"left", "ok", "right"}[(d-1)%3])
			}
		}
		if th.Player.Title() != "Sudoku" || th.Player.Numbers() != string(format.AppendLine(nil, p.Givens())) {
			tb.Fatal("the presses did not type", lineOf(p))
		}
	}
	return float64(th.presses) / float64(len(puzzles))
}

func pressesUntil(tb testing.TB, settings, keys string, reached func(view.View) bool) float64 {
	if !reached(uitest.New(tb, uitest.Puzzle).Write("setup.toml", settings).Press(keys).View()) {
		tb.Fatal(keys, "does not get there")
	}
	return float64(len(strings.Fields(keys)))
}

type pressCount struct {
	name          string
	presses, most float64
}

// A thumb plays with arrows, OK and Back by the shortest routes, and counts its presses.
type thumb struct {
	*uitest.Player
	presses int
}

func (th *thumb) press(keys ...string) {
	th.presses += len(keys)
	th.Press(strings.Join(keys, " "))
}

func (th *thumb) routeTo(p engine.Puzzle, to engine.Cell) []string {
	skips := th.Settings().SkipGivens
	return route(th.View().Board.Cursor, to, func(c engine.Cell, rows, columns int) engine.Cell {
		if skips {
			return widget.OpenNeighbour(p, c, rows, columns)
		}
		return widget.Neighbour(p.Shape(), c, rows, columns, false)
	})
}

// choose takes a key of the open pad by what it shows, without using that its edges wrap.
func (th *thumb) choose(label string) {
	for range 20 {
		var focus, goal image.Point
		goal.Y = -1
		for y, row := range th.View().Panel.Buttons {
			for x, b := range row {
				if b.Focus {
					focus = image.Pt(x, y)
				}
				if b.Label == label {
					goal = image.Pt(x, y)
				}
			}
		}
		switch {
		case goal == focus:
			th.press("ok")
			return
		case goal.Y < 0: // it lies beyond the dots
			th.press("right")
		case goal.Y < focus.Y:
			th.press("up")
		case goal.Y > focus.Y:
			th.press("down")
		case goal.X < focus.X:
			th.press("left")
		default:
			th.press("right")
		}
	}
}

func lineOf(p engine.Puzzle) string { return format.Record{Game: engine.NewGame(p)}.ListLine() }

func TestFewPressesAreNeeded(t *testing.T) {
	t.Parallel()
	if testing.Short() {
		t.Skip("it plays 120 games")
	}
	for _, c := range countPresses(t, setup.Defaults().Recipe.Givens) {
		if c.presses > c.most {
			t.Errorf("%s takes %.2f presses, and should take at most %g", c.name, c.presses, c.most)
		}
	}
}

// BenchmarkPresses prints the counts for make bench. It times nothing.
func BenchmarkPresses(b *testing.B) {
	for name, givens := range map[string]int{"as-the-game-makes-them": setup.Defaults().Recipe.Givens, "sparse": 0} {
		for _, c := range countPresses(b, givens) {
			b.Run(name+"/"+c.name, func(b *testing.B) {
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(c.presses, "presses")
			})
		}
	}
}

func TestSkippingGivensWrapsAndReachesEveryOpenCell(outer *testing.T) {
	outer.Parallel()
	for keys, want := range map[string]engine.Cell{"right": 42, "right*3": 37, "left": 38, "up": 22, "up*2": 58} {
		p := uitest.New(outer, uitest.Puzzle).Write("setup.toml", "skip_givens = yes")
		uitest.Expect(outer, keys, p.Press(keys).View().Board.Cursor, want)
	}
	rapid.Check(outer, func(t *rapid.T) {
		givens := make(engine.Grid, len(uitest.Solution))
		open := rapid.SliceOfNDistinct(rapid.IntRange(0, 80), 1, 30, rapid.ID).Draw(t, "open")
		for c := range givens {
			if !slices.Contains(open, c) {
				givens[c] = engine.Digit(uitest.Solution[c] - '0')
			}
		}
		p, _ := engine.NewPuzzle(engine.Classic(), givens)
		from := engine.Cell(rapid.IntRange(0, 80).Draw(t, "from"))
		step := func(c engine.Cell, rows, columns int) engine.Cell { return widget.OpenNeighbour(p, c, rows, columns) }
		for _, to := range open {
			if route(from, engine.Cell(to), step) == nil {
				t.Fatalf("cell %d is out of reach", to)
			}
		}
	})
}
