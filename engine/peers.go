package engine

import (
	"iter"
	"slices"
)

// Peers yields the cells that cannot hold the same digit as a cell.
func (s *Shape) Peers(c Cell) iter.Seq[Cell] { return slices.Values(s.peers[c]) }

// ArePeers reports whether two cells cannot hold the same digit.
func (s *Shape) ArePeers(a, b Cell) bool { return slices.Contains(s.peers[a], b) }

// AllPeers reports whether no digit can stand twice among some cells.
func (s *Shape) AllPeers(cells []Cell) bool {
	for i, c := range cells {
		if slices.ContainsFunc(cells[:i], func(other Cell) bool { return !s.ArePeers(c, other) }) {
			return false
		}
	}
	return true
}

func (s *Shape) makePeers(cells []Cell) {
	for _, c := range cells {
		for _, other := range cells {
			if other != c && !s.ArePeers(c, other) {
				s.peers[c] = append(slices.Clip(s.peers[c]), other)
			}
		}
	}
}

// KeptApartBy returns the rules that forbid two cells the same digit, each with the group of cells that has both. It
// returns none if a house does that.
func (s *Shape) KeptApartBy(a, b Cell) []Rule {
	if s.housesAt[a].Meets(s.housesAt[b]) || !s.ArePeers(a, b) {
		return nil
	}
	return slices.DeleteFunc(s.groups(), func(g Rule) bool {
		return !g.Kind.Distinct || !slices.Contains(g.Cells, a) || !slices.Contains(g.Cells, b)
	})
}
