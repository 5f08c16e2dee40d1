package engine

import (
	"slices"
	"strings"
	"sync"

	"tvsudoku/internal/phrase"
)

// A Constraint is what a rule says of one group of cells. The solver, the
// possible numbers and the hints know rules by these alone.
type Constraint struct {
	Rule
	// Implied is set if no single rule says it, but several together do.
	Implied bool

	shape  *Shape
	narrow func([]DigitSet)
	why    func(cells []string, r Rule) phrase.Text
}

// Narrow takes the candidates of the constraint's cells, in their order, and
// strikes out those that it forbids. If it cannot be met, a set is left empty.
func (c *Constraint) Narrow(sets []DigitSet) { c.narrow(sets) }

// Equations returns the sums that the constraint demands, if it is about sums.
func (c *Constraint) Equations() []Equation {
	if c.Kind.Equations == nil {
		return nil
	}
	return c.Kind.Equations(c.shape, c.Rule)
}

// Stretches returns the runs of cells of which one adds up to the value, if the constraint leaves that open.
func (c *Constraint) Stretches() []Stretch {
	if c.Kind.Stretches == nil {
		return nil
	}
	return c.Kind.Stretches(c.shape, c.Rule)
}

// Why says what the constraint demands.
func (c *Constraint) Why() phrase.Text {
	var names []string
	for _, cell := range c.Cells {
		names = append(names, c.shape.Name(cell))
	}
	if c.why == nil && c.Drawn { // its description speaks of our own sign
		return phrase.Textf("%v (%s)", c.Kind.Name, strings.Join(names, ", "))
	}
	if c.why == nil {
		return phrase.Textf("%v (%s)", c.Kind.Description, strings.Join(names, ", "))
	}
	return c.why(names, c.Rule)
}

// Allows returns, in the order of its cells, what the constraint leaves of all
// digits beside those placed in a grid. It appends to a buffer.
func (c *Constraint) Allows(buffer []DigitSet, grid Grid) []DigitSet {
	for _, cell := range c.Cells {
		digits := grid[cell].Set()
		if grid[cell] == Empty {
			digits = DigitsUpTo(c.shape.size)
		}
		buffer = append(buffer, digits)
	}
	c.narrow(buffer[len(buffer)-len(c.Cells):])
	return buffer
}

// Constraints returns those that the rules state, and then those that they imply. They are shared; do not change them.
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

// applyRules returns a shape with the same regions, and these rules.
func (s *Shape) applyRules(rules []Rule) *Shape {
	s = &Shape{
		layout: s.layout, region: s.region, usualRegion: s.usualRegion, rules: rules,
		houses: slices.Clip(s.houses), housesAt: slices.Clone(s.housesAt), peers: slices.Clone(s.peers),
	}
	groups := s.groups()
	for _, g := range groups {
		kind := g.Kind
		if kind.House != nil {
			s.addNextHouse(*kind.House, g.Cells)
		}
		if kind.Distinct && s.Free() {
			s.addFreeHouse(g.Cells)
		}
		if kind.Distinct || kind.House != nil {
			s.makePeers(g.Cells)
		}
	}
	var stated []*Constraint
	for _, g := range groups {
		kind, parts := g.Kind, []Rule{g}
		if kind.Narrow == nil {
			continue
		}
		if kind.Parts != nil {
			parts = kind.Parts(s, g)
		}
		for _, part := range parts {
			part.Drawn = g.Drawn
			stated = append(stated, &Constraint{Rule: part, shape: s, narrow: kind.Narrow(s, part), why: kind.Why})
		}
	}
	s.stated = indexed(s, stated)
	s.implied = sync.OnceValue(s.imply)
	s.problem = sync.OnceValue(s.newProblem)
	return s
}

func (s *Shape) imply() constraints {
	all := slices.Clip(s.stated.all)
	for _, kind := range s.RuleKinds() {
		if kind.Implies == nil {
			continue
		}
		for _, r := range kind.Implies(s, s.RulesOf(kind)) {
			narrow := kind.Narrow(s, r.Rule)
			all = append(all, &Constraint{Rule: r.Rule, Implied: true, shape: s, narrow: narrow, why: r.Why})
		}
	}
	return indexed(s, all)
}
