package engine

import (
	"slices"

	"tvsudoku/engine/phrase"
)

// An Anchor is the point where a rule's sign sits. It counts in half cells from the
// board's top left corner: the middle of r1c1 is 1,1, the edge to r1c2 is 1,2, the corner
// that both share with row 2 is 2,2, and the place outside, left of row 1, is 1,-1.
type Anchor struct{ Row, Column int }

func (s *Shape) middle(c Cell) Anchor {
	row, column := s.Locate(c)
	return Anchor{2*row + 1, 2*column + 1}
}

func (s *Shape) halfway(a, b Cell) Anchor {
	first, second := s.middle(a), s.middle(b)
	return Anchor{(first.Row + second.Row) / 2, (first.Column + second.Column) / 2}
}

// An anchoring says how a kind's anchor follows from its cells.
type anchoring uint8

const (
	onFirstCell anchoring = iota
	onEdge                // halfway between two cells
	onCorner              // where four meet
	outside               // before a straight line of cells that starts at the rim
)

// find returns an error if the cells do not lie as the anchoring needs.
func (a anchoring) find(s *Shape, cells []Cell) (Anchor, error) {
	if len(cells) == 0 {
		return Anchor{}, nil
	}
	switch a {
	case onEdge:
		return s.halfway(cells[0], cells[1]), nil
	case onCorner:
		return s.cornerOf(cells)
	case outside:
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
		return Anchor{}, errNotAcross
	}
	return Anchor{2*(first.Row-rows) + 1, 2*(first.Column-columns) + 1}, nil
}

var errNotAcross = phrase.New("the rule needs a straight line of cells from rim to rim")

// needsRim is the check of an outside clue whose cells go on to the other side.
func needsRim(s *Shape, r Rule) error {
	first, second := s.places[r.Cells[0]], s.places[r.Cells[1]]
	if _, goesOn := s.Beside(r.Cells[len(r.Cells)-1], second.Row-first.Row, second.Column-first.Column); goesOn {
		return errNotAcross
	}
	return nil
}

func needsHouse(s *Shape, r Rule) error {
	first, last := s.places[r.Cells[0]], s.places[r.Cells[len(r.Cells)-1]]
	if len(r.Cells) != s.size || first.Row != last.Row && first.Column != last.Column {
		return phrase.New("the rule needs a whole row or column")
	}
	return nil
}
