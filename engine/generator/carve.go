package generator

import (
	"context"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/variants"
)

// carveLimit bounds the work on one order. An attempt counts its board's cells, squared.
const carveLimit = 4_000_000

// missCost counts further attempts for one that has the level but not the count of givens.
var missCost = [...]int{engine.Hard: 20, engine.Expert: 100, engine.Extreme: 20}

// searchedSize is the largest at which a search is sure to be quick.
const searchedSize = 9

// carve makes any kind of puzzle. Whatever sound techniques solve has one
// solution, so below the extreme level nothing has to be searched.
func (o Order) carve(ctx context.Context, seed engine.Seed) (nearest engine.Puzzle, err error) {
	wanted := max(0, o.Givens)
	distance := func(p engine.Puzzle) int { return max(p.GivensCount()-wanted, wanted-p.GivensCount()) }
	area := o.Kind.Size * o.Kind.Size
	found, cost := false, area*area
	supply := o.newSupply()
	for work, attempt := 0, o.firstAttempt(seed); work < carveLimit; work, attempt = work+cost, attempt.Next() {
		full, err := supply.next(ctx, attempt)
		if err != nil {
			return full, err
		}
		p, err := o.newCarving(full, attempt).choose(ctx)
		if err == nil && o.Level > engine.Easy && !o.hasLevel(ctx, p) {
			continue
		}
		if err == nil && p.GivensCount() < wanted {
			p, err = o.fillUp(ctx, p, attempt)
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
		return nearest, errNoneFound
	}
	return nearest, o.missedGivens(nearest)
}

// A group is the cells that become givens together.
type group []engine.Cell

// A carving chooses the givens for one solution.
type carving struct {
	Order
	shape        *engine.Shape
	solution     engine.Grid
	groups       []group      // in a random order
	techniques   engine.Level // those that must solve it
	inTwoPasses  bool         // a second one with the level's own techniques ends as soon as they are needed
	empty, board Board
}

func (o Order) newCarving(full engine.Puzzle, seed engine.Seed) *carving {
	c := &carving{Order: o, shape: full.Shape(), solution: full.Givens(), techniques: min(o.Level, engine.Expert)}
	if o.Level == engine.Any {
		c.techniques = engine.Medium
	}
	if entry, _ := variants.Named(o.Kind.Variant); o.Level == engine.Extreme && !entry.Searched {
		c.techniques = engine.Hard
		c.inTwoPasses = true
	}
	c.empty = o.EmptyBoard(c.shape)
	c.empty.Settle(c.techniques) // what the rules give by themselves is the same in every trial
	c.board = c.empty.Clone()
	for _, cell := range shuffled(len(c.solution), seed) {
		switch twin := len(c.solution) - 1 - cell; {
		case !o.Symmetric || twin == cell:
			c.groups = append(c.groups, group{engine.Cell(cell)})
		case cell < twin:
			c.groups = append(c.groups, group{engine.Cell(cell), engine.Cell(twin)})
		}
	}
	return c
}

// choose adds givens wherever the techniques are stuck, and then takes back those
// that later ones have made needless.
func (c *carving) choose(ctx context.Context) (engine.Puzzle, error) {
	var givens []group
	for _, g := range c.groups {
		if c.isOpen(g) && ctx.Err() == nil {
			givens = append(givens, g)
			c.give(g)
			// The dearer techniques wait for the second pass: on an open board they find nothing.
			c.board.Settle(c.techniques)
		}
	}
	givens = c.thinned(ctx, givens, func([]group) bool { return false })
	if c.inTwoPasses {
		c.techniques = c.Level
		givens = c.thinned(ctx, givens, func(givens []group) bool { return c.hasLevel(ctx, c.puzzleOf(givens)) })
	}
	return c.puzzleOf(givens), ctx.Err()
}

// thinned takes back the givens that follow from the others, until that is enough.
func (c *carving) thinned(ctx context.Context, givens []group, isEnough func([]group) bool) []group {
	for i := 0; i < len(givens) && ctx.Err() == nil; {
		others := slices.Delete(slices.Clone(givens), i, i+1)
		needless := c.follows(ctx, givens[i], others)
		switch {
		case !needless:
			i++
		case isEnough(others):
			return others
		default:
			givens = others
		}
	}
	return givens
}

func (c *carving) puzzleOf(givens []group) engine.Puzzle {
	grid := make(engine.Grid, len(c.solution))
	for _, cell := range slices.Concat(givens...) {
		grid[cell] = c.solution[cell]
	}
	p, _ := engine.NewPuzzle(c.shape, grid) // part of a solution cannot clash
	return p
}

func (c *carving) isOpen(g group) bool {
	grid := c.board.Grid()
	return slices.ContainsFunc(g, func(cell engine.Cell) bool { return grid[cell] == engine.Empty })
}

func (c *carving) give(g group) {
	grid := c.board.Grid()
	for _, cell := range g {
		if grid[cell] == engine.Empty {
			c.board.Place(cell, c.solution[cell])
		}
	}
}

// follows reports whether the other givens lead to a group's numbers. It overwrites the board.
func (c *carving) follows(ctx context.Context, g group, others []group) bool {
	c.board.CopyFrom(c.empty)
	for _, other := range others {
		c.give(other)
	}
	c.board.Settle(c.techniques)
	if !c.isOpen(g) || c.techniques <= engine.Medium {
		return !c.isOpen(g)
	}
	// On a small board, a search refutes most removals sooner than the techniques would give up.
	if c.Kind.Size <= searchedSize {
		p, _ := engine.NewPuzzle(c.shape, c.board.Grid()) // part of a solution cannot clash
		unique, _ := p.Unique(ctx)
		if !unique || c.isSearched() {
			return unique
		}
	}
	return reaches(ctx, c.board, c.techniques, func() bool { return !c.isOpen(g) })
}

func (c *carving) isSearched() bool { return c.Level == engine.Extreme && !c.inTwoPasses }

// reaches takes steps up to a level until a goal is met, and reports whether it is.
func reaches(ctx context.Context, b Board, techniques engine.Level, isMet func() bool) bool {
	for !isMet() && ctx.Err() == nil {
		stepped := b.Step(techniques)
		if !stepped {
			return false
		}
		b.Settle(techniques)
	}
	return true
}
