package logic

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/phrase"
)

// carveLimit bounds the work on one order. An attempt counts its board's cells, squared.
const carveLimit = 4_000_000

// missCost counts further attempts for one that has the level but not the count of givens.
var missCost = [...]int{Hard: 20, Expert: 100, Extreme: 20}

// searchedSize is the largest at which a search is sure to be quick.
const searchedSize = 9

// carveOrder makes any kind of puzzle. Whatever sound techniques solve has one
// solution, so below the extreme level nothing has to be searched.
func carveOrder(ctx context.Context, o Order, seed engine.Seed) (nearest engine.Puzzle, err error) {
	wanted := max(0, o.Givens)
	distance := func(p engine.Puzzle) int { return max(p.GivensCount()-wanted, wanted-p.GivensCount()) }
	found, cost := false, o.Kind.Size*o.Kind.Size*o.Kind.Size*o.Kind.Size
	for work, attempt := 0, firstAttempt(seed, o.Level); work < carveLimit; work, attempt = work+cost, attempt.Next() {
		full, err := o.Kind.Fill(ctx, attempt, o.Layouts)
		if err != nil {
			return full, err
		}
		p, err := newCarving(full, o, attempt).carve(ctx)
		if err == nil && o.Level > Easy && !hasLevel(ctx, p, o.Level) {
			continue
		}
		if err == nil && p.GivensCount() < wanted {
			p, err = fillUp(ctx, p, o.recipe(), o.Level, attempt)
		}
		if err != nil || o.Givens == 0 || distance(p) == 0 {
			return p, err
		}
		work += cost * missCost[o.Level]
		if !found || distance(p) < distance(nearest) {
			nearest, found = p, true
		}
	}
	if !found {
		return nearest, phrase.New("found no puzzle of that kind and level")
	}
	return nearest, missedGivens(o, nearest)
}

// A carving chooses the givens for one solution.
type carving struct {
	Order
	empty    *board
	solution engine.Grid
	groups   [][]engine.Cell // the cells that come and go together, in a random order
}

func newCarving(full engine.Puzzle, o Order, seed engine.Seed) *carving {
	c := &carving{Order: o, solution: full.Givens(), empty: newBoard(full.Shape(), make(engine.Grid, o.Kind.Size*o.Kind.Size))}
	c.empty.unique = false
	for _, cell := range rand.New(rand.NewPCG(uint64(seed), 0)).Perm(len(c.solution)) {
		if twin := len(c.solution) - 1 - cell; !o.Symmetric || twin == cell {
			c.groups = append(c.groups, []engine.Cell{engine.Cell(cell)})
		} else if cell < twin {
			c.groups = append(c.groups, []engine.Cell{engine.Cell(cell), engine.Cell(twin)})
		}
	}
	return c
}

// carve adds givens wherever the level's techniques are stuck, and then takes
// back those that later ones have made needless.
func (c *carving) carve(ctx context.Context) (engine.Puzzle, error) {
	level := min(c.Level, Expert)
	if level == Any {
		level = Medium
	}
	c.empty.settle(level) // what the rules give by themselves is the same in every trial
	var givens [][]engine.Cell
	b := &board{}
	b.copy(c.empty)
	for _, group := range c.groups {
		if slices.ContainsFunc(group, b.unsolved.has) && ctx.Err() == nil {
			givens = append(givens, group)
			c.give(b, group)
			// The dearer techniques wait for the second pass: on an open board they find nothing.
			b.settle(level)
		}
	}
	for i := 0; i < len(givens) && ctx.Err() == nil; {
		if others := slices.Delete(slices.Clone(givens), i, i+1); c.follows(ctx, b, givens[i], others, level) {
			givens = others
		} else {
			i++
		}
	}
	p, err := c.puzzleOf(givens)
	return p, cmp.Or(ctx.Err(), err)
}

func (c *carving) give(b *board, group []engine.Cell) {
	for _, cell := range group {
		if b.unsolved.has(cell) {
			b.place(Candidate{cell, c.solution[cell]})
		}
	}
}

// follows reports whether the other givens lead to a group's numbers. It overwrites the board.
func (c *carving) follows(ctx context.Context, b *board, group []engine.Cell, others [][]engine.Cell, level Level) bool {
	b.copy(c.empty)
	for _, other := range others {
		c.give(b, other)
	}
	stuck := func() bool { b.settle(level); return slices.ContainsFunc(group, b.unsolved.has) }
	if !stuck() {
		return true
	} else if level <= Medium {
		return false
	}
	// On a small board, a search refutes most removals sooner than the techniques would give up.
	if c.Kind.Size <= searchedSize {
		p, _ := engine.NewPuzzle(b.shape, b.grid) // part of a solution cannot clash
		if unique, _ := p.Unique(ctx); !unique || c.Level == Extreme {
			return unique
		}
	}
	for stuck() {
		s, ok := b.easiest(levelTops[level])
		if !ok {
			return false
		}
		b.apply(s)
	}
	return true
}

func (c *carving) puzzleOf(givens [][]engine.Cell) (engine.Puzzle, error) {
	grid := make(engine.Grid, len(c.solution))
	for _, cell := range slices.Concat(givens...) {
		grid[cell] = c.solution[cell]
	}
	return engine.NewPuzzle(c.empty.shape, grid)
}
