package logic

import (
	"slices"

	"tvsudoku/engine"
)

// A lemma is a step that holds under a supposition: a pattern, or else an argument.
type lemma struct {
	given   []literal
	pattern *Step
	argument
}

// What finding patterns costs, as a count of lines.
const (
	patternWork = 20 // for each cell
	ruleWork    = 5  // for each constraint, beyond narrowing it
)

// addPatterns adds what the simplest patterns and the rules strike out, once the singles are followed.
func (p *prover) addPatterns() {
	b := &p.supposedBoard
	for i := range b.constraints {
		b.countAtNarrowing[i] = p.countIn(&b.constraints[i]) // only those that the supposition touches matter
	}
	for c := range p.unsolved.all() {
		b.keep(c, p.state.cells[c].open)
	}
	b.narrowingWork = 0
	b.search(inChains, anyRating, p.addPattern)
	p.work -= patternWork*len(b.open) + ruleWork*len(b.constraints) + int(b.narrowingWork)
}

func (p *prover) addPattern(s Step) {
	if s.Remove == nil {
		return
	}
	found := &lemma{pattern: new(s), given: p.premisesOf(s)}
	for _, c := range s.Remove {
		p.add(line{literal: denial(c), reason: byLemma, lemma: found})
	}
}

// premisesOf returns the lines without which a pattern would not be there.
func (p *prover) premisesOf(s Step) []literal {
	switch s.Technique {
	case RuleStrike, SumLimits, HouseTotal:
		var given []literal
		for _, c := range s.Cells {
			if held := p.state.cells[c].held; held != 0 && p.state.cells[c].open == held {
				given = append(given, affirmation(Candidate{c, held.Lowest()}))
			} else {
				given = append(given, p.denials(only(c), p.digits)...)
			}
		}
		return given
	case Tridagon:
		return p.denials(setOf(s.Cells).minus(only(s.Remove[0].Cell)), p.digits&^s.Digits)
	case NakedPair:
		return p.denials(setOf(s.Cells), p.digits&^s.Digits)
	}
	return p.denials(p.cellsOf(s.Houses).minus(p.cellsOf(s.Covers)).minus(setOf(s.Cells)), s.Digits)
}

// denials returns those of some cells and digits that the prover has followed.
func (p *prover) denials(cells cellSet, digits engine.DigitSet) (list []literal) {
	for c := range cells.all() {
		for d := range (p.board.open[c] &^ p.state.cells[c].open & digits).All() {
			list = append(list, denial(Candidate{c, d}))
		}
	}
	return list
}

// addArguments adds what chains of their own prove under the supposition.
func (p *prover) addArguments(kind *forcingKind) {
	for _, a := range p.argue(kind, anyRating) {
		if p.knows(a.conclusion) || p.broken {
			continue
		}
		var given []literal
		for _, b := range a.branches {
			given = append(given, b.given...)
		}
		// The cases are all that is left only because the others are denied.
		first := a.branches[0].lines[0]
		if a.house != nil {
			given = append(given, p.denials(a.house.set, first.bit())...)
		} else if len(a.branches) > 1 {
			given = append(given, p.denials(only(first.cell()), p.digits)...)
		}
		slices.Sort(given)
		p.add(line{literal: a.conclusion, reason: byLemma, lemma: &lemma{given: slices.Compact(given), argument: a}})
	}
}
