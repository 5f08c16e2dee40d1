package macro

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/internal/phrase"
)

const (
	searchLimit = 10000 // solutions
	noSolution  = -2    // for DISPN
)

// solutions adds those of a grid to a list, until that has some length. Any other solution than the
// first agrees with it up to some cell and differs there, so each is met once.
func solutions(
	ctx context.Context, shape *engine.Shape, grid engine.Grid, found []engine.Grid, limit int,
) []engine.Grid {
	puzzle, err := engine.NewPuzzle(shape, grid)
	if err != nil || len(found) >= limit {
		return found
	}
	first, err := puzzle.Solve(ctx)
	if first != nil {
		found = append(found, first)
	}
	if !errors.Is(err, engine.ErrSeveralSolutions) {
		return found
	}
	trial := slices.Clone(first)
	for c := len(grid) - 1; c >= 0 && len(found) < limit && ctx.Err() == nil; c-- {
		for d := engine.Digit(1); int(d) <= shape.Size() && grid[c] == engine.Empty; d++ {
			trial[c] = d
			if d != first[c] {
				found = solutions(ctx, shape, trial, found, limit)
			}
		}
		trial[c] = grid[c]
	}
	return found
}

func search(p *parser) action {
	limit := p.number("MAX", 0, countLimit)
	if limit == 0 || limit > searchLimit {
		limit = searchLimit
	}
	showsEach := false
	if p.peek() != "" {
		showsEach = p.yes()
	}
	return func(r *run) error {
		r.change(r.game)
		r.found = solutions(r.ctx, r.shape(), r.game.Numbers(), nil, limit)
		if err := r.ctx.Err(); err != nil {
			return err
		}
		for i := 0; showsEach && i < len(r.found) && !r.stopped; i++ {
			r.overlay(i + 1)
			r.emit(Frame{Output: lineOf(r.found[i]), Hold: boardTime})
		}
		if len(r.found) == limit {
			r.report(phrase.New("solutions found: %d or more", limit))
		} else {
			r.report(phrase.New("solutions found: %d", len(r.found)))
		}
		return nil
	}
}

func lineOf(grid engine.Grid) string { return string(format.AppendLine(nil, grid)) }

// overlay lays one of the solutions found over the game.
func (r *run) overlay(number int) {
	r.shown = number
	if !r.quiet {
		r.scene.Messages = []error{phrase.New("solution %d of %d", number, len(r.found))}
	}
}

func (r *run) showFound(number int) error {
	if number < 1 || number > len(r.found) {
		r.note(fmt.Sprintf("there is no such solution among the %d that SEARCH has found", len(r.found)))
		return nil
	}
	r.overlay(number)
	r.show(lineOf(r.found[number-1]), boardTime)
	return nil
}

func showSolution(p *parser) action {
	number := p.number("NUMBER", noSolution, countLimit)
	return func(r *run) error {
		if number != noSolution {
			return r.showFound(max(1, number))
		}
		r.change(r.game)
		r.show("", moveTime)
		return nil
	}
}

// showNextSolution goes around the ends. From none, 1 is the first and -1 the last.
func showNextSolution(p *parser) action {
	offset := p.numberOr(1, "NUMBER", -searchLimit, searchLimit)
	return func(r *run) error {
		from, count := r.shown-1, max(1, len(r.found))
		if r.shown == 0 && offset <= 0 {
			from = 0
		}
		return r.showFound(((from+offset)%count+count)%count + 1)
	}
}
