package generator

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/logic"
	"tvsudoku/engine/variants"
)

// errTooRare says that the search for a puzzle with a technique has done its work without finding one.
var errTooRare = errors.New("too rare")

// techniqueWorkLimit counts in units of about one easy step.
const techniqueWorkLimit = 400_000

// After strictShare of the work, a puzzle will do that needs a harder technique as well.
const strictShare = 0.2

// How many changes in a row may fail to improve a puzzle's score, before a new puzzle takes its place.
const (
	maxIdleOnceUsed   = 40
	maxIdleOnceHard   = 20 // the neighbours of a very hard puzzle are often hard too
	maxIdleForVariant = 30 // a new puzzle of a variant is slow to make
)

// forcingRating is where the forcing chains begin.
const forcingRating logic.Rating = 75

// A techniqueSearch looks for a puzzle that needs a technique. Many are too rare to be waited for, so it climbs: it
// moves a puzzle's givens about, and keeps each change that does not lower the score.
type techniqueSearch struct {
	Order
	lowest, highest logic.Rating // of the technique
	random          *rand.Rand
	work            int
	workLimit       int
}

func (o Order) searchForTechnique(ctx context.Context, seed engine.Seed, workLimit int) (engine.Puzzle, error) {
	random := rand.New(rand.NewPCG(uint64(seed), 0))
	s := &techniqueSearch{Order: o, random: random, workLimit: workLimit}
	s.lowest, s.highest = o.Technique.Ratings()
	var secondBest *engine.Puzzle
	for s.share() < 1 {
		p, err := s.start(ctx)
		if err != nil {
			return engine.Puzzle{}, err
		}
		p, sc, err := s.improve(ctx, p)
		if sc.isPerfect() || err != nil {
			return p, err
		}
		if sc.used && s.Level == engine.Any {
			secondBest = &p
		}
		if secondBest != nil && s.share() >= strictShare {
			return *secondBest, nil
		}
	}
	const format = "%s is %w: the search has ended without one; another seed may have more luck"
	return engine.Puzzle{}, fmt.Errorf(format, o.Technique, errTooRare)
}

func (s *techniqueSearch) share() float64 { return min(1, float64(s.work)/float64(s.workLimit)) }

func (s *techniqueSearch) isClassic() bool { return s.Kind == variants.ClassicKind }

// spend counts work as measured on a classic board, scaled up for other kinds.
func (s *techniqueSearch) spend(work int) {
	if !s.isClassic() {
		area := s.Kind.Size * s.Kind.Size
		work *= max(1, 2*area*area/(engine.Classic().Area()*engine.Classic().Area()))
	}
	s.work += work
	if s.Progress != nil {
		s.Progress(s.share())
	}
}

// start returns a new puzzle of about the right level.
func (s *techniqueSearch) start(ctx context.Context) (engine.Puzzle, error) {
	o := s.Order
	o.Technique = ""
	o.Level = max(s.Level, s.lowest.Level(), Levels(s.Kind)[1])
	cost := [...]int{engine.Easy: 10, engine.Medium: 20, engine.Hard: 100, engine.Expert: 300, engine.Extreme: 300}[o.Level]
	if s.isClassic() && s.Level == engine.Any && o.Level > engine.Easy && s.Givens <= sparseGivens {
		// Scoring it finds the level anyway.
		o.Level, o.Givens = engine.Any, cmp.Or(s.Givens, sparseGivens)
		cost = 2
	}
	if s.isClassic() && s.Givens > 0 {
		// Near the fewest givens, each one less makes a puzzle about four times as slow to make.
		fewest, _ := engine.Recipe{Symmetric: s.Symmetric}.GivensRange()
		cost *= max(1, 1024>>(2*max(0, s.Givens-fewest)))
	}
	s.spend(cost)
	return Generate(ctx, o, engine.Seed(s.random.Uint64()))
}

func (s *techniqueSearch) improve(ctx context.Context, p engine.Puzzle) (_ engine.Puzzle, best score, _ error) {
	solution, err := p.Solve(ctx)
	if err != nil {
		return p, best, err
	}
	best = s.scoreOf(ctx, p, solution)
	for idle := 0; idle < s.maxIdle(best) && s.share() < 1 && ctx.Err() == nil; idle++ {
		changed, ok := s.change(ctx, p, solution)
		if !ok {
			continue
		}
		now := s.scoreOf(ctx, changed, solution)
		if now.compare(best) > 0 {
			idle = 0
		}
		if now.compare(best) >= 0 {
			p, best = changed, now
		}
	}
	return p, best, ctx.Err()
}

func (s *techniqueSearch) maxIdle(sc score) int {
	switch {
	case sc.isPerfect() || s.Givens == NoGivens:
		return 0
	case sc.used:
		return maxIdleOnceUsed
	case sc.reached >= forcingRating:
		return maxIdleOnceHard
	case !s.isClassic():
		return maxIdleForVariant
	}
	return 0
}

// change adds a given, takes one away or does both, if that leaves one solution and the ordered count.
func (s *techniqueSearch) change(ctx context.Context, p engine.Puzzle, solution engine.Grid) (_ engine.Puzzle, ok bool) {
	s.spend(1)
	givens := p.Givens()
	const add, take, both = 0, 1, 2
	move := both
	if s.Givens == 0 {
		move = s.random.IntN(both + 1)
	}
	if move != take {
		for _, c := range s.pick(p, false) {
			givens[c] = solution[c]
		}
	}
	if move != add {
		for _, c := range s.pick(p, true) {
			givens[c] = engine.Empty
		}
	}
	changed, _ := engine.NewPuzzle(p.Shape(), givens) // part of a solution cannot clash
	if s.Givens != 0 && changed.GivensCount() != p.GivensCount() {
		return p, false
	}
	unique, _ := changed.Unique(ctx)
	return changed, unique
}

// pick returns a random cell that is a given or is none, with its twin if the puzzle is symmetric.
func (s *techniqueSearch) pick(p engine.Puzzle, given bool) []engine.Cell {
	cells := slices.Collect(p.Shape().Cells())
	cells = slices.DeleteFunc(cells, func(c engine.Cell) bool { return p.IsGiven(c) != given })
	if len(cells) == 0 {
		return nil
	}
	c := cells[s.random.IntN(len(cells))]
	if s.Symmetric {
		return []engine.Cell{c, engine.Cell(p.Shape().Area()-1) - c}
	}
	return []engine.Cell{c}
}
