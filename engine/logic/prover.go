package logic

import (
	"context"
	"slices"

	"tvsudoku/engine"
)

// A literal says of one candidate that it is true, or that it is false.
type literal int16

func denial(c Candidate) literal      { return literal(c.Cell)<<5 | literal(c.Digit-1)<<1 }
func affirmation(c Candidate) literal { return denial(c) | 1 }

func (l literal) holds() bool          { return l&1 != 0 }
func (l literal) opposite() literal    { return l ^ 1 }
func (l literal) cell() engine.Cell    { return engine.Cell(l >> 5) }
func (l literal) digit() engine.Digit  { return engine.Digit(l>>1&15 + 1) }
func (l literal) bit() engine.DigitSet { return 1 << (l >> 1 & 15) }
func (l literal) candidate() Candidate { return Candidate{l.cell(), l.digit()} }

// A line is a compact Inference, for the search.
type line struct {
	literal
	reason reason
	cause  literal // of an exclusion
	house  int16   // of a last place
	lemma  *lemma
}

// A reason is a compact Ground.
type reason uint8

const (
	supposed reason = iota
	excluded
	lastNumber
	lastPlace
	byLemma
)

// A reach says which singles a chain follows.
type reach uint8

const (
	fixedLinks  reach = iota // those of cells and houses that had two candidates to begin with
	oneDigit                 // all that arise, but of the supposed digit only
	everySingle              // all that arise
)

// A cellState is what has been derived about a cell.
type cellState struct {
	held, denied engine.DigitSet
	open         engine.DigitSet // the candidates, less those denials that have been followed
}

// A state is all that a supposition changes.
type state struct {
	cells       []cellState
	placeCounts [][16]uint8 // by house and digit
	length      int         // how many lines have been followed
}

// A prover draws the consequences of suppositions, which may lie within one another.
type prover struct {
	*board
	state
	ctx           context.Context
	neighbors     [][]engine.Cell // by cell: its unsolved peers
	lines         []line
	at            []int16 // by literal: its line, if it is known
	broken        bool    // the last line contradicts an earlier one
	work          int     // how many lines it may still follow
	supposedBoard board   // for finding patterns under a supposition
	visited       []bool  // by line
}

func newProver(ctx context.Context, b *board) *prover {
	p := &prover{board: b, ctx: ctx, work: workLimit, at: make([]int16, len(b.open)<<5)}
	p.placeCounts = make([][16]uint8, len(b.houses))
	for c, open := range b.open {
		p.state.cells = append(p.state.cells, cellState{open: open})
		p.neighbors = append(p.neighbors, b.peers[c].and(b.unsolved).list())
		for d := range open.All() {
			for _, h := range b.housesOf[c] {
				p.placeCounts[h][d-1]++
			}
		}
	}
	return p
}

func (p *prover) save() state {
	return state{slices.Clone(p.state.cells), slices.Clone(p.placeCounts), p.length}
}

func (p *prover) restore(saved state) {
	copy(p.state.cells, saved.cells)
	copy(p.placeCounts, saved.placeCounts)
	p.length = saved.length
	p.lines = p.lines[:saved.length]
	p.broken = false
}

// add appends a line, unless it says nothing new.
func (p *prover) add(l line) {
	cell, bit := &p.state.cells[l.cell()], l.bit()
	same, opposite := &cell.denied, cell.held
	if l.holds() {
		same, opposite = &cell.held, cell.denied
	}
	if *same&bit != 0 || p.broken {
		return
	}
	*same |= bit
	p.broken = opposite&bit != 0
	p.at[l.literal] = int16(len(p.lines))
	p.lines = append(p.lines, l)
}

// follow draws all consequences, the nearest first, which keeps proofs short.
func (p *prover) follow(r reach) {
	for ; p.length < len(p.lines) && !p.broken; p.length++ {
		l := p.lines[p.length].literal
		if l.holds() {
			p.excludeConflicts(l, r)
		} else {
			p.findSingles(l, r)
		}
		p.work--
	}
}

func (p *prover) excludeConflicts(cause literal, r reach) {
	c, d, bit := cause.cell(), cause.digit(), cause.bit()
	cells := p.state.cells
	if r != oneDigit {
		for other := range (cells[c].open &^ bit).All() {
			p.add(line{literal: denial(Candidate{c, other}), reason: excluded, cause: cause})
		}
	}
	for _, peer := range p.neighbors[c] {
		if cells[peer].open&^cells[peer].denied&bit != 0 {
			p.add(line{literal: denial(Candidate{peer, d}), reason: excluded, cause: cause})
		}
	}
}

func (p *prover) findSingles(denied literal, r reach) {
	c, d, bit := denied.cell(), denied.digit(), denied.bit()
	cells := p.state.cells
	left := cells[c].open &^ bit
	if r != fixedLinks {
		cells[c].open = left
	}
	if r != oneDigit && left.Len() == 1 {
		p.add(line{literal: affirmation(Candidate{c, left.Lowest()}), reason: lastNumber})
	}
	for _, h := range p.housesOf[c] {
		places := p.placeCounts[h][d-1] - 1
		if r != fixedLinks {
			p.placeCounts[h][d-1] = places
		}
		if places != 1 {
			continue
		}
		for _, other := range p.houses[h].Cells {
			if other != c && cells[other].open&bit != 0 {
				p.add(line{literal: affirmation(Candidate{other, d}), reason: lastPlace, house: int16(h)})
				break
			}
		}
	}
}

// premises appends what a line rests on.
func (b *board) premises(list []literal, l line) []literal {
	switch l.reason {
	case excluded:
		list = append(list, l.cause)
	case lastNumber:
		for d := range (b.open[l.cell()] &^ l.bit()).All() {
			list = append(list, denial(Candidate{l.cell(), d}))
		}
	case lastPlace:
		for _, c := range b.houses[l.house].Cells {
			if c != l.cell() && b.open[c]&l.bit() != 0 {
				list = append(list, denial(Candidate{c, l.digit()}))
			}
		}
	case byLemma:
		list = append(list, l.lemma.given...)
	}
	return list
}

// A branch is a supposition and those later lines that some conclusions need.
type branch struct {
	lines  []line
	given  []literal // what they need of the suppositions around it
	weight int       // the count of lines, with those of the lemmas
}

// trace returns the branch that begins at a line and leads to some literals.
func (p *prover) trace(first int, ends ...literal) (b branch) {
	p.visited = append(p.visited[:0], make([]bool, len(p.lines))...)
	p.visited[first] = true
	var buffer [32]literal
	for _, end := range ends {
		p.visited[p.at[end]] = true
	}
	for i, l := range slices.Backward(p.lines) {
		switch {
		case !p.visited[i]:
		case i < first:
			b.given = append(b.given, l.literal)
		default:
			b.lines = append(b.lines, l)
			b.weight++
			if l.lemma != nil {
				b.weight += l.lemma.weight
			}
			for _, premise := range p.premises(buffer[:0], l) {
				p.visited[p.at[premise]] = true
			}
		}
	}
	slices.Reverse(b.lines)
	return b
}
