package logic

import (
	"cmp"
	"context"
	"slices"

	"tvsudoku/engine"
)

// A rung is a strength of forcing chains.
type rung struct {
	technique Technique // of none, if it is named after its cases
	lowest    Rating
	reach     reach
	denials   bool    // it also supposes that a candidate is false
	cases     bool    // it also looks for what all cases of a cell or a house agree on
	patterns  bool    // a supposition may go on by the simplest patterns, and by the rules
	inner     []*rung // or by chains of its own
}

var (
	plainChains    = &rung{technique: ForcingChain, lowest: 70, reach: fixedLinks}
	multipleChains = &rung{lowest: 80, reach: fixedLinks, cases: true}
	dynamicChains  = &rung{technique: ForcingChain, lowest: 85, reach: everySingle}
)

// ladder has Sudoku Explainer's rungs. One is tried only if all below it have failed.
var ladder = []*rung{
	{technique: Nishio, lowest: 75, reach: oneDigit, denials: true},
	multipleChains,
	{technique: ForcingChain, lowest: 85, reach: everySingle, denials: true, cases: true},
	{technique: ForcingChain, lowest: 90, reach: everySingle, denials: true, cases: true, patterns: true},
	nesting(95, plainChains),
	nesting(100, plainChains, multipleChains),
	nesting(105, plainChains, dynamicChains),
}

func nesting(lowest Rating, inner ...*rung) *rung {
	return &rung{technique: NestedChain, lowest: lowest, reach: everySingle, cases: true, patterns: true, inner: inner}
}

// workLimit bounds the lines that one rung follows for one step. It is some seconds' worth.
const workLimit = 200_000_000

// An argument proves a literal: by one branch that breaks down, or by one for each case.
type argument struct {
	conclusion literal
	rung       *rung
	branches   []branch
	house      *house // whose places for a digit are the cases
	weight     int
}

func (a argument) rating() Rating { return a.rung.lowest + lengthRating(a.weight-2) }

// forcingChains makes a family of a rung that is too quick to need cancelling.
func forcingChains(r *rung) func(*board) {
	return func(b *board) {
		for _, a := range newProver(context.Background(), b).argue(r) {
			if a.rating() < b.bound {
				b.found(b.stepOf(a))
			}
		}
	}
}

// shortestChain returns the best step that a rung has, if any.
func (b *board) shortestChain(ctx context.Context, r *rung) (Step, bool) {
	if r.patterns && b.unsolved == b.triedAt {
		return Step{}, false // it has just failed, at great cost, in nearly this position
	}
	arguments := newProver(ctx, b).argue(r)
	if len(arguments) == 0 {
		return Step{}, false
	}
	s := b.stepOf(arguments[0])
	if r.patterns {
		return s, true // a pattern hardly ever gets this far
	}
	return b.standIn(s), true
}

// argue returns what a rung proves just now, the shortest arguments first.
func (p *prover) argue(r *rung) (arguments []argument) {
	before := p.save()
	var outcomes outcomes
	if r.cases {
		outcomes = newOutcomes(len(p.at))
	}
	// Whatever a harmless supposition forces is harmless too.
	harmless := make([]engine.DigitSet, len(before.cells))
	for _, supposition := range p.suppositions(r) {
		if !r.cases && supposition.holds() && harmless[supposition.cell()]&supposition.bit() != 0 {
			continue
		}
		p.suppose(supposition, r)
		if r.cases {
			outcomes.record(p.lines[before.length:])
		}
		if p.broken {
			arguments = append(arguments, p.refutation(r, before.length))
		}
		for _, l := range p.lines[before.length:] {
			if l.holds() && !p.broken {
				harmless[l.cell()] |= l.bit()
			}
		}
		p.restore(before)
	}
	if r.cases {
		arguments = append(arguments, p.byCases(r, outcomes)...)
	}
	slices.SortStableFunc(arguments, func(a, b argument) int { return cmp.Compare(a.weight, b.weight) })
	return arguments
}

func (p *prover) suppositions(r *rung) []literal {
	list := make([]literal, 0, 4*len(p.state.cells))
	for c, cell := range p.state.cells {
		if cell.held != 0 {
			continue
		}
		for d := range cell.open.All() {
			candidate := Candidate{engine.Cell(c), d}
			list = append(list, affirmation(candidate))
			if r.denials {
				list = append(list, denial(candidate))
			}
		}
	}
	return list
}

// suppose follows a literal as far as a rung goes, always by the simplest means that gets on.
func (p *prover) suppose(l literal, r *rung) {
	p.add(line{literal: l, reason: supposed})
	isStuck := func() bool { return p.length == len(p.lines) }
	for !isStuck() && !p.broken {
		p.follow(r.reach)
		if p.broken || !r.patterns || p.work < 0 || p.ctx.Err() != nil {
			return
		}
		p.addPatterns()
		for _, inner := range r.inner {
			if isStuck() {
				p.addArguments(inner)
			}
		}
	}
}

// refutation is the argument against the supposition at a line, which has broken down.
func (p *prover) refutation(r *rung, first int) argument {
	clash := p.lines[len(p.lines)-1].literal
	whole := p.trace(first, clash, clash.opposite())
	a := argument{conclusion: p.lines[first].opposite(), rung: r, branches: []branch{whole}, weight: whole.weight}
	// Sudoku Explainer counts the lines that both sides of the contradiction need twice.
	a.weight += len(p.trace(first, clash).lines) + len(p.trace(first, clash.opposite()).lines) - len(whole.lines)
	return a
}

// trialRating lies just above the hardest classic puzzle known.
const trialRating = 120

// trial rules out a candidate of the tightest cell, on the solver's word alone.
func (b *board) trial(solution engine.Grid) Step {
	b.triedAt = b.unsolved
	for count := 2; ; count++ {
		if cells := b.withCount(count); !cells.empty() {
			c := cells.first()
			wrong := Candidate{c, b.open[c].Without(solution[c]).Lowest()}
			return Step{Technique: Trial, Rating: trialRating, Cells: []engine.Cell{c}, Remove: []Candidate{wrong}}
		}
	}
}
