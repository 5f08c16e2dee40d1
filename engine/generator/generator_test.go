package generator

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"tvsudoku/engine"
	"tvsudoku/engine/logic"
	"tvsudoku/engine/variants"
)

// expectSolvedBy checks that no step is against the puzzle's solution, and that they fill every cell.
func expectSolvedBy(t *testing.T, p engine.Puzzle, steps []logic.Step) {
	t.Helper()
	solution, _ := p.Solve(t.Context())
	grid := p.Givens()
	for _, s := range steps {
		for _, c := range s.Place {
			grid[c.Cell] = c.Digit
		}
		if slices.ContainsFunc(s.Remove, func(c logic.Candidate) bool { return solution[c.Cell] == c.Digit }) {
			t.Fatalf("%+v removes a number of the solution", s)
		}
	}
	if !slices.Equal(grid, solution) {
		t.Fatalf("the steps give %v, want %v", grid, solution)
	}
}

func TestGeneratingByLevel(t *testing.T) {
	t.Parallel()
	recipes := []engine.Recipe{
		{Symmetric: true},
		{Givens: 25},
		{Givens: 36, Symmetric: true},
		{Givens: 41, Symmetric: true},
	}
	for level := engine.Easy; level <= engine.Extreme; level++ {
		for _, r := range recipes {
			p, err := Generate(t.Context(), Order{Givens: r.Givens, Symmetric: r.Symmetric, Level: level}, 1)
			if err != nil {
				t.Fatalf("%v, %+v: %v", level, r, err)
			}
			steps, err := logic.Explain(t.Context(), p)
			if err != nil {
				t.Fatal(err)
			}
			expectSolvedBy(t, p, steps)
			if logic.Hardest(steps).Rating.Level() != level || r.Givens > 0 && p.GivensCount() != r.Givens {
				t.Errorf("%v, %+v: rated %v with %d givens", level, r, logic.Hardest(steps).Rating, p.GivensCount())
			}
			for c := range p.Shape().Cells() {
				if r.Symmetric && p.IsGiven(c) != p.IsGiven(80-c) {
					t.Errorf("%v, %+v: cell %d breaks the symmetry", level, r, c)
				}
			}
		}
	}
	p, err := Generate(t.Context(), Order{Givens: 78, Level: engine.Medium}, 1)
	if !errors.Is(err, ErrGivens) || logic.LevelUpTo(t.Context(), p, engine.Expert) != engine.Medium {
		t.Errorf("an impossible count gave %v", err)
	}
}

func TestEveryKindOnOfferIsMade(t *testing.T) {
	t.Parallel()
	for _, variant := range variants.Names() {
		entry, _ := variants.Named(variant)
		for _, size := range engine.Sizes() {
			kind := variants.Kind{Size: size, Variant: variant}
			shown := variants.Kind{Size: size, Variant: variants.Variant(strings.TrimPrefix(string(variant), "pure-"))}
			for _, level := range Levels(kind) {
				isSlow := len(entry.Hardest) < len(engine.Sizes()) && size != 6 && size != 9
				if level > engine.Medium && (testing.Short() || isSlow) {
					continue
				}
				p, err := Generate(t.Context(), Order{Kind: kind, Level: level, Symmetric: true}, 1)
				if err != nil {
					t.Fatalf("%v %v: %v", kind, level, err)
				}
				steps, err := logic.Explain(t.Context(), p)
				if err != nil || variants.KindOf(p.Shape()) != shown {
					t.Fatalf("%v %v is a %v: %v", kind, level, variants.KindOf(p.Shape()), err)
				}
				hardest := logic.Hardest(steps)
				expectSolvedBy(t, p, steps)
				if level != engine.Any && hardest.Rating.Level() != level {
					t.Errorf("%v %v needs %s", kind, level, hardest.Technique)
				}
				if hardest.Technique == logic.Trial && !entry.ExtremeBySearch {
					t.Errorf("%v %v needs a guess", kind, level)
				}
				if entry.IsBareAt(level) && p.GivensCount() > 0 {
					t.Errorf("%v %v has givens", kind, level)
				}
				isSingle := hardest.Technique == logic.HiddenSingle || hardest.Technique == logic.LastCell
				if level == engine.Easy && len(p.Shape().Constraints()) == 0 && !isSingle {
					t.Errorf("an easy %v needs %s", kind, hardest.Technique)
				}
			}
		}
	}
}

// On a small board, a clue beside every line leaves next to nothing hard.
func TestSmallPuzzlesWithOutsideCluesReachTheirTopLevel(t *testing.T) {
	t.Parallel()
	for _, variant := range []variants.Variant{"frame", "skyscraper", "little-killer", "sandwich"} {
		kind := variants.Kind{Size: 6, Variant: variant}
		top := slices.Max(Levels(kind))
		for seed := range engine.Seed(10) {
			p, err := Generate(t.Context(), Order{Kind: kind, Level: top, Symmetric: true}, seed)
			if err != nil {
				t.Fatalf("%s, seed %d: %v", variant, seed, err)
			}
			if level, _ := logic.LevelOf(t.Context(), p); level != top {
				t.Errorf("%s, seed %d is %v, want %v", variant, seed, level, top)
			}
		}
	}
}

func TestOrdersForOtherKinds(t *testing.T) {
	t.Parallel()
	six := variants.Kind{Size: 6, Variant: variants.Jigsaw}
	layout, _ := Fill(t.Context(), six, 5, nil)
	layouts := []*engine.Shape{engine.Classic(), layout.Shape()}
	p, err := Generate(t.Context(), Order{Kind: six, Givens: 20, Symmetric: true, Layouts: layouts}, 1)
	if err != nil || p.GivensCount() != 20 || p.Shape() != layout.Shape() {
		t.Errorf("got %d givens, %v", p.GivensCount(), err)
	}
	sixteen := variants.Kind{Size: 16, Variant: variants.Classic}
	if _, err := Generate(t.Context(), Order{Kind: sixteen, Givens: 20}, 1); !errors.Is(err, ErrGivens) {
		t.Errorf("too few givens gave %v", err)
	}
	for _, o := range []Order{
		{Kind: variants.Kind{Size: 9, Variant: variants.Killer}, Givens: NoGivens, Level: engine.Medium},
		{Kind: variants.Kind{Size: 9, Variant: variants.Diagonal}, Givens: 35, Symmetric: true, Level: engine.Hard},
	} {
		p, err := Generate(t.Context(), o, 1)
		if err != nil || p.GivensCount() != max(0, o.Givens) || logic.LevelUpTo(t.Context(), p, engine.Expert) != o.Level {
			t.Errorf("%v gave %d givens, %v", o, p.GivensCount(), err)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Generate(ctx, Order{Kind: six, Level: engine.Hard}, 1); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelling gave %v", err)
	}
}

func TestASeriesDoesNotRepeat(t *testing.T) {
	t.Parallel()
	seen := map[string]bool{}
	o := Order{Kind: variants.Kind{Size: 6, Variant: variants.Classic}, Givens: 8, Symmetric: true}
	for seed := engine.Seed(1); len(seen) < 5; seed = seed.Next() {
		p, _ := Generate(t.Context(), o, seed)
		if givens := fmt.Sprint(p.Givens()); seen[givens] {
			t.Fatalf("%s comes twice", givens)
		} else {
			seen[givens] = true
		}
	}
}
