package logic

import (
	"context"
	"math"
	"slices"

	"tvsudoku/engine"
)

// positionAt returns that of a game's numbers, whatever its notes.
func positionAt(g engine.Game) position {
	if g.Puzzle().Shape().Area() > setLimit {
		return newMosaic(g.Puzzle().Shape(), g.Numbers())
	}
	return boardAt(g)
}

func boardAt(g engine.Game) *board {
	b := newBoard(g.Puzzle().Shape(), g.Puzzle().Givens())
	for c, d := range g.Numbers() {
		if d != b.grid[c] {
			b.place(Candidate{engine.Cell(c), d})
		}
	}
	return b
}

// Find returns every use of a technique on a single grid, easiest or not. A cell's notes count as its candidates,
// and must include its solution. Of chains with the same ends it returns only the shortest.
func Find(g engine.Game, t Technique) []Step {
	b := boardAt(g)
	for c := range b.unsolved.all() {
		if notes := g.Entry(c).Notes; notes != 0 {
			b.keep(c, notes)
		}
	}
	return b.find(t)
}

func (b *board) find(t Technique) (steps []Step) {
	keep := func(s Step) {
		if s.Technique == t {
			steps = append(steps, b.withRules(s))
		}
	}
	b.searchBy(func(f *family) bool { return slices.Contains(f.gives, t) }, math.MaxInt32, keep)
	for _, kind := range forcingKinds {
		byCases := kind == multipleChains && (t == CellForcingChain || t == RegionForcingChain)
		if steps == nil && (kind.technique == t || byCases) {
			for _, a := range newProver(context.Background(), b).argue(kind) {
				keep(b.stepOf(a))
			}
		}
	}
	return steps
}

// Techniques returns them all, the easiest first.
func Techniques() []Technique {
	return []Technique{
		LastCell, HiddenSingle, RuleSingle, DirectPointing, DirectClaiming, DirectHiddenPair, NakedSingle, RuleStrike,
		DirectHiddenTriple, Pointing, HouseTotal, Claiming, RuleClaiming, NakedPair, XWing, HiddenPair, NakedTriple,
		Swordfish, HiddenTriple, Skyscraper, Kite, TurbotFish, XYWing, GroupedTurbotFish, XYZWing, UniqueRectangle,
		UniqueLoop, NakedQuad, Jellyfish, HiddenQuad, ThreeStrongLinks, WXYZWing, BUG, FourStrongLinks,
		WWing, HiddenRectangle, AvoidableRectangle, VWXYZWing, AlignedPair, XChain, XYChain, RemotePair, UVWXYZWing,
		FinnedFish, SashimiFish, AlternatingChain, NiceLoop, SueDeCoq, TUVWXYZWing, AlignedTriple,
		GroupedChain, GroupedLoop, ALSXZ, ALSXYWing, ALSChain, Nishio, FrankenFish, MutantFish, Template,
		CellForcingChain, RegionForcingChain, DeathBlossom, ForcingChain, NestedChain, Trial,
	}
}
