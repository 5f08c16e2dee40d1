package engine

import (
	"slices"

	"tvsudoku/internal/phrase"
)

// An Anchor is the point where a rule's sign sits. It counts in half cells from the
// board's top left corner: the middle of r1c1 is 1,1, the edge to r1c2 is 1,2, the corner
// that both share with row 2 is 2,2, and the place outside, left of row 1, is 1,-1.
type Anchor struct{ Row, Column int }

func (s *Shape) middle(c Cell) Anchor {
	row, column := s.Locate(c)
	return Anchor{2*row + 1, 2*column + 1}
}

// Halfway returns the point between two cells.
func (s *Shape) Halfway(a, b Cell) Anchor {
	first, second := s.middle(a), s.middle(b)
	return Anchor{(first.Row + second.Row) / 2, (first.Column + second.Column) / 2}
}

// An Anchoring says how a kind's anchor follows from its cells.
type Anchoring uint8

// The anchorings.
const (
	OnFirstCell Anchoring = iota
	OnEdge                // halfway between two cells
	OnCorner              // where four meet
	Outside               // before a straight line of cells that starts at the rim
)

// find returns an error if the cells do not lie as the anchoring needs.
func (a Anchoring) find(s *Shape, cells []Cell) (Anchor, error) {
	if len(cells) == 0 {
		return Anchor{}, nil
	}
	switch a {
	case OnEdge:
		return s.Halfway(cells[0], cells[1]), nil
	case OnCorner:
		return s.cornerOf(cells)
	case Outside:
		return s.placeBefore(cells)
	}
	return s.middle(cells[0]), nil
}

func (s *Shape) cornerOf(cells []Cell) (Anchor, error) {
	row, column := s.Locate(slices.Min(cells))
	square := []Cell{s.At(row, column), s.At(row, column+1), s.At(row+1, column), s.At(row+1, column+1)}
	if !slices.Equal(slices.Sorted(slices.Values(cells)), square) {
		return Anchor{}, phrase.New("the rule needs four cells around one corner")
	}
	return Anchor{2*row + 2, 2*column + 2}, nil
}

func (s *Shape) placeBefore(cells []Cell) (Anchor, error) {
	first, second := s.places[cells[0]], s.places[cells[1]]
	rows, columns := second.Row-first.Row, second.Column-first.Column
	_, inside := s.Beside(cells[0], -rows, -columns)
	straight := max(rows, -rows, columns, -columns) == 1
	for i, c := range cells {
		straight = straight && c == s.At(first.Row+i*rows, first.Column+i*columns)
	}
	if inside || !straight {
		return Anchor{}, ErrNotAcross
	}
	return Anchor{2*(first.Row-rows) + 1, 2*(first.Column-columns) + 1}, nil
}

// ErrNotAcross refuses an outside clue whose cells are no line across the board.
var ErrNotAcross = phrase.New("the rule needs a straight line of cells from rim to rim")
