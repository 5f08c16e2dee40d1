package logic

import (
	"context"
	"errors"
	"maps"
	"math"
	"slices"
	"testing"

	"tvsudoku/engine"
	"tvsudoku/engine/variants"
)

// checkEveryFind has every family and some kinds look at a few hard positions of a
// puzzle, not only the one that is needed. It notes the techniques that found anything.
func checkEveryFind(t *testing.T, p engine.Puzzle, kinds []*forcingKind, seen map[Technique]bool) {
	const positions = 2
	solution, _ := p.Solve(t.Context())
	check := func(s Step) {
		checkStep(t, s, solution)
		seen[s.Technique] = true
	}
	b := newBoard(p.Shape(), p.Givens())
	for range positions {
		b.settle(engine.Medium)
		if b.solved() {
			return
		}
		b.searchBy(func(*family) bool { return true }, math.MaxInt32, check)
		for _, kind := range kinds {
			for _, a := range newProver(t.Context(), b).argue(kind) {
				check(b.stepOf(a))
			}
		}
		b.apply(b.next(t.Context(), solution))
	}
}

// checkRectanglesToTheEnd is for those that show only once many numbers are placed.
func checkRectanglesToTheEnd(t *testing.T, seen map[Technique]bool) {
	for seed := range engine.Seed(100) {
		p, err := Generate(t.Context(), Order{Givens: 27}, seed)
		if err != nil {
			t.Fatal(err)
		}
		solution, _ := p.Solve(t.Context())
		b := newBoard(p.Shape(), p.Givens())
		for c := range b.unsolved.all() {
			b.place(Candidate{c, solution[c]})
			for _, s := range slices.Concat(b.find(AvoidableRectangle), b.find(HiddenRectangle)) {
				checkStep(t, s, solution)
				seen[s.Technique] = true
			}
		}
	}
}

func TestNoStepEverContradictsTheSolution(t *testing.T) {
	if testing.Short() {
		t.Skip("slow under emulation")
	}
	seen := map[Technique]bool{}
	for seed := range engine.Seed(40) {
		p, err := Generate(t.Context(), Order{Level: engine.Hard + engine.Level(seed%3)}, seed)
		if err != nil {
			t.Fatal(err)
		}
		checkEveryFind(t, p, forcingKinds[:3], seen)
	}
	checkRectanglesToTheEnd(t, seen)
	for _, technique := range Techniques()[slices.Index(Techniques(), FourStrongLinks):] {
		if !seen[technique] && technique != NestedChain && technique != Trial {
			t.Errorf("no %s was checked", technique)
		}
	}
}

func TestNoStepContradictsTheSolutionInAnyVariant(t *testing.T) {
	seen := map[Technique]bool{}
	for _, variant := range variants.Names() {
		for _, size := range []int{6, 9} {
			o := Order{Kind: variants.Kind{Size: size, Variant: variant}}
			if Levels(o.Kind) == nil || size == 9 && testing.Short() {
				continue
			}
			o.Level = slices.Max(Levels(o.Kind))
			p, err := Generate(t.Context(), o, 3)
			if err != nil {
				t.Fatal(err)
			}
			switch {
			case p.Shape().Area() > setLimit:
				solution, _ := p.Solve(t.Context())
				expectSoundHints(t, p, solution)
			case size == 6 && !testing.Short():
				checkEveryFind(t, p, forcingKinds, seen)
			default:
				checkEveryFind(t, p, forcingKinds[:2], seen)
			}
		}
	}
	if !seen[CellForcingChain] || !seen[ALSXZ] || !seen[NestedChain] && !testing.Short() {
		t.Errorf("it checked only %v", slices.Sorted(maps.Keys(seen)))
	}
}

func TestUniquenessIsNoArgumentBesideOtherRules(t *testing.T) {
	for _, variant := range []variants.Variant{"killer", "anti-knight", "greater-than"} {
		seen := map[Technique]bool{}
		for seed := range engine.Seed(3) {
			p, err := Generate(t.Context(), Order{Kind: variants.Kind{Size: 6, Variant: variant}, Level: engine.Hard}, seed)
			if err != nil {
				t.Fatal(err)
			}
			checkEveryFind(t, p, nil, seen)
		}
		for _, technique := range of(UniqueRectangle, UniqueLoop, BUG, HiddenRectangle, AvoidableRectangle) {
			if seen[technique] || len(seen) == 0 {
				t.Errorf("%s has %v", variant, slices.Sorted(maps.Keys(seen)))
			}
		}
	}
}

func TestTechniquesAreThoseThatCanBeFound(t *testing.T) {
	found := of(Trial, CellForcingChain, RegionForcingChain)
	for _, f := range families {
		found = append(found, f.gives...)
	}
	for _, kind := range forcingKinds {
		found = append(found, kind.technique)
	}
	found = slices.DeleteFunc(found, func(t Technique) bool { return t == "" })
	got, want := slices.Sorted(slices.Values(Techniques())), slices.Compact(slices.Sorted(slices.Values(found)))
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestACancelledSearchForNestedChainsDoesLittleWork(t *testing.T) {
	p, err := Generate(t.Context(), Order{Level: engine.Extreme}, 1)
	if err != nil {
		t.Fatal(err)
	}
	b := newBoard(p.Shape(), p.Givens())
	b.settle(engine.Medium)
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	workOf := func(ctx context.Context, kind *forcingKind) int {
		p := newProver(ctx, b)
		p.argue(kind)
		return workLimit - p.work
	}
	if got, flat := workOf(cancelled, forcingKinds[len(forcingKinds)-1]), workOf(t.Context(), forcingKinds[2]); got > flat {
		t.Errorf("it followed %d lines, and chains that are not nested %d", got, flat)
	}
	if _, err := Explain(cancelled, p); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
