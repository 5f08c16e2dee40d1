package generator

import (
	"context"
	"math/rand/v2"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/logic"
)

// searchedSize is the largest size at which a search refutes most removals sooner than the techniques would give up.
const searchedSize = 9

// Up to smallSize, a puzzle that singles solve hardly ever needs a naked one, and so is easy.
const smallSize = 6

// A group is the cells that become givens together.
type group []engine.Cell

// A givensChooser chooses the givens for one solution.
type givensChooser struct {
	Order
	shape    *engine.Shape
	solution engine.Grid
	groups   []group // in a random order
	rng      *rand.Rand

	techniques engine.Level   // the level whose techniques must solve it
	empty      logic.Position // what the rules give by themselves
	spare      []logic.Position
}

func (o Order) newGivensChooser(full engine.Puzzle, seed engine.Seed) *givensChooser {
	c := &givensChooser{Order: o, shape: full.Shape(), solution: full.Givens(), rng: seed.Rand(), techniques: o.Level}
	if o.Level == engine.Any {
		c.techniques = engine.Medium
	}
	c.empty = logic.EmptyPosition(c.shape)
	c.empty.Settle(c.techniques)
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

// chooseForLevel reports whether it has reached the order's level.
func (c *givensChooser) chooseForLevel(ctx context.Context) (_ engine.Puzzle, hasLevel bool) {
	givens := c.enough(ctx)
	switch {
	case c.Level == engine.Expert: // which hardly ever comes about by chance
		return c.steer(ctx, givens)
	case c.Level == engine.Extreme && c.variant().ExtremeBySearch:
		p := c.puzzleOf(c.withoutNeedless(givens, c.bySearch(ctx)))
		return p, c.hasLevel(ctx, p)
	case c.Level == engine.Extreme:
		givens = c.needingAChain(ctx, c.withoutNeedless(givens, c.byTechniques(ctx, engine.Hard)))
	default:
		givens = c.withoutNeedless(givens, c.byLevel(ctx))
	}
	p := c.puzzleOf(givens)
	hasLevel = c.hasLevel(ctx, p)
	if !hasLevel && c.Level >= engine.Hard {
		return c.steer(ctx, givens)
	}
	return p, hasLevel
}

// enough adds givens wherever the commonest steps are stuck. Slower techniques find nothing on a sparse board.
func (c *givensChooser) enough(ctx context.Context) (givens []group) {
	b := c.copyOf(c.empty)
	defer c.release(b)
	for _, g := range c.groups {
		if isOpen(b, g) && ctx.Err() == nil {
			givens = append(givens, g)
			c.give(b, g)
		}
	}
	return givens
}

// An inference reports whether a position leads to the numbers of a group that is open there. It may change the position.
type inference func(logic.Position, group) bool

// withoutNeedless takes back, in their order, the givens that follow from the others.
func (c *givensChooser) withoutNeedless(givens []group, follows inference) []group {
	b := c.copyOf(c.empty)
	defer c.release(b)
	return c.neededBeside(b, givens, follows)
}

// neededBeside returns those of some givens that a position needs, and changes it. It goes by halves, so that the
// trials within one half share what the other has settled.
func (c *givensChooser) neededBeside(b logic.Position, givens []group, follows inference) []group {
	givens = slices.DeleteFunc(slices.Clone(givens), func(g group) bool { return !isOpen(b, g) })
	if len(givens) <= 1 {
		return slices.DeleteFunc(givens, func(g group) bool { return follows(b, g) })
	}
	first, second := givens[:len(givens)/2], givens[len(givens)/2:]
	withSecond := c.copyOf(b)
	c.give(withSecond, second...)
	first = c.neededBeside(withSecond, first, follows)
	c.release(withSecond)
	c.give(b, first...)
	return slices.Concat(first, c.neededBeside(b, second, follows))
}

func (c *givensChooser) bySearch(ctx context.Context) inference {
	return func(b logic.Position, _ group) bool {
		unique, _ := isUnique(ctx, c.shape, b)
		return unique
	}
}

// isAmbiguous reports whether a quick search finds several solutions.
func (c *givensChooser) isAmbiguous(ctx context.Context, b logic.Position) bool {
	unique, slow := isUnique(ctx, c.shape, b)
	return !unique && slow == nil
}

// bySettling adds nothing to the commonest steps, which every position has taken.
func bySettling(logic.Position, group) bool { return false }

func (c *givensChooser) byTechniques(ctx context.Context, level engine.Level) inference {
	return func(b logic.Position, g group) bool {
		if level > engine.Medium && c.Kind.Size <= searchedSize && c.isAmbiguous(ctx, b) {
			return false
		}
		for isOpen(b, g) && ctx.Err() == nil {
			swept := b.Sweep(level)
			if !swept {
				return false
			}
			b.Settle(level)
		}
		return true
	}
}

// byLevel returns the quickest inference that often leaves a puzzle of the order's level.
func (c *givensChooser) byLevel(ctx context.Context) inference {
	switch {
	case c.Level == engine.Expert: // steering adds givens that only trying candidates on the clues makes needless
		return func(b logic.Position, g group) bool { return !c.isAmbiguous(ctx, b) && solves(ctx, b, c.Level, g) }
	case c.Level >= engine.Hard || c.Level == engine.Medium && c.Kind.Size <= smallSize:
		return c.byTechniques(ctx, min(c.Level, engine.Hard)) // chains are too slow
	}
	return bySettling
}

// needingAChain takes back the givens that follow by chains. Those are slow, so it ends as soon as the puzzle needs one.
func (c *givensChooser) needingAChain(ctx context.Context, givens []group) []group {
	follows := c.byTechniques(ctx, engine.Extreme)
	for i := 0; i < len(givens) && ctx.Err() == nil; {
		others := slices.Delete(slices.Clone(givens), i, i+1)
		b := c.empty.Clone()
		c.give(b, others...)
		needless := !isOpen(b, givens[i]) || follows(b, givens[i])
		switch {
		case !needless:
			i++
		case c.hasLevel(ctx, c.puzzleOf(others)):
			return others
		default:
			givens = others
		}
	}
	return givens
}

// mostTrades is how many other givens sparsest tries at 9×9, by level. The harder techniques take longer over each.
var mostTrades = [...]int{engine.Any: 40, engine.Easy: 40, engine.Medium: 40, engine.Hard: 12, engine.Extreme: 0}

// sparsest trades a sketch's givens for others, since one new given often does the work of two.
func (o Order) sparsest(ctx context.Context, p, full engine.Puzzle, seed engine.Seed) engine.Puzzle {
	if o.variant().Motifs == nil || o.Kind.Size < fourfoldSize || mostTrades[o.Level] == 0 {
		return p
	}
	c := o.newGivensChooser(full, seed.Next())
	givens := c.givensOf(p)
	// A trade takes longer on a larger board, and with two variants.
	usual, load := engine.Classic().Area(), c.shape.Area()*len(o.Kind.Variant.Parts())
	trades := mostTrades[o.Level] * usual * usual / (load * load)
	for _, g := range c.groups[:min(len(c.groups), trades)] {
		if p.IsGiven(g[0]) {
			continue
		}
		traded := c.withoutNeedless(append(slices.Clip(givens), g), c.byLevel(ctx))
		other := c.puzzleOf(traded)
		isAsSparse := other.IsGiven(g[0]) && other.GivensCount() <= p.GivensCount()
		if isAsSparse && o.hasLevel(ctx, other) && o.needsItsRules(other, c.solution) {
			p, givens = other, traded
		}
	}
	return p
}

func (c *givensChooser) givensOf(p engine.Puzzle) []group {
	return slices.DeleteFunc(slices.Clone(c.groups), func(g group) bool { return !p.IsGiven(g[0]) })
}

func (c *givensChooser) puzzleOf(givens []group) engine.Puzzle {
	grid := make(engine.Grid, len(c.solution))
	for _, cell := range slices.Concat(givens...) {
		grid[cell] = c.solution[cell]
	}
	p, _ := engine.NewPuzzle(c.shape, grid) // part of a solution cannot clash
	return p
}

func openCells(b logic.Position) (count int) {
	for _, d := range b.Grid() {
		if d == engine.Empty {
			count++
		}
	}
	return count
}

func isOpen(b logic.Position, g group) bool {
	grid := b.Grid()
	return slices.ContainsFunc(g, func(cell engine.Cell) bool { return grid[cell] == engine.Empty })
}

// give places some givens, and what the commonest steps make of them.
func (c *givensChooser) give(b logic.Position, givens ...group) {
	for _, g := range givens {
		for _, cell := range g {
			if b.Grid()[cell] == engine.Empty {
				b.Place(logic.Candidate{Cell: cell, Digit: c.solution[cell]})
			}
		}
	}
	b.Settle(c.techniques)
}

// copyOf is Clone, but uses the memory of a position that was released.
func (c *givensChooser) copyOf(b logic.Position) logic.Position {
	if len(c.spare) == 0 {
		return b.Clone()
	}
	spare := c.spare[len(c.spare)-1]
	c.spare = c.spare[:len(c.spare)-1]
	spare.CopyFrom(b)
	return spare
}

func (c *givensChooser) release(b logic.Position) { c.spare = append(c.spare, b) }
