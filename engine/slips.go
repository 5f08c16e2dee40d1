package engine

import (
	"cmp"
	"context"
	"math"
	"slices"
)

// A Slip is a mistake in copying a puzzle that would explain why it has no solution.
type Slip struct {
	Kind   SlipKind
	Cell   Cell
	Other  Cell     // the cell that it was swapped with, or the last one that was shifted
	Fits   DigitSet // for a WrongNumber, the digits that leave exactly one solution
	Mended Grid     // the givens without the slip; nil for a WrongNumber, since only the original can tell

	odds float64
}

// A SlipKind is a way to go wrong.
type SlipKind uint8

const (
	WrongNumber SlipKind = iota
	Swapped              // with a neighbour, which may be empty
	MissedCell           // so the numbers from Cell on stand one cell too early
	ExtraCell            // so the numbers behind Cell stand one cell too late
)

// These estimate how likely each slip is, relative to mistaking one particular digit for another.
const (
	numberForEmptyOdds = 0.1
	swapInRowOdds      = 2
	swapInColumnOdds   = 0.3
	shiftOdds          = 3
	shiftInRowOdds     = 1 // the next row starts in the right place again

	severalSolutionsOdds = 0.01 // then there is a second slip, or the puzzle is not typed to its end
)

// Slips returns the few likeliest slips in givens that clash or have no solution: the likeliest first, and one to a cell.
// If the context ends, it returns those found so far, and the error.
func (s *Shape) Slips(ctx context.Context, givens Grid) ([]Slip, error) {
	search := slipSearch{ctx: ctx, shape: s, givens: givens, tried: map[string]bool{}}
	for _, try := range []func(Cell){search.tryNumbers, search.trySwaps, search.tryShifts} {
		for c := range s.Cells() {
			try(c)
		}
	}
	return likeliest(search.found), search.err
}

func likeliest(found []Slip) (slips []Slip) {
	const most, leastShare = 5, 0.03
	slices.SortStableFunc(found, func(a, b Slip) int { return cmp.Compare(b.odds, a.odds) })
	for _, slip := range found {
		named := slices.ContainsFunc(slips, func(s Slip) bool { return s.Cell == slip.Cell })
		if !named && len(slips) < most && slip.odds >= leastShare*found[0].odds {
			slips = append(slips, slip)
		}
	}
	return slips
}

type slipSearch struct {
	ctx    context.Context
	shape  *Shape
	givens Grid
	tried  map[string]bool
	found  []Slip
	err    error
}

// solutions counts them up to two. A grid that was tried before has none, so that no slip is found twice.
func (s *slipSearch) solutions(givens Grid) int {
	if s.err != nil || s.tried[string(givens)] {
		return 0
	}
	s.tried[string(givens)] = true
	puzzle, err := NewPuzzle(s.shape, givens)
	if err != nil {
		return 0
	}
	var room [2]Grid
	found, err := puzzle.solutions(s.ctx, room[:])
	if err != nil {
		s.err = err
		return 0
	}
	return len(found)
}

// printedOdds says how much givens with 0, 1 or more solutions look like a printed puzzle, which is often symmetric.
func printedOdds(givens Grid, solutions int) float64 {
	unpaired := 0.0
	for c, d := range givens {
		if d != Empty && givens[len(givens)-1-c] == Empty {
			unpaired++
		}
	}
	return [...]float64{0, 1, severalSolutionsOdds}[solutions] * (1 + 1000/math.Pow(30, unpaired))
}

func (s *slipSearch) tryNumbers(c Cell) {
	if s.givens[c] == Empty {
		return
	}
	trial := slices.Clone(s.givens)
	trial[c] = Empty
	without := s.solutions(trial)
	if without == 0 {
		return
	}
	slip := Slip{Kind: WrongNumber, Cell: c, odds: numberForEmptyOdds * printedOdds(trial, without)}
	for d := range DigitsUpTo(s.shape.size).Without(s.givens[c]).All() {
		trial[c] = d
		count := s.solutions(trial)
		slip.odds += printedOdds(trial, count)
		if count == 1 {
			slip.Fits = slip.Fits.With(d)
		}
	}
	s.found = append(s.found, slip)
}

func (s *slipSearch) try(slip Slip, odds float64) {
	slip.odds = odds * printedOdds(slip.Mended, s.solutions(slip.Mended))
	if slip.odds > 0 {
		s.found = append(s.found, slip)
	}
}

func (s *slipSearch) trySwaps(c Cell) {
	swap := func(other Cell, odds float64) {
		if s.givens[c] == Empty || !s.shape.contains(other) || s.givens[other] == s.givens[c] {
			return
		}
		mended := slices.Clone(s.givens)
		mended[c], mended[other] = mended[other], mended[c]
		s.try(Slip{Kind: Swapped, Cell: c, Other: other, Mended: mended}, odds)
	}
	swap(c-1, swapInRowOdds)
	swap(c+1, swapInRowOdds)
	for _, other := range s.shape.Neighbours(c) {
		swap(other, swapInColumnOdds) // those in the row are tried already
	}
}

func (s *slipSearch) tryShifts(c Cell) {
	last, rowEnd := Cell(len(s.givens)-1), c
	for rowEnd < last && s.shape.Place(rowEnd+1).Row == s.shape.Place(c).Row {
		rowEnd++
	}
	shift := func(end Cell, odds float64) {
		here := s.givens[c]
		if here != Empty && s.givens[end] == Empty {
			s.try(Slip{Kind: MissedCell, Cell: c, Other: end, Mended: InsertCell(s.givens, c, end)}, odds)
		}
		lastOfGap := here == Empty && c < end && s.givens[c+1] != Empty
		typedTwice := here != Empty && c > 0 && s.givens[c-1] == here
		if lastOfGap || typedTwice {
			s.try(Slip{Kind: ExtraCell, Cell: c, Other: end, Mended: DeleteCell(s.givens, c, end)}, odds)
		}
	}
	shift(last, shiftOdds)
	shift(rowEnd, shiftInRowOdds)
}

// InsertCell returns a copy of some cells with an empty one inserted. The later ones move on as far as end, which is lost.
func InsertCell[T any](cells []T, at, end Cell) []T {
	return slices.Concat(cells[:at], make([]T, 1), cells[at:end], cells[end+1:])
}

// DeleteCell returns a copy of some cells without one of them. The later ones move up as far as end, which becomes empty.
func DeleteCell[T any](cells []T, at, end Cell) []T {
	return slices.Concat(cells[:at], cells[at+1:end+1], make([]T, 1), cells[end+1:])
}
