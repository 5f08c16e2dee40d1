package engine

import (
	"slices"
	"strings"
	"sync"

	"tvsudoku/engine/phrase"
)

// A Constraint is what a rule says of one group of cells. The solver, the
// possible numbers and the hints know rules by these alone.
type Constraint struct {
	Rule
	// Implied is set if no single rule says it, but several together do.
	Implied bool

	shape  *Shape
	narrow func([]DigitSet)
	why    func(cells []string, r Rule) error
}

// Narrow takes the candidates of the constraint's cells, in their order, and
// strikes out those that it forbids. If it cannot be met, a set is left empty.
func (c *Constraint) Narrow(sets []DigitSet) { c.narrow(sets) }

// Why says, as a phrase, what the constraint demands.
func (c *Constraint) Why() error {
	var names []string
	for _, cell := range c.Cells {
		names = append(names, c.shape.Name(cell))
	}
	if c.why == nil {
		return phrase.New("%w (%s)", c.Kind.Says(), strings.Join(names, ", "))
	}
	return c.why(names, c.Rule)
}

// Allows returns, in the order of its cells, what the constraint leaves of all
// digits beside those placed in a grid. It appends to room.
func (c *Constraint) Allows(room []DigitSet, grid Grid) []DigitSet {
	for _, cell := range c.Cells {
		digits := grid[cell].set()
		if grid[cell] == Empty {
			digits = digitsUpTo(c.shape.size)
		}
		room = append(room, digits)
	}
	c.narrow(room[len(room)-len(c.Cells):])
	return room
}

// Constraints returns the stated ones, and then the implied. They are shared; do not change them.
func (s *Shape) Constraints() []*Constraint { return slices.Clone(s.implied().all) }

// constraints are a list, and its indexes by cell.
type constraints struct {
	all []*Constraint
	at  [][]int
}

func indexed(s *Shape, all []*Constraint) constraints {
	at := make([][]int, s.Area())
	for i, c := range all {
		for _, cell := range c.Cells {
			at[cell] = append(at[cell], i)
		}
	}
	return constraints{all, at}
}

// ruled returns a shape with the same regions, and these rules.
func (s *Shape) ruled(rules []Rule) *Shape {
	s = &Shape{
		layout: s.layout, region: s.region, boxed: s.boxed, rules: rules,
		houses: slices.Clip(s.houses), housesAt: slices.Clone(s.housesAt), peers: slices.Clone(s.peers),
	}
	groups := s.groups()
	for _, g := range groups {
		d := definitions[g.Kind]
		if d.house != nil {
			s.addNextHouse(*d.house, g.Cells)
		}
		if d.distinct || d.house != nil {
			s.makePeers(g.Cells)
		}
	}
	var stated []*Constraint
	for _, g := range groups {
		d, parts := definitions[g.Kind], []Rule{g}
		if d.narrow == nil {
			continue
		}
		if d.parts != nil {
			parts = d.parts(s, g)
		}
		for _, part := range parts {
			stated = append(stated, &Constraint{Rule: part, shape: s, narrow: d.narrow(s, part), why: d.why})
		}
	}
	s.stated = indexed(s, stated)
	s.implied = sync.OnceValue(s.imply)
	s.problem = sync.OnceValue(s.newProblem)
	return s
}

func (s *Shape) makePeers(cells []Cell) {
	for _, c := range cells {
		for _, other := range cells {
			if other != c && !s.arePeers(c, other) {
				s.peers[c] = append(slices.Clip(s.peers[c]), other)
			}
		}
	}
}

func (s *Shape) imply() constraints {
	all := slices.Clip(s.stated.all)
	for _, kind := range s.RuleKinds() {
		if implies := definitions[kind].implies; implies != nil {
			for _, c := range implies(s, slices.DeleteFunc(s.Rules(), func(r Rule) bool { return r.Kind != kind })) {
				c.Implied = true
				c.shape = s
				all = append(all, &c)
			}
		}
	}
	return indexed(s, all)
}

func (s *Shape) arePeers(a, b Cell) bool { return slices.Contains(s.peers[a], b) }

// allPeers reports whether no digit can stand twice among some cells.
func (s *Shape) allPeers(cells []Cell) bool {
	for i, c := range cells {
		if slices.ContainsFunc(cells[:i], func(other Cell) bool { return !s.arePeers(c, other) }) {
			return false
		}
	}
	return true
}
