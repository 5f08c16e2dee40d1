package classic

// An alternativeFinder tells whether one unit is still needed after each of many swaps. A second solution found for
// one swap mostly settles several others.
type alternativeFinder struct {
	boards [2]board
	open   int
	known  [32]Grid
	found  int
}

func (r *alternativeFinder) begin(p puzzle, unit int) {
	p.drop(unit)
	r.open, r.found = 0, 0
	for i := range p.alternatives(&r.boards) {
		if r.boards[i].settle() {
			r.boards[r.open] = r.boards[i]
			r.open++
		}
	}
}

func (r *alternativeFinder) remains(s *search, added unit, solution *Grid) bool {
	for i := range r.found {
		if added.in(&r.known[i]) == added.in(solution) {
			return true
		}
	}
	for _, b := range r.boards[:r.open] {
		if !b.try(added.cell, solution[added.cell]) || !b.try(added.twin, solution[added.twin]) {
			continue
		}
		count := s.run(&b, 1, r.known[r.found:])
		if count > 0 {
			r.found = min(r.found+1, len(r.known))
			return true
		}
	}
	return false
}
