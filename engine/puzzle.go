package engine

import (
	"slices"

	"tvsudoku/internal/phrase"
)

// A Grid holds a digit, or Empty, for each cell. One that a function returns is a copy, and may be changed.
type Grid []Digit

// Filled counts the cells that hold a digit.
func (g Grid) Filled() (count int) {
	for _, d := range g {
		if d != Empty {
			count++
		}
	}
	return count
}

// A Puzzle is a shape and its givens, which break no rule by themselves. It may still have
// no solution, or several.
type Puzzle struct {
	shape    *Shape
	givens   Grid
	solution Grid // the author's, or nil
}

// NewPuzzle checks the givens against the shape. The error names the first
// cell that breaks a rule.
func NewPuzzle(shape *Shape, givens Grid) (Puzzle, error) {
	if len(givens) != shape.Area() {
		return Puzzle{}, phrase.New("found %d cells, need %d", len(givens), shape.Area())
	}
	if shape.rules != nil || len(shape.grids) != 1 || !shape.fits(givens) {
		if err := shape.firstFault(givens); err != nil {
			return Puzzle{}, err
		}
	}
	return Puzzle{shape: shape, givens: slices.Clone(givens)}, nil
}

// fits reports whether no house has a digit twice, and false for a board of over 256 cells. Large files go through it, so it avoids branches.
func (s *Shape) fits(givens Grid) bool {
	var filled [256]uint8
	if len(givens) > len(filled) {
		return false
	}
	count := 0
	for c, d := range givens {
		filled[uint8(count)] = uint8(c)
		count += (int(d) + 255) >> 8 // 1 unless it is empty
	}
	var seen [32]uint64 // the houses of each digit
	var clashes uint64
	var highest Digit
	for _, c := range filled[:count] {
		d, houses := givens[c], s.housesAt[c].Low()
		clashes |= seen[d%32] & houses
		seen[d%32] |= houses
		highest = max(highest, d)
	}
	return clashes == 0 && int(highest) <= s.size
}

func (s *Shape) firstFault(givens Grid) error {
	for c := range s.Cells() {
		d := givens[c]
		if int(d) > s.size {
			return phrase.New("%d in %s is above %d", d, s.name(c), s.size)
		}
		for _, peer := range s.peers[c] {
			if d != Empty && givens[peer] == d {
				return phrase.New("the given %d in %s clashes with the one in %s", d, s.name(c), s.name(peer))
			}
		}
	}
	for _, c := range s.stated.all {
		if slices.Contains(c.Allows(nil, givens), 0) {
			return phrase.New("a rule cannot be met: %v", c.Why())
		}
	}
	return nil
}

// Shape returns the board that the puzzle is played on.
func (p Puzzle) Shape() *Shape { return p.shape }

// Givens returns the numbers that the puzzle starts with.
func (p Puzzle) Givens() Grid { return slices.Clone(p.givens) }

// Solution returns the one that the puzzle's author gave, or nil. It may obey rules that the shape lacks.
func (p Puzzle) Solution() Grid { return slices.Clone(p.solution) }

// WithSolution returns the puzzle with its author's solution. It reports false, and changes nothing,
// unless that has a digit for each cell and agrees with the givens.
func (p Puzzle) WithSolution(solution Grid) (_ Puzzle, ok bool) {
	fits := func(given, d Digit) bool {
		return d != Empty && int(d) <= p.shape.size && (given == Empty || given == d)
	}
	if solution == nil || !slices.EqualFunc(p.givens, solution, fits) {
		return p, false
	}
	p.solution = slices.Clone(solution)
	return p, true
}

// IsGiven reports whether a cell shows a given from the start. Under fog, the player may write over one.
func (p Puzzle) IsGiven(c Cell) bool { return p.givens[c] != Empty && !p.shape.StartsInFog(c) }

// GivensCount returns the number of givens.
func (p Puzzle) GivensCount() int { return p.givens.Filled() }
