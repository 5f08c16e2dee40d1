package logic

import (
	"reflect"
	"slices"
	"testing"

	"tvsudoku/engine"
	"tvsudoku/engine/rules"
)

func TestAHintIsTheSameOnAnyCountOfCores(t *testing.T) {
	t.Parallel()
	p := puzzleOf(t, "..1.......4...957....6....42...786..37..6..18..631...29....2....574...2.......3..")
	solution, _ := p.Solve(t.Context())
	for _, kind := range forcingKinds[3:] {
		if kind.tridagons {
			continue // the puzzle has none
		}
		chain := func(a *allowance) Step {
			b := newBoard(p.Shape(), p.Givens())
			b.allow(a)
			step, _ := b.shortestChain(t.Context(), kind, 0)
			checkStep(t, step, solution)
			return step
		}
		ample := &allowance{hintWork, 4}
		if got, want := chain(ample), chain(nil); !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, and without a limit %+v", got, want)
		}
		scant := (hintWork - ample.work) / 3
		one, many := &allowance{scant, 1}, &allowance{scant, 4}
		if byOne, byMany := chain(one), chain(many); !reflect.DeepEqual(byOne, byMany) || one.work != many.work {
			t.Errorf("one core leaves %d for %+v, and four %d for %+v", one.work, byOne, many.work, byMany)
		}
	}
}

func TestAHintThatReachesItsLimitIsATrial(t *testing.T) {
	t.Parallel()
	const work = 1_000_000
	solution, _ := puzzleOf(t, plainPuzzle).Solve(t.Context())
	b, left := EmptyPosition(engine.Classic()), &allowance{work, 2}
	b.allow(left)
	step := b.Next(t.Context(), solution)
	checkStep(t, step, solution)
	if step.Technique != Trial || left.work > 0 || left.work < -work {
		t.Errorf("got %v, with %d left", step.Technique, left.work)
	}
}

func TestTryingCandidatesOnALargeClueCountsAsAHintsWork(t *testing.T) {
	t.Parallel()
	const forClues = 500_000
	pill := engine.Rule{Kind: rules.PillArrow, Cells: slices.Collect(engine.Classic().Cells()), Value: 3}
	shape, err := engine.Classic().WithRules(pill)
	if err != nil {
		t.Fatal(err)
	}
	b := EmptyPosition(shape).(*board)
	b.Settle(engine.Hard)
	b.allow(&allowance{int(b.narrowingWork) + forClues + hintWork/3, 1})
	b.search(supposes, anyRating, func(Step) {})
	if short := hintWork/3 - b.workLeft(); short < 0 || short > forClues {
		t.Errorf("the chains are %d short of their third", short)
	}
}
