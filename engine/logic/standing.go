package logic

import (
	"cmp"
	"context"

	"tvsudoku/engine"
)

// A standing is how near a puzzle is to the one that a seeker wants.
type standing struct {
	used    bool   // the technique is on its path
	astray  int    // if so, how much is wrong with the rest of the path
	reached Rating // if not, its hardest step, but no more than the technique's own rating
}

func (s standing) isSought() bool { return s.used && s.astray == 0 }

func (s standing) compare(other standing) int {
	switch {
	case s.used && other.used:
		return cmp.Compare(other.astray, s.astray)
	case s.used:
		return 1
	case other.used:
		return -1
	}
	return cmp.Compare(s.reached, other.reached)
}

// wantsHardest reports whether the technique is to be the puzzle's hardest. A level or a count of givens overrules that.
func (s *seeker) wantsHardest() bool { return s.Level == engine.Any && s.Givens == 0 }

// limit is the hardest step that is worth following.
func (s *seeker) limit() Rating {
	if s.Level == engine.Extreme {
		return max(s.highest, habitats[AlternatingChain].highest)
	}
	return max(s.highest, levelTops[min(max(s.Level, s.lowest.Level()), engine.Expert)])
}

// follow takes a puzzle's easiest path, as far as the limit allows.
func (s *seeker) follow(ctx context.Context, p engine.Puzzle, solution engine.Grid) (st standing) {
	b := positionOf(p.Shape(), p.Givens())
	hardest := Step{}
	for s.settle(b); !b.solved() && ctx.Err() == nil; s.settle(b) {
		step := s.nextStep(ctx, b, solution)
		st.reached = max(st.reached, min(step.Rating, s.lowest))
		if step.Rating > s.limit() {
			break
		}
		st.used = st.used || step.Technique == s.Technique
		if st.used && s.Level == engine.Any && !s.wantsHardest() {
			return st
		}
		if s.wantsHardest() && step.Rating > s.highest {
			st.astray++
		}
		if step.Rating > hardest.Rating {
			hardest = step
		}
		b.apply(step)
	}
	for _, d := range b.Grid() {
		if d == engine.Empty {
			st.astray += 2
		}
	}
	if s.wantsHardest() && hardest.Technique != s.Technique || s.Level != engine.Any && hardest.Rating.Level() != s.Level {
		st.astray++
	}
	return st
}

// settle takes the common steps of the levels below the technique, which lead to the same position in any order.
func (s *seeker) settle(b position) {
	if below := min(s.lowest.Level()-1, engine.Medium); below != engine.Any {
		b.Settle(below)
	}
}

// nextStep returns the path's, or only a rating above the limit.
func (s *seeker) nextStep(ctx context.Context, b position, solution engine.Grid) Step {
	step, ok := b.easiest(min(s.limit(), levelTops[engine.Expert]))
	if !ok && s.limit() > levelTops[engine.Expert] {
		step = b.next(ctx, solution)
	} else if !ok {
		step = Step{Rating: s.limit() + 1}
	}
	s.spend(costOf(min(step.Rating, max(s.limit(), levelTops[engine.Hard]))))
	return step
}

// costOf returns the work of finding a step, roughly as measured.
func costOf(r Rating) int {
	switch {
	case r <= levelTops[engine.Hard]:
		return 1
	case r <= levelTops[engine.Expert]:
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
