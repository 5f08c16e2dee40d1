package logic

import (
	"cmp"
	"context"
	"slices"

	"tvsudoku/engine"
)

// A forcingKind says what a forcing chain may suppose, and by which means it goes on.
type forcingKind struct {
	technique Technique // empty if the step is named after its cases
	lowest    Rating
	reach     reach
	denials   bool           // it also supposes that a candidate is false
	cases     bool           // it also looks for what all cases of a cell or a house agree on
	patterns  bool           // a supposition may go on by the simplest patterns, and by the rules
	inner     []*forcingKind // or by chains of its own
}

var (
	plainChains    = &forcingKind{technique: ForcingChain, lowest: 70, reach: fixedLinks}
	multipleChains = &forcingKind{lowest: 80, reach: fixedLinks, cases: true}
	dynamicChains  = &forcingKind{technique: ForcingChain, lowest: 85, reach: everySingle}
)

// forcingKinds are Sudoku Explainer's, the weakest first. Each is tried only if all before it have failed.
var forcingKinds = []*forcingKind{
	{technique: Nishio, lowest: 75, reach: oneDigit, denials: true},
	multipleChains,
	{technique: ForcingChain, lowest: 85, reach: everySingle, denials: true, cases: true},
	{technique: ForcingChain, lowest: 90, reach: everySingle, denials: true, cases: true, patterns: true},
	nestedKind(95, plainChains),
	nestedKind(100, plainChains, multipleChains),
	nestedKind(105, plainChains, dynamicChains),
}

func nestedKind(lowest Rating, inner ...*forcingKind) *forcingKind {
	return &forcingKind{technique: NestedChain, lowest: lowest, reach: everySingle, cases: true, patterns: true, inner: inner}
}

// workLimit bounds the lines that one kind of chain follows for one step. That takes some seconds.
const workLimit = 200_000_000

// An argument proves a literal: by one branch that breaks down, or by one for each case.
type argument struct {
	conclusion literal
	kind       *forcingKind
	branches   []branch
	house      *house // whose places for a digit are the cases
	weight     int
}

func (a argument) rating() Rating { return a.kind.lowest + lengthRating(a.weight-2) }

// shortestChain returns the step with the shortest proof by a kind of chain, if there is any.
func (b *board) shortestChain(ctx context.Context, kind *forcingKind) (Step, bool) {
	if kind.patterns && b.unsolved == b.unsolvedAtTrial {
		return Step{}, false // it has just failed, at great cost, in nearly this position
	}
	arguments := newProver(ctx, b).argue(kind)
	if len(arguments) == 0 {
		return Step{}, false
	}
	s := b.stepOf(arguments[0])
	if kind.patterns {
		return s, true // a pattern hardly ever gets this far
	}
	return b.substitute(s), true
}

// argue returns what a kind of chain proves in the present state, the shortest arguments first.
func (p *prover) argue(kind *forcingKind) (arguments []argument) {
	before := p.save()
	var outcomes outcomes
	if kind.cases {
		outcomes = newOutcomes(len(p.at))
	}
	// Whatever a supposition forces without a contradiction leads to none either.
	consistent := make([]engine.DigitSet, len(before.cells))
	for _, supposition := range p.suppositions(kind) {
		if !kind.cases && supposition.holds() && consistent[supposition.cell()]&supposition.bit() != 0 {
			continue
		}
		p.suppose(supposition, kind)
		if kind.cases {
			outcomes.record(p.lines[before.length:])
		}
		if p.broken {
			arguments = append(arguments, p.refutation(kind, before.length))
		}
		for _, l := range p.lines[before.length:] {
			if l.holds() && !p.broken {
				consistent[l.cell()] |= l.bit()
			}
		}
		p.restore(before)
	}
	if kind.cases {
		arguments = append(arguments, p.byCases(kind, outcomes)...)
	}
	slices.SortStableFunc(arguments, func(a, b argument) int { return cmp.Compare(a.weight, b.weight) })
	return arguments
}

func (p *prover) suppositions(kind *forcingKind) []literal {
	list := make([]literal, 0, 4*len(p.state.cells))
	for c, cell := range p.state.cells {
		if cell.held != 0 {
			continue
		}
		for d := range cell.open.All() {
			candidate := Candidate{engine.Cell(c), d}
			list = append(list, affirmation(candidate))
			if kind.denials {
				list = append(list, denial(candidate))
			}
		}
	}
	return list
}

// suppose follows a literal as far as a kind of chain goes, always by the simplest means that adds a line.
func (p *prover) suppose(l literal, kind *forcingKind) {
	p.add(line{literal: l, reason: supposed})
	isStuck := func() bool { return p.length == len(p.lines) }
	for !isStuck() && !p.broken {
		p.follow(kind.reach)
		if p.broken || !kind.patterns || p.work < 0 || p.ctx.Err() != nil {
			return
		}
		p.addPatterns()
		for _, inner := range kind.inner {
			if isStuck() {
				p.addArguments(inner)
			}
		}
	}
}

// refutation is the argument against the supposition at a line, which has broken down.
func (p *prover) refutation(kind *forcingKind, first int) argument {
	clash := p.lines[len(p.lines)-1].literal
	whole := p.trace(first, clash, clash.opposite())
	a := argument{conclusion: p.lines[first].opposite(), kind: kind, branches: []branch{whole}, weight: whole.weight}
	// Sudoku Explainer counts the lines that both sides of the contradiction need twice.
	a.weight += len(p.trace(first, clash).lines) + len(p.trace(first, clash.opposite()).lines) - len(whole.lines)
	return a
}

// trialRating lies just above the hardest classic puzzle known.
const trialRating = 120

// trial removes a wrong candidate from a cell with the fewest, by looking at the solution.
func (b *board) trial(solution engine.Grid) Step {
	b.unsolvedAtTrial = b.unsolved
	for count := 2; ; count++ {
		if cells := b.withCount(count); !cells.empty() {
			c := cells.first()
			wrong := Candidate{c, b.open[c].Without(solution[c]).Lowest()}
			return Step{Technique: Trial, Rating: trialRating, Cells: []engine.Cell{c}, Remove: []Candidate{wrong}}
		}
	}
}
