package generator

import "tvsudoku/engine"

// restrict leaves a cell only some digits, and places every naked single that
// follows. It reports false on a contradiction.
func (s *filler) restrict(open candidates, c engine.Cell, keep engine.DigitSet) bool {
	left := open[c] & keep
	switch {
	case left == open[c]:
		return true
	case left == 0:
		s.blame[c]++
		return false
	}
	open[c] = left
	s.houses = s.houses.Or(s.housesAt[c])
	for _, i := range s.at[c] {
		s.enqueue(i)
	}
	if left&(left-1) == 0 {
		for peer := range s.shape.Peers(c) {
			if open[peer]&left != 0 && !s.restrict(open, peer, ^left) {
				return false
			}
		}
	}
	return true
}

func (s *filler) enqueue(i int) {
	if !s.queued[i] {
		s.queued[i] = true
		s.queue = append(s.queue, i)
	}
}

// settle follows up every change, and reports false on a contradiction.
func (s *filler) settle(open candidates) bool {
	for ok := true; ; {
		var cells []engine.Cell
		switch {
		case !s.houses.Empty():
			first, rest := s.houses.First()
			cells = s.houseCells[first]
			s.houses = rest
			ok = s.placeHiddenSingles(open, cells)
		case len(s.queue) > 0:
			i := s.queue[len(s.queue)-1]
			s.queue = s.queue[:len(s.queue)-1]
			s.queued[i] = false
			cells = s.all[i].Cells
			ok = s.narrow(open, s.all[i])
		default:
			return true
		}
		if !ok {
			for _, c := range cells {
				s.blame[c]++
			}
			return false
		}
	}
}

func (s *filler) placeHiddenSingles(open candidates, house []engine.Cell) bool {
	var once, twice, placed engine.DigitSet
	for _, c := range house {
		twice |= once & open[c]
		once |= open[c]
		if open[c]&(open[c]-1) == 0 {
			placed |= open[c]
		}
	}
	singles := once &^ twice &^ placed
	for i := 0; singles != 0 && i < len(house); i++ {
		hidden := open[house[i]] & singles
		if hidden == 0 {
			continue
		}
		if hidden.Len() > 1 || !s.restrict(open, house[i], hidden) {
			return false
		}
	}
	return once.Len() == s.shape.Size()
}

func (s *filler) narrow(open candidates, constraint *engine.Constraint) bool {
	s.scratch = s.scratch[:0]
	for _, c := range constraint.Cells {
		s.scratch = append(s.scratch, open[c])
	}
	constraint.Narrow(s.scratch)
	for i, c := range constraint.Cells {
		if !s.restrict(open, c, s.scratch[i]) {
			return false
		}
	}
	return true
}
