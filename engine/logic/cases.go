package logic

import (
	"math/bits"
	"slices"

	"tvsudoku/engine"
)

// A bitSet holds small numbers, such as literals.
type bitSet []uint64

func newBitSet(size int) bitSet { return make(bitSet, (size+63)/64) }

func (s bitSet) add(i int)      { s[i/64] |= 1 << (i % 64) }
func (s bitSet) has(i int) bool { return s[i/64]>>(i%64)&1 != 0 }

// outcomes has, for each supposition, the literals that it leads to.
type outcomes []bitSet

func newOutcomes(literals int) outcomes { return make(outcomes, literals) }

// record takes the lines from a supposition on.
func (o outcomes) record(lines []line) {
	reached := newBitSet(len(o))
	for _, l := range lines {
		reached.add(int(l.literal))
	}
	o[lines[0].literal] = reached
}

// common returns what all of some suppositions lead to.
func (o outcomes) common(cases []literal) (shared []literal) {
	if len(cases) < 2 || slices.ContainsFunc(cases, func(l literal) bool { return o[l] == nil }) {
		return nil
	}
	for i, word := range o[cases[0]] {
		for _, other := range cases[1:] {
			word &= o[other][i]
		}
		for ; word != 0; word &= word - 1 {
			shared = append(shared, literal(64*i+bits.TrailingZeros64(word)))
		}
	}
	return shared
}

// A caseSplit is cases of which one must hold, and the literals that they all lead to.
type caseSplit struct {
	cases, shared []literal
	house         *house
}

// caseSplits returns the splits whose cases lead to a common literal. It tries each candidate with its denial, each
// cell's candidates, and each digit's places in a house.
func (p *prover) caseSplits(o outcomes) (all []caseSplit) {
	var cases []literal
	consider := func(h *house) {
		if shared := o.common(cases); shared != nil {
			all = append(all, caseSplit{slices.Clone(cases), shared, h})
		}
		cases = cases[:0]
	}
	for c, cell := range p.state.cells {
		for d := range cell.open.All() {
			cases = append(cases, affirmation(Candidate{engine.Cell(c), d}))
		}
		consider(nil)
		for d := range cell.open.All() {
			l := affirmation(Candidate{engine.Cell(c), d})
			cases = append(cases, l, l.opposite())
			consider(nil)
		}
	}
	for _, h := range p.houses {
		for d := range p.digits.All() {
			for _, c := range h.Cells {
				if p.state.cells[c].open.Has(d) {
					cases = append(cases, affirmation(Candidate{c, d}))
				}
			}
			consider(h)
		}
	}
	return all
}

// byCases returns the arguments by case splits. It follows their cases again, since keeping the lines of every
// supposition would cost more.
func (p *prover) byCases(kind *forcingKind, o outcomes) (arguments []argument) {
	splits := p.caseSplits(o)
	wanted := map[literal][]literal{}
	for _, split := range splits {
		for _, c := range split.cases {
			wanted[c] = append(wanted[c], split.shared...)
		}
	}
	type way struct{ from, to literal }
	branches, before := map[way]branch{}, p.save()
	for _, split := range splits {
		for _, c := range split.cases {
			if wanted[c] == nil {
				continue
			}
			p.suppose(c, kind)
			for _, end := range wanted[c] {
				if p.knows(end) && branches[way{c, end}].lines == nil {
					branches[way{c, end}] = p.trace(before.length, end)
				}
			}
			p.restore(before)
			delete(wanted, c)
		}
		for _, end := range split.shared {
			a := argument{conclusion: end, kind: kind, house: split.house}
			for _, c := range split.cases {
				a.branches = append(a.branches, branches[way{c, end}])
				a.weight += branches[way{c, end}].weight
			}
			// A branch is missing if the work ran out before it was followed again.
			if !slices.ContainsFunc(a.branches, func(b branch) bool { return b.lines == nil }) {
				arguments = append(arguments, a)
			}
		}
	}
	return arguments
}

func (p *prover) knows(l literal) bool {
	cell := p.state.cells[l.cell()]
	if l.holds() {
		return cell.held&l.bit() != 0
	}
	return cell.denied&l.bit() != 0
}
