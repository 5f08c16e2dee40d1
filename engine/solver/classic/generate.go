package classic

import (
	"context"
	"errors"
	"math/bits"
	"math/rand/v2"
	"sync"
)

// workLimit bounds a generation by positions, not by time, so that a seed
// repeats on any box. The rarest puzzles on offer take a thousandth of it.
const workLimit = 1 << 29

var errNotFound = errors.New("the search found no such puzzle")

// A generator makes one puzzle at a time.
type generator struct {
	search
	rng    *rand.Rand
	givens int
	target int // the givens, in units
	walker
}

var generators = sync.Pool{New: func() any { return new(generator) }}

// Generate returns a puzzle with one solution and exactly that many givens.
func Generate(ctx context.Context, rng *rand.Rand, givens int, symmetric bool) (Grid, error) {
	return generate(ctx, rng, givens, symmetric, workLimit)
}

func generate(ctx context.Context, rng *rand.Rand, givens int, symmetric bool, budget uint64) (Grid, error) {
	g := generators.Get().(*generator)
	defer generators.Put(g)
	g.search = search{ctx: ctx, err: ctx.Err(), budget: budget}
	g.rng = rng
	g.givens = givens
	var full puzzle
	full, g.target = plan(givens, symmetric, rng)
	for g.err == nil {
		p := full
		p.solution = g.fullGrid()
		g.dig(&p)
		if p.given > g.target {
			g.walk(&p)
		}
		if p.given == g.target && g.err == nil {
			return shuffled(p.givens(), symmetric, rng), nil
		}
	}
	return Grid{}, g.err
}

// fullGrid fills the board at random, and starts again at a dead end, which is rare.
func (g *generator) fullGrid() (full Grid) {
	for b := emptyBoard; ; {
		switch in := uint8(g.rng.IntN(3)); {
		case !b.settle():
			b = emptyBoard
		case b.solved():
			b.grid(&full)
			return full
		case b.unsolved[in] != 0:
			cell := g.pick(b.unsolved[in])
			b.put(&b.planes[lowest(g.pick(b.candidates(in, cell)))], in, cell, peersAt[lowest(cell)])
		}
	}
}

// pick returns one of a set's bits.
func (g *generator) pick(set uint32) uint32 {
	for range g.rng.IntN(bits.OnesCount32(set)) {
		set &= set - 1
	}
	return set & -set
}
