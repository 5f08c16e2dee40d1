package logic

import (
	"context"
	"slices"

	"tvsudoku/engine"
)

// A Position is the numbers and candidates on the way to a solution.
type Position interface {
	// Grid returns the position's own numbers, which change with it.
	Grid() engine.Grid
	Solved() bool
	Clone() Position
	// CopyFrom makes the position equal to one of its clones, without allocating.
	CopyFrom(Position)

	// Easiest returns the pattern with the lowest rating, if there is one up to a limit. It tries no forcing chains.
	Easiest(limit Rating) (Step, bool)
	// Next returns the step that a hint would show in an unsolved position.
	Next(ctx context.Context, solution engine.Grid) Step

	Place(Candidate)
	Apply(Step)
	// Settle takes a level's commonest steps, as far as they go.
	Settle(engine.Level)
	// Sweep takes all steps of the first technique up to a level that has any, and reports whether one has.
	// That is quicker than taking the easiest each time, but may end in another position in rare cases.
	// It tries no candidates on the clues. For the extreme level, dynamic forcing chains stand for all techniques above expert.
	Sweep(engine.Level) bool
	// SweepClues is Sweep for the techniques that try candidates on the clues.
	SweepClues(engine.Level) bool

	// next is Next if no rating is settled. Else it may join steps up to that rating into one, and give no reason.
	next(ctx context.Context, solution engine.Grid, settled Rating) Step
	// allow bounds the forcing chains of all later steps together.
	allow(*allowance)
	openAt(engine.Cell) engine.DigitSet
	// everyStep passes on the steps of every pattern up to a limit.
	everyStep(limit Rating, found func(Step))
}

// NewPosition returns the start of a puzzle that has one solution.
func NewPosition(p engine.Puzzle) Position {
	if p.Shape().Area() > setLimit {
		return newMultiGridBoard(p.Shape(), p.Givens())
	}
	return newBoard(p.Shape(), p.Givens())
}

// EmptyPosition returns a position without numbers, whose steps do not assume that there is only one solution.
func EmptyPosition(shape *engine.Shape) Position {
	if shape.Area() > setLimit {
		return newMultiGridBoard(shape, nil)
	}
	return geometryOf(shape).emptyBoard()
}

// entriesOf returns a step that places the player's numbers.
func entriesOf(g engine.Game) Step {
	givens := g.Puzzle().Givens()
	isGiven := func(c Candidate) bool { return givens[c.Cell] != engine.Empty }
	return Step{Place: slices.DeleteFunc(placed(g.Numbers()), isGiven)}
}

// positionAt returns the position of a game's numbers, whatever its notes.
func positionAt(g engine.Game) Position {
	p := NewPosition(g.Puzzle())
	p.Apply(entriesOf(g))
	return p
}

func (b *board) Next(ctx context.Context, solution engine.Grid) Step { return b.next(ctx, solution, 0) }

func (b *board) next(ctx context.Context, solution engine.Grid, settled Rating) Step {
	s, ok := b.Easiest(anyRating)
	switch {
	case ok && settled > 0:
		return s
	case ok:
		return b.explained(b.substitute(s))
	}
	for _, kind := range forcingKinds {
		if s, ok := b.shortestChain(ctx, kind, settled); ok {
			return s
		}
	}
	return b.trial(solution)
}

// lostToFirst returns what all steps strike out of the first family with a role that has any.
func (b *board) lostToFirst(roles role, level engine.Level) (lost []Candidate) {
	b.search(roles, HighestRating(min(level, engine.Expert)), func(s Step) {
		lost = append(lost, b.lostTo(s)...)
		b.last = b.family
	})
	return lost
}

func (b *board) SweepClues(level engine.Level) bool {
	lost := b.lostToFirst(supposes, level)
	b.Apply(Step{Remove: lost})
	return lost != nil
}

func (b *board) Sweep(level engine.Level) bool {
	lost := b.lostToFirst(rates, level)
	if lost == nil && level == engine.Extreme {
		for _, a := range newProver(context.Background(), b).argue(dynamicChains, anyRating) { // too quick to need cancelling
			lost = append(lost, a.conclusion.candidate()) // it supposes no denials, so this is one
		}
	}
	b.Apply(Step{Remove: lost})
	return lost != nil
}

// Settle builds no steps, which makes it fast.
func (b *board) Settle(level engine.Level) {
	if level <= engine.Easy {
		b.placeSingles(b.Place, &b.fixedByRule)
		return
	}
	for narrowed := true; narrowed; narrowed = b.narrowAll(HighestRating(level)) {
		b.placeSingles(b.enter, &b.unsolved) // narrowing does all that Place would do with the rules
	}
}

// placeSingles places the hidden ones, and the naked ones of some cells, which may change meanwhile.
func (b *board) placeSingles(place func(Candidate), naked *cellSet) {
	for before := (cellSet{}); before != b.unsolved; {
		before = b.unsolved
		for _, h := range b.houses {
			for singles := b.singlesIn(h); singles != 0; singles = b.singlesIn(h) {
				d := singles.Lowest()
				place(Candidate{b.where[d].and(h.set).first(), d})
			}
		}
		for c := range b.unsolved.and(*naked).all() {
			if b.open[c].Len() == 1 {
				place(Candidate{c, b.open[c].Lowest()})
			}
		}
	}
}

func (b *board) everyStep(limit Rating, found func(Step)) {
	b.search(rates|supposes|substitutes, limit, found)
}
