package learn

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// A problem is stated to a solver, and kept as plain checks of the values.
type problem struct {
	Solver
	sets   []Set
	checks []func(values []int) bool
}

func (p *problem) count(values []int) (count int) {
	if len(values) == len(p.sets) {
		if p.holds(values) {
			return 1
		}
		return 0
	}
	for set := p.sets[len(values)]; set != 0; set &= set - 1 {
		count += p.count(append(values, set.Lowest()))
	}
	return count
}

func (p *problem) holds(values []int) bool {
	return !slices.ContainsFunc(p.checks, func(check func([]int) bool) bool { return !check(values) })
}

func someVars(rng *rand.Rand, p *problem, fewest int) (vars []Var) {
	for _, v := range rng.Perm(len(p.sets))[:fewest+rng.IntN(len(p.sets)-fewest)] {
		vars = append(vars, Var(v))
	}
	return vars
}

func (p *problem) addClause(rng *rand.Rand) {
	var literals []Literal
	for _, v := range someVars(rng, p, 2) {
		literals = append(literals, Literal{v, Set(rng.Uint32() & rng.Uint32())})
	}
	p.Clause(literals...)
	p.checks = append(p.checks, func(values []int) bool {
		return slices.ContainsFunc(literals, func(l Literal) bool { return l.In>>values[l.Var]&1 != 0 })
	})
}

// addSum takes its total from a random choice. Terms that differ become peers.
func (p *problem) addSum(rng *rand.Rand) {
	var terms []Term
	total, group := 0, []Var(nil)
	for i, v := range someVars(rng, p, 2) {
		t := Term{Var: v, Weight: []int{1, 1, -1, 2, -10}[rng.IntN(5)]}
		if i > 0 && rng.IntN(2) == 0 {
			t = Term{v, terms[i-1].Weight, true}
		} else {
			group = nil
		}
		for _, other := range group {
			p.Peers(v, append(p.vars[v].peers, other))
			p.Peers(other, append(p.vars[other].peers, v))
			p.checks = append(p.checks, func(values []int) bool { return values[v] != values[other] })
		}
		group = append(group, v)
		terms = append(terms, t)
		total += t.Weight * (p.sets[v] & from(rng.IntN(p.sets[v].highest()+1))).Lowest()
	}
	p.Sum(Sum{terms, total})
	p.checks = append(p.checks, func(values []int) bool {
		left := total
		for _, t := range terms {
			left -= t.Weight * values[t.Var]
		}
		return left == 0
	})
}

// addOrder says by a narrowing that the first of some variables is at most each other one.
func (p *problem) addOrder(rng *rand.Rand) {
	vars := someVars(rng, p, 2)
	p.Narrowing(vars, func(sets []Set) bool {
		for i := range sets {
			sets[0] &= upTo(sets[i].highest())
			sets[i] &= from(sets[0].Lowest())
		}
		return !slices.Contains(sets, 0)
	})
	p.checks = append(p.checks, func(values []int) bool {
		return !slices.ContainsFunc(vars, func(v Var) bool { return values[v] < values[vars[0]] })
	})
}

func TestAllSolutionsAreThoseOfBruteForce(t *testing.T) {
	rounds, all := 1500, 0
	if testing.Short() {
		rounds = 50
	}
	for round := range rounds {
		rng, p := rand.New(rand.NewPCG(1, uint64(round))), new(problem)
		for range 6 {
			var set Set
			for width := []int{6, Room}[round%2]; set.Len() < 5; {
				set |= 1 << rng.IntN(width)
			}
			p.sets = append(p.sets, set)
			p.Cell(set)
		}
		for range 2 + rng.IntN(4) {
			[]func(*rand.Rand){p.addClause, p.addSum, p.addSum, p.addOrder}[rng.IntN(4)](rng)
		}
		found := map[[6]int]bool{}
		for !p.Done() {
			sets := p.Next(t.Context(), 3)
			if sets == nil {
				continue
			}
			var values [6]int
			for v, set := range sets {
				values[v] = set.Lowest()
			}
			if !p.holds(values[:]) || found[values] {
				t.Fatalf("round %d: %v is wrong, or comes twice", round, values)
			}
			found[values] = true
		}
		if want := p.count(make([]int, 0, 6)); len(found) != want {
			t.Fatalf("round %d: %d solutions, want %d", round, len(found), want)
		}
		all += len(found)
	}
	if all == 0 {
		t.Error("no problem had a solution")
	}
}

// pigeons is hard for clauses, so that some are forgotten on the way.
func pigeons(count, holes int) *Solver {
	s := new(Solver)
	var all []Var
	for range count {
		all = append(all, s.Cell(upTo(holes-1)))
	}
	for i, v := range all {
		s.Peers(v, slices.Concat(all[:i], all[i+1:]))
	}
	return s
}

func TestForgettingLosesNoProof(t *testing.T) {
	s := pigeons(9, 8)
	if sets := s.Next(t.Context(), math.MaxInt32); sets != nil {
		t.Fatalf("found %v", sets)
	}
	if !s.impossible || s.clauseLimit == firstClauseLimit {
		t.Errorf("impossible is %v after %d contradictions", s.impossible, s.conflicts)
	}
}

func TestACancelledSearchEnds(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	s := pigeons(Room+1, Room)
	if sets := s.Next(ctx, math.MaxInt32); sets != nil {
		t.Fatalf("found %v", sets)
	}
	if s.impossible {
		t.Error("it claims a proof")
	}
}
