package engine

import (
	"fmt"
	"slices"
)

// A Grid holds a digit, or Empty, for each cell. It belongs to whoever
// receives it.
type Grid []Digit

// A Puzzle is a shape and its givens, no two of which clash. It may still have
// no solution, or several.
type Puzzle struct {
	shape  *Shape
	givens Grid
}

// NewPuzzle checks the givens against the shape. The error names the first
// cell that breaks a rule.
func NewPuzzle(shape *Shape, givens Grid) (Puzzle, error) {
	if len(givens) != shape.Area() {
		return Puzzle{}, fmt.Errorf("found %d cells, need %d", len(givens), shape.Area())
	}
	var buffer [64]DigitSet // keeps the usual shapes off the heap
	seen := append(buffer[:0], make([]DigitSet, len(shape.houses))...)
	for c, d := range givens {
		if d == Empty {
			continue
		}
		if int(d) > shape.size {
			return Puzzle{}, fmt.Errorf("%d in %s is above %d", d, shape.name(Cell(c)), shape.size)
		}
		for _, house := range shape.housesOf[c] {
			if seen[house].Has(d) {
				first := shape.houses[house][slices.IndexFunc(shape.houses[house], func(c Cell) bool { return givens[c] == d })]
				return Puzzle{}, fmt.Errorf("the given %d in %s clashes with the one in %s", d, shape.name(first), shape.name(Cell(c)))
			}
			seen[house] |= d.set()
		}
	}
	return Puzzle{shape, slices.Clone(givens)}, nil
}

// Shape returns the board that the puzzle is played on.
func (p Puzzle) Shape() *Shape { return p.shape }

// Givens returns the numbers that the puzzle starts with.
func (p Puzzle) Givens() Grid { return slices.Clone(p.givens) }

// IsGiven reports whether a cell's number is part of the puzzle.
func (p Puzzle) IsGiven(c Cell) bool { return p.givens[c] != Empty }

// GivensCount returns the number of givens.
func (p Puzzle) GivensCount() int {
	count := 0
	for _, d := range p.givens {
		if d != Empty {
			count++
		}
	}
	return count
}
