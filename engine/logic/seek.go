package logic

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/variants"
)

// errTooRare says that the search for a puzzle with a technique has done its work without finding one.
var errTooRare = errors.New("too rare")

// seekLimit bounds the work, not the time, so that a seed repeats on any box. A unit is about one easy step.
const seekLimit = 400_000

// After this part of it, a puzzle will do that has the technique, but a harder one too.
const pickyShare = 0.2

// How many changes in a row may bring a puzzle no nearer, before another takes its place.
const (
	patienceOnceUsed   = 40
	patienceOnceHard   = 20 // the neighbours of a very hard puzzle are often hard too
	patienceForVariant = 30 // a new puzzle of those is dear
)

// forcingRating is where the forcing chains begin.
const forcingRating Rating = 75

// sparseGivens is a count at which classic puzzles are quick to make, and of all levels.
const sparseGivens = 27

// A seeker looks for a puzzle that needs a technique. Many are too rare to be waited for, so it
// moves a puzzle's givens about, and keeps each change that does not lead away from the technique.
type seeker struct {
	Order
	habitat
	random    *rand.Rand
	work      int
	workLimit int
}

func seek(ctx context.Context, o Order, seed engine.Seed, workLimit int) (engine.Puzzle, error) {
	random := rand.New(rand.NewPCG(uint64(seed), 0))
	s := &seeker{Order: o, habitat: habitats[o.Technique], random: random, workLimit: workLimit}
	var secondBest *engine.Puzzle
	for s.share() < 1 {
		p, err := s.start(ctx)
		if err != nil {
			return engine.Puzzle{}, err
		}
		p, st, err := s.improve(ctx, p)
		if st.isSought() || err != nil {
			return p, err
		}
		if st.used && s.Level == engine.Any {
			secondBest = &p
		}
		if secondBest != nil && s.share() >= pickyShare {
			return *secondBest, nil
		}
	}
	const format = "%s is %w: the search has ended without one; another seed may have more luck"
	return engine.Puzzle{}, fmt.Errorf(format, o.Technique, errTooRare)
}

func (s *seeker) share() float64 { return min(1, float64(s.work)/float64(s.workLimit)) }

func (s *seeker) isClassic() bool { return s.kind() == variants.ClassicKind }

// spend counts work, as it would be on a classic board.
func (s *seeker) spend(work int) {
	if !s.isClassic() {
		area := s.kind().Size * s.kind().Size
		work *= max(1, 2*area*area/(engine.Classic().Area()*engine.Classic().Area()))
	}
	s.work += work
	if s.Progress != nil {
		s.Progress(s.share())
	}
}

// start returns a new puzzle of about the right level.
func (s *seeker) start(ctx context.Context) (engine.Puzzle, error) {
	o := s.Order
	o.Technique = ""
	o.Level = max(s.Level, s.lowest.Level(), Levels(s.kind())[1])
	cost := [...]int{engine.Easy: 10, engine.Medium: 20, engine.Hard: 100, engine.Expert: 300, engine.Extreme: 300}[o.Level]
	if s.isClassic() && s.Level == engine.Any && o.Level > engine.Easy && s.Givens <= sparseGivens {
		// Following its path tells the level anyway.
		o.Level, o.Givens = engine.Any, cmp.Or(s.Givens, sparseGivens)
		cost = 2
	}
	if s.isClassic() && s.Givens > 0 {
		// Near the fewest givens, each one less makes a puzzle about four times as dear.
		fewest, _ := engine.Recipe{Symmetric: s.Symmetric}.GivensRange()
		cost *= max(1, 1024>>(2*max(0, s.Givens-fewest)))
	}
	s.spend(cost)
	return Generate(ctx, o, engine.Seed(s.random.Uint64()))
}

func (s *seeker) improve(ctx context.Context, p engine.Puzzle) (_ engine.Puzzle, best standing, _ error) {
	solution, err := p.Solve(ctx)
	if err != nil {
		return p, best, err
	}
	best = s.follow(ctx, p, solution)
	for idle := 0; idle < s.patience(best) && s.share() < 1 && ctx.Err() == nil; idle++ {
		changed, ok := s.change(ctx, p, solution)
		if !ok {
			continue
		}
		now := s.follow(ctx, changed, solution)
		if now.compare(best) > 0 {
			idle = 0
		}
		if now.compare(best) >= 0 {
			p, best = changed, now
		}
	}
	return p, best, ctx.Err()
}

func (s *seeker) patience(st standing) int {
	switch {
	case st.isSought() || s.Givens == NoGivens:
		return 0
	case st.used:
		return patienceOnceUsed
	case st.reached >= forcingRating:
		return patienceOnceHard
	case !s.isClassic():
		return patienceForVariant
	}
	return 0
}

// change adds a given, takes one away or does both, if that leaves one solution and the ordered count.
func (s *seeker) change(ctx context.Context, p engine.Puzzle, solution engine.Grid) (_ engine.Puzzle, ok bool) {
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
func (s *seeker) pick(p engine.Puzzle, given bool) []engine.Cell {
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
