package generator

import (
	"context"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/logic"
)

// gridWorkLimit bounds the work on one order. An attempt counts its board's cells, squared.
const gridWorkLimit = 4_000_000

// missCost counts further attempts for one that has the level but not the count of givens.
var missCost = [...]int{engine.Hard: 20, engine.Expert: 100, engine.Extreme: 20}

// searchedSize is the largest size at which a search is sure to be quick.
const searchedSize = 9

// fromFullGrid makes any kind of puzzle. Whatever sound techniques solve has one
// solution, so that needs no proof.
func (o Order) fromFullGrid(ctx context.Context, seed engine.Seed) (nearest engine.Puzzle, err error) {
	wanted := max(0, o.Givens)
	distance := func(p engine.Puzzle) int { return max(p.GivensCount()-wanted, wanted-p.GivensCount()) }
	area := o.Kind.Size * o.Kind.Size
	found, cost := false, area*area
	grids := &gridSource{Order: o}
	for work, attempt := 0, o.firstAttempt(seed); work < gridWorkLimit; work, attempt = work+cost, attempt.Next() {
		full, err := grids.next(ctx, attempt)
		if err != nil {
			return full, err
		}
		p, err := o.newGivensChooser(full, attempt).choose(ctx)
		if err == nil && o.Level > engine.Easy && o.levelOf(ctx, p) != o.Level {
			continue
		}
		if err == nil && p.GivensCount() < wanted {
			p, err = o.addGivens(ctx, p, attempt)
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

// A givensChooser chooses the givens for one solution.
type givensChooser struct {
	Order
	shape        *engine.Shape
	solution     engine.Grid
	groups       []group      // in a random order
	techniques   engine.Level // the level whose techniques must solve it
	bySearch     bool         // instead, it only has to have one solution
	empty, board logic.Position
}

func (o Order) newGivensChooser(full engine.Puzzle, seed engine.Seed) *givensChooser {
	c := &givensChooser{Order: o, shape: full.Shape(), solution: full.Givens(), techniques: o.Level}
	if o.Level == engine.Any {
		c.techniques = engine.Medium
	}
	c.bySearch = o.Level == engine.Extreme && o.variant().ExtremeBySearch
	if o.Level == engine.Extreme && !c.bySearch {
		c.techniques = engine.Hard // for the first pass
	}
	c.empty = logic.EmptyPosition(c.shape)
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
func (c *givensChooser) choose(ctx context.Context) (engine.Puzzle, error) {
	var givens []group
	for _, g := range c.groups {
		if c.isOpen(g) && ctx.Err() == nil {
			givens = append(givens, g)
			c.give(g)
			// The slower techniques wait until givens are taken back: on a sparse board they find nothing.
			c.board.Settle(c.techniques)
		}
	}
	givens = c.withoutNeedless(ctx, givens, func([]group) bool { return false })
	if c.techniques < c.Level {
		// Chains are slow, so a pass with them ends as soon as the puzzle needs one.
		c.techniques = c.Level
		hasLevel := func(givens []group) bool { return c.levelOf(ctx, c.puzzleOf(givens)) == c.Level }
		givens = c.withoutNeedless(ctx, givens, hasLevel)
	}
	return c.puzzleOf(givens), ctx.Err()
}

// withoutNeedless takes back the givens that follow from the others, until that is enough.
func (c *givensChooser) withoutNeedless(ctx context.Context, givens []group, isEnough func([]group) bool) []group {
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

func (c *givensChooser) puzzleOf(givens []group) engine.Puzzle {
	grid := make(engine.Grid, len(c.solution))
	for _, cell := range slices.Concat(givens...) {
		grid[cell] = c.solution[cell]
	}
	p, _ := engine.NewPuzzle(c.shape, grid) // part of a solution cannot clash
	return p
}

func (c *givensChooser) isOpen(g group) bool {
	grid := c.board.Grid()
	return slices.ContainsFunc(g, func(cell engine.Cell) bool { return grid[cell] == engine.Empty })
}

func (c *givensChooser) give(g group) {
	grid := c.board.Grid()
	for _, cell := range g {
		if grid[cell] == engine.Empty {
			c.board.Place(logic.Candidate{Cell: cell, Digit: c.solution[cell]})
		}
	}
}

// follows reports whether the other givens lead to a group's numbers. It overwrites the board.
func (c *givensChooser) follows(ctx context.Context, g group, others []group) bool {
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
		unique := isUnique(ctx, p)
		if !unique || c.bySearch {
			return unique
		}
	}
	for c.isOpen(g) && ctx.Err() == nil {
		swept := c.board.Sweep(c.techniques)
		if !swept {
			return false
		}
		c.board.Settle(c.techniques)
	}
	return true
}
