package classic

import (
	"math/bits"

	"tvsudoku/engine/digit"
)

// A board is a position of the search. Digits count from 0 here.
type board struct {
	planes   [digits]plane
	unsolved [3]band
	pairs    [3]band // after settle: the cells with exactly two candidates
}

// A plane is where one digit stands and may stand.
type plane struct {
	// open has the candidates. Cells that were solved since the plane was last
	// narrowed are still in it, which is how we know that it needs another look.
	open [3]band
	own  [3]band
}

var emptyBoard = func() (b board) {
	b.unsolved = [3]band{wholeBand, wholeBand, wholeBand}
	for d := range b.planes {
		b.planes[d].open = b.unsolved
	}
	return b
}()

// load sets up the givens, of which no two may clash.
func (b *board) load(givens *Grid) {
	*b = emptyBoard
	var filled [Cells + 1]uint8
	n := 0
	for c, d := range givens { // without a branch, which could not be predicted
		filled[n] = uint8(c)
		n += int(d+15) >> 4
	}
	for _, c := range filled[:n] {
		b.give(c, givens[c])
	}
}

// give puts a digit from 1 to 9 in a cell.
func (b *board) give(cell uint8, d digit.Digit) {
	p := &places[cell]
	b.put(&b.planes[d-1], p.band, p.bit, p.peers)
}

// try gives a digit if the cell can still take it.
func (b *board) try(cell uint8, d digit.Digit) bool {
	if b.room(&b.planes[d-1], places[cell].band)&places[cell].bit == 0 {
		return false
	}
	b.give(cell, d)
	return true
}

// forbid rules out a digit from 1 to 9 in a cell.
func (b *board) forbid(cell uint8, d digit.Digit) {
	b.planes[d-1].open[places[cell].band] &^= places[cell].bit
}

func (b *board) put(p *plane, in uint8, cell, peers band) {
	p.own[in] |= cell
	p.open[in] &^= peers
	b.unsolved[in] &^= cell
}

func (b *board) solved() bool { return b.unsolved[0]|b.unsolved[1]|b.unsolved[2] == 0 }

// settle places all singles and applies all locked candidates. It reports false
// on a contradiction.
func (b *board) settle() bool {
	for {
		if !b.narrow() {
			return false
		}
		if placed, ok := b.placeNakedSingles(); !placed || !ok {
			return ok
		}
	}
}

// narrow works on each digit by itself, until no more cells get solved.
func (b *board) narrow() bool {
	for {
		stale := b.stalePlanes()
		if stale == 0 {
			return true
		}
		for ; stale != 0; stale &= stale - 1 {
			p := &b.planes[lowest(stale)]
			top, middle, bottom := b.room(p, 0), b.room(p, 1), b.room(p, 2)
			c0, c1, c2 := columnsOf(top), columnsOf(middle), columnsOf(bottom)
			top, middle, bottom = top&columnsLeft(c1, c2), middle&columnsLeft(c0, c2), bottom&columnsLeft(c0, c1)
			top &= usable[triadsOf(top)]
			if top == 0 {
				return false
			}
			b.confine(p, 0, top)
			middle &= usable[triadsOf(middle)]
			if middle == 0 {
				return false
			}
			b.confine(p, 1, middle)
			bottom &= usable[triadsOf(bottom)]
			if bottom == 0 {
				return false
			}
			b.confine(p, 2, bottom)
		}
	}
}

// room returns where a digit stands or may stand in a band.
func (b *board) room(p *plane, in uint8) band { return p.open[in]&b.unsolved[in] | p.own[in] }

// confine limits a digit to some cells, and solves those that are alone in their row.
func (b *board) confine(p *plane, in uint8, cells band) {
	own := aloneInRow(cells)
	p.open[in] = cells & b.unsolved[in]
	p.own[in] = own
	b.unsolved[in] &^= own
}

func (b *board) placeNakedSingles() (placed, ok bool) {
	var t tally
	b.tally(&t)
	for in := range uint8(3) {
		once, twice, thrice := t.once[in], t.twice[in], t.thrice[in]
		if b.unsolved[in]&^once != 0 {
			return false, false
		}
		b.pairs[in] = twice &^ thrice
		for singles := once &^ twice; singles != 0; singles &= singles - 1 {
			cell := singles & -singles
			digits := b.candidates(in, cell)
			if digits == 0 { // another single has just taken it
				return false, false
			}
			b.put(&b.planes[lowest(digits)], in, cell, peersAt[lowest(cell)])
			placed = true
		}
	}
	return placed, true
}

// candidates returns a bit for each digit that a cell can take.
func (b *board) candidates(in uint8, cell band) uint32 {
	p := &b.planes
	all := p[0].open[in]&cell |
		bits.RotateLeft32(p[1].open[in]&cell, 1) |
		bits.RotateLeft32(p[2].open[in]&cell, 2) |
		bits.RotateLeft32(p[3].open[in]&cell, 3) |
		bits.RotateLeft32(p[4].open[in]&cell, 4) |
		bits.RotateLeft32(p[5].open[in]&cell, 5) |
		bits.RotateLeft32(p[6].open[in]&cell, 6) |
		bits.RotateLeft32(p[7].open[in]&cell, 7) |
		bits.RotateLeft32(p[8].open[in]&cell, 8)
	return bits.RotateLeft32(all, -lowest(cell))
}

// grid writes out a solved board.
func (b *board) grid(g *Grid) {
	for d := range b.planes {
		for in, own := range b.planes[d].own {
			rows := (*[27]digit.Digit)(g[27*in:])
			rows[cellAt[lowest(own)]] = digit.Digit(d + 1)
			own &= own - 1
			rows[cellAt[lowest(own)]] = digit.Digit(d + 1)
			rows[cellAt[lowest(own&(own-1))]] = digit.Digit(d + 1)
		}
	}
}
