package photo

import (
	"cmp"
	"context"
	"image"
	"math"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/photo/cell"
	"tvsudoku/engine/photo/grey"
	"tvsudoku/engine/photo/grid"
)

// A scene is a picture, and what is needed to read any grid in it.
type scene struct {
	colours *image.RGBA
	picture grey.Pyramid
	model   cell.Model
}

// A reading is what was made of one grid.
type reading struct {
	grid    grid.Grid // upright
	shape   *engine.Shape
	refusal error // unless it is a classic puzzle
	numbers
	mayBeVariant bool
}

// read returns the best reading of a grid, of those in which it may be upright.
func (s scene) read(ctx context.Context, g grid.Grid) (best reading, err error) {
	for i, turn := range s.likelyTurns(g) {
		r, err := s.readUpright(ctx, g.Turned(turn))
		if err != nil || r.isSure() || r.refusal == errFewNumbers {
			return r, err
		}
		if i == 0 || r.rank() > best.rank() {
			best = r
		}
	}
	return best, nil
}

func (s scene) readUpright(ctx context.Context, g grid.Grid) (r reading, err error) {
	r.grid = g
	var guesses []cell.Guess
	patches := cell.Cut(s.picture, g.Size, g.At)
	for _, patch := range patches {
		guesses = append(guesses, s.model.Guess(&patch))
	}
	s.averageUnclear(r.grid, guesses)
	if isForeign(guesses, g.Size) {
		r.refusal = ErrNoGrid
		return r, nil
	}
	if r.shape, err = shapeOf(r.grid); err != nil {
		return r, err
	}
	seen, backgrounds := oddsOf(guesses, g.Size), backgroundsOf(s.picture, r.grid)
	seen.weighHandwriting(patches)
	players := slices.DeleteFunc([][]engine.Cell{s.coloured(r.grid, seen), unshaded(backgrounds, seen)}, func(cells []engine.Cell) bool { return cells == nil })
	if r.numbers, err = check(ctx, r.shape, seen, players); err != nil {
		return r, err
	}
	signs := signsOfVariant(r.grid, guesses, backgrounds)
	givensAreSure := r.isProper && !slices.ContainsFunc(r.doubtful, func(c engine.Cell) bool { return r.givens[c] != engine.Empty })
	switch {
	case signs == plainSigns && !givensAreSure, signs == cagesEverywhere:
		r.refusal = errVariant
	case isTooFew(seen.count(), g.Size):
		r.refusal = errFewNumbers
	default:
		// Clear numbers without one solution lack a rule, such as the knight's move or sums outside the grid.
		r.mayBeVariant = signs == plainSigns || signs == fewSigns && !givensAreSure || !r.isProper && len(r.doubtful) == 0
	}
	return r, nil
}

// likelyTurns lets the numbers vote on which way is up. It returns the winner, and the second if that is close.
func (s scene) likelyTurns(g grid.Grid) (turns []grid.Turn) {
	const voters = 24
	patches := cell.Cut(s.picture, g.Size, g.At)
	inks := make([]float32, len(patches))
	for c := range patches {
		inks[c] = patches[c].Ink()
	}
	enough := grey.Quantile(inks, max(0, 1-voters/float32(len(inks))))
	var votes [grid.Turns]float64
	for c := range patches {
		if inks[c] < enough {
			continue
		}
		guess := s.model.Guess(&patches[c])
		isNumber := 1 - guess.Holds[cell.Blank] - guess.Holds[cell.Notes] - guess.Holds[cell.Foreign]
		for turn, chance := range guess.Needs {
			votes[turn] += float64(isNumber) * math.Log(float64(chance)+0.02)
		}
	}
	for turn := range grid.Turn(grid.Turns) {
		if turn.Mirrors() { // only a camera that faces its user mirrors
			votes[turn] -= 2
		}
		turns = append(turns, turn)
	}
	slices.SortStableFunc(turns, func(a, b grid.Turn) int { return cmp.Compare(votes[b], votes[a]) })
	if votes[turns[0]]-votes[turns[1]] < 4 {
		return turns[:2]
	}
	return turns[:1]
}

// averageUnclear gives each unclear cell the mean of several guesses, from a little to each side.
func (s scene) averageUnclear(g grid.Grid, guesses []cell.Guess) {
	const clear, step = 0.995, 0.04
	var unclear []int
	for c, guess := range guesses {
		if slices.Max(guess.Holds[:]) < clear {
			unclear = append(unclear, c)
		}
	}
	if len(unclear) == 0 || len(unclear) > len(guesses)/2 {
		return
	}
	for looks, shift := range []grid.Place{{step, step}, {-step, step / 2}, {0, -step}} {
		patches := cell.Cut(s.picture, g.Size, func(p grid.Place) grey.Point { return g.At(grid.Place{p[0] + shift[0], p[1] + shift[1]}) })
		for _, c := range unclear {
			for content, chance := range s.model.Guess(&patches[c]).Holds {
				guesses[c].Holds[content] += (chance - guesses[c].Holds[content]) / float32(looks+2)
			}
		}
	}
}

// isForeign reports whether a grid holds much that no Sudoku of its size does.
func isForeign(guesses []cell.Guess, size int) bool {
	var foreign, fitting float32
	for _, guess := range guesses {
		foreign += guess.Holds[cell.Foreign]
		for d := engine.Digit(1); d <= 9; d++ {
			if chance := guess.Holds[cell.Printed(d)] + guess.Holds[cell.Written(d)]; int(d) > size {
				foreign += chance
			} else {
				fitting += chance
			}
		}
	}
	return foreign > 1.5+fitting/8
}

func shapeOf(g grid.Grid) (*engine.Shape, error) {
	box := g.Box()
	if box[grid.Down] == engine.BoxHeight(g.Size) {
		return engine.NewShape(g.Size, nil)
	}
	regions := make([]int, g.Size*g.Size)
	for c := range regions {
		regions[c] = c/g.Size/box[grid.Down]*box[grid.Down] + c%g.Size/box[grid.Across]
	}
	return engine.NewShape(g.Size, regions)
}

// fewestGivens returns what a classic puzzle needs to have one solution.
func fewestGivens(size int) int { return map[int]int{4: 4, 6: 8, 9: 17}[size] }

// isTooFew reports whether a count of numbers is no puzzle's, even if some were missed.
func isTooFew(count, size int) bool { return count < fewestGivens(size)*3/4 }

func (r reading) isSure() bool { return r.isProper && len(r.doubtful) == 0 }

// isFull reports whether the grid is a printed solution, of which a few numbers may be misread.
func (r reading) isFull() bool {
	printed, cells := r.givens.Filled(), len(r.givens)
	return r.refusal == nil && printed > cells*3/5 && printed+r.written.Filled() > cells*7/8
}

// rank is higher for the reading that is to stay where two overlap.
func (r reading) rank() float32 {
	rank := r.grid.Side() * (1 - float32(len(r.doubtful))/200)
	switch {
	case r.refusal == ErrNoGrid:
		return 0
	case r.isProper && r.refusal == nil:
		return 3 * rank
	}
	return rank
}

func (r reading) result(picture grey.Pyramid) format.Result {
	entries := make([]engine.Entry, len(r.written))
	for c, d := range r.written {
		entries[c].Digit = d
	}
	if !slices.ContainsFunc(r.written, func(d engine.Digit) bool { return d != engine.Empty }) {
		entries = nil
	}
	record, err := format.NewRecord(r.shape, r.givens, entries)
	record.Photo = &format.Photo{Straight: straightened(picture, r.grid), Doubtful: r.doubtful, MayBeVariant: r.mayBeVariant}
	return format.ResultOf(record, err)
}

// straightened returns the grid alone, with its brightness spread from black to white.
func straightened(picture grey.Pyramid, g grid.Grid) *image.Gray {
	const side = 648
	straight, perCell := image.NewGray(image.Rect(0, 0, side, side)), side/g.Size
	layer := picture.For(g.Side() / side)
	for y := range side {
		for column := range g.Size {
			down := (float32(y) + 0.5) / float32(perCell)
			left := g.At(grid.Place{float32(column), down})
			step := g.At(grid.Place{float32(column + 1), down}).Sub(left).Mul(1 / float32(perCell))
			for x := range perCell {
				straight.Pix[y*side+column*perCell+x] = uint8(layer.Sample(left.Add(step.Mul(float32(x) + 0.5))))
			}
		}
	}
	darkest, lightest := int(slices.Min(straight.Pix)), int(slices.Max(straight.Pix))
	for i, v := range straight.Pix {
		straight.Pix[i] = uint8((int(v) - darkest) * 255 / cmp.Or(lightest-darkest, 1))
	}
	return straight
}
