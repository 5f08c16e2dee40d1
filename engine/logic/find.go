package logic

import (
	"math"

	"tvsudoku/engine"
)

// positionAt returns that of a game's numbers, whatever its notes.
func positionAt(g engine.Game) position { return positionOf(g.Puzzle().Shape(), g.Numbers()) }

// Find returns every use of a technique on a single grid, easiest or not. A cell's notes count as its
// candidates, and must hold its number. Of the chains with the same ends it has only the shortest.
func Find(g engine.Game, t Technique) (steps []Step) {
	b := newBoard(g.Puzzle().Shape(), g.Numbers())
	for c := range b.unsolved.all() {
		if notes := g.Entry(c).Notes; notes != 0 {
			b.keep(c, notes)
		}
	}
	b.search(math.MaxInt32, func(s Step) {
		if s.Technique == t {
			steps = append(steps, b.withRules(s))
		}
	})
	return steps
}

// Techniques returns them all, the easiest first.
func Techniques() []Technique {
	return []Technique{
		LastCell, HiddenSingle, RuleSingle, DirectPointing, DirectClaiming, DirectHiddenPair, NakedSingle, RuleStrike,
		DirectHiddenTriple, Pointing, HouseTotal, Claiming, RuleClaiming, NakedPair, XWing, HiddenPair, NakedTriple,
		Swordfish, HiddenTriple, Skyscraper, Kite, TurbotFish, XYWing, GroupedTurbotFish, XYZWing, UniqueRectangle,
		UniqueLoop, NakedQuad, Jellyfish, HiddenQuad, ThreeStrongLinks, WXYZWing, BUG, WWing, XChain, XYChain,
		AlternatingChain, ForcingChain, Trial,
	}
}
