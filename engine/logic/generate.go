package logic

import (
	"context"
	"errors"

	"tvsudoku/engine"
	"tvsudoku/engine/generator"
	"tvsudoku/engine/variants"
)

// ErrGivens says that no puzzle of a level was found with that count of givens.
var ErrGivens = generator.ErrGivens

// Generate makes a puzzle with exactly one solution. If the order's count of
// givens cannot be met, the error is ErrGivens, and comes with the puzzle of
// that level that got nearest. It fails too if its technique is too rare to be found.
func Generate(ctx context.Context, o Order, seed engine.Seed) (engine.Puzzle, error) {
	if err := o.Check(); err != nil {
		return engine.Puzzle{}, err
	}
	variant, _ := variants.Named(o.kind().Variant)
	if o.Givens == 0 && variant.IsBareAt(o.Level) {
		o.Givens = NoGivens
	}
	if o.Technique != "" {
		return seek(ctx, o, seed, seekLimit)
	}
	sieve := inSieve
	if variant.Searched {
		sieve |= forOldSeeds
	}
	for {
		p, err := generator.Order{
			Solver: techniques{sieve}, Kind: o.kind(), Level: o.Level,
			Givens: o.Givens, Symmetric: o.Symmetric, Layouts: o.Layouts,
		}.Generate(ctx, seed)
		// The generator's sieve and the scale part ways only between expert and extreme.
		hasFailed := err != nil && !errors.Is(err, ErrGivens)
		if hasFailed || o.Level < engine.Expert || levelOf(ctx, p) == o.Level {
			return p, err
		}
		seed = (^seed).Next() // which is none of those that the following puzzles get
	}
}

// techniques and board are what the generator sees of this package.
type techniques struct{ sieve role }

func (t techniques) LevelUpTo(ctx context.Context, p engine.Puzzle, highest engine.Level) engine.Level {
	b := positionOf(p.Shape(), p.Givens())
	b.use(t.sieve)
	return levelUpTo(ctx, b, highest)
}

func (t techniques) EmptyBoard(shape *engine.Shape) generator.Board {
	if shape.Area() > setLimit {
		m := newMosaic(shape, nil)
		m.use(t.sieve)
		return m
	}
	b := newBoard(shape, make(engine.Grid, shape.Area()))
	b.unique = false
	b.use(t.sieve)
	return b
}

func (b *board) Grid() engine.Grid                   { return b.grid }
func (b *board) Place(c engine.Cell, d engine.Digit) { b.place(Candidate{c, d}) }
func (b *board) Settle(level engine.Level)           { b.settle(level) }
func (b *board) CopyFrom(other generator.Board)      { b.copy(other.(*board)) }

func (b *board) Clone() generator.Board {
	clone := &board{}
	clone.copy(b)
	return clone
}

func (b *board) Step(level engine.Level) bool { return takeEasiest(b, level) }

func (b *board) Sweep(level engine.Level) bool {
	var lost []Candidate
	b.search(levelTops[level], func(s Step) {
		lost = append(lost, b.lostTo(s)...)
		b.last = b.family
	})
	b.apply(Step{Remove: lost})
	return lost != nil
}

func takeEasiest(p position, level engine.Level) bool {
	s, ok := p.easiest(levelTops[level])
	p.apply(s)
	return ok
}
