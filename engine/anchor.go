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

// An anchoring says how a kind's anchor follows from its cells.
type anchoring uint8

const (
	onFirstCell anchoring = iota
	onEdge                // halfway between two cells
	onCorner              // where four meet
	outside               // before a straight line of cells from rim to rim
)

// find returns an error if the cells do not lie as the anchoring needs.
func (a anchoring) find(s *Shape, cells []Cell) (Anchor, error) {
	if len(cells) == 0 {
		return Anchor{}, nil
	}
	switch a {
	case onEdge:
		first, second := s.middle(cells[0]), s.middle(cells[1])
		return Anchor{(first.Row + second.Row) / 2, (first.Column + second.Column) / 2}, nil
	case onCorner:
		return s.cornerOf(cells)
	case outside:
		return s.placeBefore(cells)
	}
	return s.middle(cells[0]), nil
}

// checkRoom refuses two clues on one corner or in one place outside, where neither could be read.
func (s *Shape) checkRoom(rules []Rule) error {
	taken := map[Anchor]bool{}
	for _, r := range rules {
		if a := definitions[r.Kind].anchor; a == onCorner || a == outside {
			anchor, _ := a.find(s, r.Cells) // the rule was checked
			if taken[anchor] {
				return phrase.New("two clues stand in one place, by %v", s.name(r.Cells[0]))
			}
			taken[anchor] = true
		}
	}
	return nil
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
	_, goesOn := s.Beside(cells[len(cells)-1], rows, columns)
	straight := max(rows, -rows, columns, -columns) == 1
	for i, c := range cells {
		straight = straight && c == s.At(first.Row+i*rows, first.Column+i*columns)
	}
	if inside || goesOn || !straight {
		return Anchor{}, phrase.New("the rule needs a straight line of cells from rim to rim")
	}
	return Anchor{2*(first.Row-rows) + 1, 2*(first.Column-columns) + 1}, nil
}
