package cagemap

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/format/code"
	"tvsudoku/engine/format/notation"
	"tvsudoku/engine/rules"
	"tvsudoku/engine/worklimit"
	"tvsudoku/internal/phrase"
)

// Reach is how many lines above or below its map may belong to a killer: a grid, and a line for each sum.
const Reach = 160

// A Killer is what a map and the lines around it give.
type Killer struct {
	format.Result
	First, Last int // the numbers of its lines
}

// EndWithMap reports whether some lines may end with a map. It is quick for those that do not.
func EndWithMap(lines []*Line) bool { return mapsBefore(lines, len(lines)) != nil }

// Read makes a killer of lines that may end with a map. It asks for the lines below by their index, and
// gets nil past the last. It reports false if they are more likely a table of numbers.
func Read(ctx context.Context, lines []*Line, below func(int) *Line) (k Killer, ok bool) {
	given := len(lines)
	places := mapsBefore(lines, given)
	firstRow := lines[given-1].Number
	// Some rows of a map pass for a smaller one, or for a whole one together with the rows above them.
	for i := 0; i < engine.MaxSize && below(i) != nil && len(below(i).cells) == len(lines[given-1].cells); i++ {
		lines = append(slices.Clip(lines), below(i))
		overlapping := slices.DeleteFunc(mapsBefore(lines, len(lines)), func(p place) bool { return p.start >= given })
		places = append(places, overlapping...)
	}
	slices.SortStableFunc(places, func(a, b place) int { return b.likelihood() - a.likelihood() })
	best := places[0]
	read := func(at place) (Killer, *builder) {
		return readAt(ctx, at, lines, side{line: func(i int) *Line { return below(i + at.end - given) }})
	}
	k, b := read(best)
	if b.sums != nil || best.likeRegions {
		return k, b.sums != nil
	}
	// Sums that fill their cages look like a map too, and the real one may follow them and the givens.
	lines = lines[:given]
	for i := 0; i < mostSideBySide*(best.size+1) && below(i) != nil; i++ {
		lines = append(lines, below(i))
		later := slices.DeleteFunc(mapsBefore(lines, len(lines)), func(p place) bool { return p.start < given })
		places = append(places, later...)
	}
	for _, at := range places[1:] {
		if at.size < best.size || at.end > len(lines) {
			continue
		}
		if other, b := read(at); b.sums != nil && other.First <= firstRow {
			return other, true
		}
	}
	isCovered := !slices.Contains(b.Labels, "")
	if b.fault == nil && isCovered && b.takeSumGrid(b.Labels) { // a map of the sums alone
		k.Result = format.ResultOf(b.sums(b.Killer))
		return k, true
	}
	hasParts := k.First < lines[best.start].Number || k.Last > lines[best.end-1].Number
	isMeant := hasParts || b.Givens != nil || slices.ContainsFunc(b.Labels, notation.HasLetter)
	return k, isCovered && isMeant || hasParts && b.fault != nil
}

// readAt reads the killer whose map stands at a place. If the givens prove to be
// another puzzle's, it tries again without them.
func readAt(ctx context.Context, at place, lines []*Line, below side) (Killer, *builder) {
	var others []engine.Grid
	for {
		b := &builder{Killer: code.Killer{Labels: at.labels}, size: at.size, others: others}
		k := b.read(lines[:at.start], lines[at.start:at.end], below)
		if !b.hasOtherPuzzle(ctx, k.Result) {
			return k, b
		}
		others = append(others, b.Givens)
	}
}

// A builder gathers the parts of one killer.
type builder struct {
	code.Killer
	size   int
	others []engine.Grid // the givens of other puzzles

	sums        sums  // nil until they are found
	fault       error // what is wrong with the first part that looked like sums
	givensApart bool  // they do not stand beside the map
	mapFollows  bool  // another map stands below the givens
}

// A sums adds the cages' sums, as one part of the text spells them, to a map, and returns the record.
type sums func(code.Killer) (format.Record, error)

func (b *builder) read(above, rows []*Line, below side) (k Killer) {
	for _, g := range gridsOf(rows, b.size) {
		b.takeGrid(g)
	}
	if b.sums == nil {
		b.takeList(sideBeside(rows), 0)
	}
	b.givensApart = b.Givens == nil
	k.First = cmp.Or(b.takeSide(sideAbove(above)), rows[0].Number)
	k.Last = cmp.Or(b.takeSide(below), rows[len(rows)-1].Number)
	if b.sums == nil {
		_, noSums := b.WithSums(nil)
		k.Err = cmp.Or(b.fault, noSums)
		return k
	}
	k.Result = format.ResultOf(b.sums(b.Killer))
	return k
}

// hasOtherPuzzle reports whether the givens do not fit the cages, and are a puzzle by themselves or the next killer's.
func (b *builder) hasOtherPuzzle(ctx context.Context, killer format.Result) bool {
	if b.Givens == nil || !b.givensApart {
		return false
	}
	if !b.mapFollows {
		shape, _ := notation.UsualShape(b.size) // it is one of sizes
		alone, err := engine.NewPuzzle(shape, b.Givens)
		if err != nil || !notation.HasOneSolution(ctx, alone) {
			return false
		}
	}
	if killer.Err != nil {
		return true
	}
	_, err := killer.Game.Puzzle().Solve(worklimit.With(ctx, 100))
	return errors.Is(err, engine.ErrNoSolution)
}

// takeSide takes the parts on one side of the map, and returns the number of the farthest line that it took, or 0.
func (b *builder) takeSide(s side) (farthest int) {
	const mostSkipped = 3
	faultyEnd := 0
	for i, skipped := 0, 0; s.line(i) != nil && skipped <= mostSkipped; {
		end := b.takeGrids(s, i)
		if end == i && b.sums == nil {
			end = b.takeList(s, i)
			if b.sums == nil {
				faultyEnd, end = max(faultyEnd, end, s.endOfSumGrid(i, b.size)), i
			}
		}
		grids, _ := s.nextGrids(i, b.size)
		mayLeadToSums := b.sums == nil && !s.isAbove && grids == nil
		switch {
		case end > i:
			i, skipped, farthest = end, 0, s.line(end-1).Number
		case s.line(i).statesSize(b.size) && s.isAbove:
			i, farthest = i+1, s.line(i).Number
		case s.line(i).isCaption() || mayLeadToSums:
			i, skipped = i+1, skipped+1
		default:
			skipped = mostSkipped + 1
		}
	}
	if b.sums == nil && b.fault != nil && faultyEnd > 0 && !s.isAbove {
		return max(farthest, s.line(faultyEnd-1).Number)
	}
	return farthest
}

// takeGrids takes the grids that start at a line, and returns the index after them.
func (b *builder) takeGrids(s side, start int) (end int) {
	grids, end := s.gridsAt(start, b.size)
	if b.sums != nil && slices.ContainsFunc(grids, grid.isCageMap) { // the next killer's
		return start
	}
	hadGivens, taken := b.Givens != nil, false
	for _, g := range grids {
		taken = b.takeGrid(g) || taken
	}
	if !taken {
		return start
	}
	if b.Givens != nil && !hadGivens && !s.isAbove {
		next, _ := s.nextGrids(end, b.size)
		b.mapFollows = slices.ContainsFunc(next, grid.isCageMap)
	}
	return end
}

// takeGrid reports whether a grid is a part of the killer.
func (b *builder) takeGrid(g grid) bool {
	switch givens := g.givens(); {
	case slices.Equal(g.labels(), b.Labels):
		// Numbers in all cells may as well count the cages, so they are no fault if they do not add up.
		sums := g.ownSums()
		areMeant := !slices.Equal(g.withoutSums(), g) || !slices.Contains(sums, "") && b.check(sums.asSums()) == nil
		return b.sums == nil && areMeant && b.takeSumGrid(sums)
	case b.Regions == nil && g.regions() != nil:
		b.Regions = g.regions()
	case givens != nil:
		isSame := func(other engine.Grid) bool { return slices.Equal(other, givens) }
		if b.Givens != nil || slices.ContainsFunc(b.others, isSame) {
			return false
		}
		b.Givens = givens
	default:
		return b.sums == nil && b.takeSumGrid(g)
	}
	return true
}

func (b *builder) takeSumGrid(g grid) bool { return g.hasSums() && b.try(g.asSums()) }

func (g grid) asSums() sums {
	return func(k code.Killer) (format.Record, error) { return k.WithSumGrid(g.numbers()) }
}

// try takes some sums if they fit the map.
func (b *builder) try(s sums) bool {
	err := b.check(s)
	if err != nil {
		b.fault = cmp.Or(b.fault, err)
		return false
	}
	b.sums = s
	return true
}

// check returns an error unless some sums fit the map. If the cages cover the board, they must add up to its total.
func (b *builder) check(s sums) error {
	r, err := s(code.Killer{Labels: b.Labels})
	if err != nil {
		return err
	}
	cells, total := 0, 0
	for _, cage := range r.Game.Puzzle().Shape().RulesOf(rules.Sum) {
		cells, total = cells+len(cage.Cells), total+int(cage.Value)
	}
	if need := len(b.Labels) * (b.size + 1) / 2; cells == len(b.Labels) && total != need {
		return phrase.New("the sums add up to %d, need %d", total, need)
	}
	return nil
}
