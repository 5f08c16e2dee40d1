package generator

import (
	"cmp"
	"context"

	"tvsudoku/engine"
	"tvsudoku/engine/logic"
)

// A score is how near a puzzle is to the one that a techniqueSearch wants.
type score struct {
	used    bool         // the technique is on its path
	faults  int          // if so, how far the rest of the path is from the order
	reached logic.Rating // if not, its hardest step, but no more than the technique's own rating
}

func (s score) isPerfect() bool { return s.used && s.faults == 0 }

func (s score) compare(other score) int {
	switch {
	case s.used && other.used:
		return cmp.Compare(other.faults, s.faults)
	case s.used:
		return 1
	case other.used:
		return -1
	}
	return cmp.Compare(s.reached, other.reached)
}

// wantsHardest reports whether the technique is to be the puzzle's hardest. A level or a count of givens overrules that.
func (s *techniqueSearch) wantsHardest() bool { return s.Level == engine.Any && s.Givens == 0 }

// limit is the hardest step that is worth following.
func (s *techniqueSearch) limit() logic.Rating {
	if s.Level == engine.Extreme {
		_, chains := logic.AlternatingChain.Ratings()
		return max(s.highest, chains)
	}
	return max(s.highest, logic.HighestRating(min(max(s.Level, s.lowest.Level()), engine.Expert)))
}

// scoreOf follows a puzzle's easiest path, as far as the limit allows.
func (s *techniqueSearch) scoreOf(ctx context.Context, p engine.Puzzle, solution engine.Grid) (sc score) {
	b := logic.NewPosition(p)
	hardest := logic.Step{}
	for s.settle(b); !b.Solved() && ctx.Err() == nil; s.settle(b) {
		step := s.nextStep(ctx, b, solution)
		sc.reached = max(sc.reached, min(step.Rating, s.lowest))
		if step.Rating > s.limit() {
			break
		}
		sc.used = sc.used || step.Technique == s.Technique
		if sc.used && s.Level == engine.Any && !s.wantsHardest() {
			return sc
		}
		if s.wantsHardest() && step.Rating > s.highest {
			sc.faults++
		}
		if step.Rating > hardest.Rating {
			hardest = step
		}
		b.Apply(step)
	}
	for _, d := range b.Grid() {
		if d == engine.Empty {
			sc.faults += 2
		}
	}
	if s.wantsHardest() && hardest.Technique != s.Technique || s.Level != engine.Any && hardest.Rating.Level() != s.Level {
		sc.faults++
	}
	return sc
}

// settle takes the common steps of the levels below the technique, which lead to the same position in any order.
func (s *techniqueSearch) settle(b logic.Position) {
	if below := min(s.lowest.Level()-1, engine.Medium); below != engine.Any {
		b.Settle(below)
	}
}

// nextStep returns the path's next step. If that is above the limit, it may return only such a rating.
func (s *techniqueSearch) nextStep(ctx context.Context, b logic.Position, solution engine.Grid) logic.Step {
	step, ok := b.Easiest(min(s.limit(), logic.HighestRating(engine.Expert)))
	if !ok && s.limit() > logic.HighestRating(engine.Expert) {
		step = b.Next(ctx, solution)
	} else if !ok {
		step = logic.Step{Rating: s.limit() + 1}
	}
	s.spend(costOf(min(step.Rating, max(s.limit(), logic.HighestRating(engine.Hard)))))
	return step
}

// costOf returns the work of finding a step, roughly as measured.
func costOf(r logic.Rating) int {
	switch {
	case r <= logic.HighestRating(engine.Hard):
		return 1
	case r <= logic.HighestRating(engine.Expert):
		return 5
	case r < forcingRating:
		return 30
	case r < 85:
		return 150
	case r < 95:
		return 500
	}
	return 10_000
}
