package logic

import (
	"errors"
	"reflect"
	"testing"

	"tvsudoku/engine"
)

type failer interface{ Fatalf(string, ...any) }

func checkStep(t failer, s Step, solution engine.Grid) {
	for _, c := range s.Place {
		if solution[c.Cell] != c.Digit {
			t.Fatalf("%+v places a wrong number", s)
		}
	}
	for _, c := range s.Remove {
		if solution[c.Cell] == c.Digit {
			t.Fatalf("%+v removes the right number", s)
		}
	}
	if len(s.Place)+len(s.Remove) == 0 {
		t.Fatalf("%+v does nothing", s)
	}
}

func checkSteps(t *testing.T, p engine.Puzzle, steps []Step, err error) {
	solution, _ := p.Solve(t.Context())
	placed := p.GivensCount()
	for _, s := range steps {
		checkStep(t, s, solution)
		placed += len(s.Place)
	}
	if err != nil || placed != 81 {
		t.Fatalf("%d cells are filled: %v", placed, err)
	}
}

func TestAStepSaysAllThatAHintNeeds(t *testing.T) {
	p := puzzleOf(t, "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79")
	got, err := Hint(t.Context(), engine.NewGame(p))
	box := engine.House{Kind: engine.RegionHouse, Number: 2, Cells: []engine.Cell{3, 4, 5, 12, 13, 14, 21, 22, 23}}
	want := Step{Technique: HiddenSingle, Rating: 12, Place: []Candidate{{5, 8}}, Houses: []engine.House{box}}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
	for entry, want := range map[engine.Entry]error{
		{Digit: 1}: Mistake{2, false}, {Notes: 0b11}: Mistake{2, true}, {Notes: 0b1001}: nil, {Notes: 0b10000}: nil,
	} {
		g, _ := engine.NewGame(p).Play(engine.Move{Cell: 2, Entry: entry})
		if _, err := Hint(t.Context(), g); err != want {
			t.Errorf("%+v gave %v", entry, err)
		}
	}
}

func TestImproperPuzzlesAreNotReasonedAbout(t *testing.T) {
	p := puzzleOf(t, "92..8.65.6..2.43..3..5.9.72.7.953.......7.......6..5....142..3.....31..6.6.7..1..")
	_, hintErr := Hint(t.Context(), engine.NewGame(p))
	_, err := Explain(t.Context(), p)
	if !errors.Is(err, engine.ErrSeveralSolutions) || !errors.Is(hintErr, engine.ErrSeveralSolutions) {
		t.Errorf("got %v and %v", err, hintErr)
	}
}

func TestGeneratingByLevel(t *testing.T) {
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
			steps, err := Explain(t.Context(), p)
			checkSteps(t, p, steps, err)
			if Hardest(steps).Rating.Level() != level || r.Givens > 0 && p.GivensCount() != r.Givens {
				t.Errorf("%v, %+v: rated %v with %d givens", level, r, Hardest(steps).Rating, p.GivensCount())
			}
			for c := range p.Shape().Cells() {
				if r.Symmetric && p.IsGiven(c) != p.IsGiven(80-c) {
					t.Errorf("%v, %+v: cell %d breaks the symmetry", level, r, c)
				}
			}
		}
	}
	p, err := Generate(t.Context(), Order{Givens: 78, Level: engine.Medium}, 1)
	if !errors.Is(err, ErrGivens) || levelOf(t.Context(), p) != engine.Medium {
		t.Errorf("an impossible count gave %v", err)
	}
}
