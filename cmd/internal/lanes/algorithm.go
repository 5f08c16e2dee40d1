package main

// A triad is the three cells that a row and a box share. Its row counts within the band. As an offset,
// each of the three wraps round.
type triad struct{ band, stack, row int }

// A board has a lane for each triad, and in it a bit for each candidate. A triad's cells are dealt out to
// the three vectors by row plus column. So the cells of an upright triad lie in different vectors too.
type board [3]vector

// A position in memory is a board, and then the digits that were open in each triad at the last pass.
const openSlot = 3

const anyDigit = 0x1ff

// The offsets of the other two triads in a row, in a box and in a column.
var (
	inRow    = triad{stack: 1}
	inBox    = triad{row: 1}
	inColumn = triad{band: 1}
)

// pass applies singles and locked candidates once. The kernel repeats it until no triad has lost an open digit.
// Only the rows look for singles: locked candidates carry them into the columns, for fewer instructions.
func (k *kernel) pass() {
	cells := k.loadBoard()
	singles := cells.each(func(_ int, cell vector) vector { return cell.unlessShared(cell, cell.less1()) })
	placed := singles.any()
	open := cells.any().without(placed)
	k.jumpUnlessAny(open.xor(k.load(openSlot)), "choose")
	k.store(openSlot, open)

	usable := cells.any().without(others(inRow, placed, vector.or))
	usable = usable.and(leftBy(inRow, usable))
	onlyHere := k.all(anyDigit).without(others(inRow, usable, vector.or))
	k.jumpIfAny(onlyHere.without(usable).inFirstPart(), "dead") // a digit without a way is missing in its whole band
	hidden := onlyHere.without(cells.twice())
	allowed := usable.without(placed)
	cells = cells.each(func(i int, cell vector) vector {
		return cell.and(ifShared(cell, hidden, hidden, allowed.or(singles[i])))
	})

	left := leftBy(inColumn, cells.upright().any())
	cells = cells.each(func(i int, cell vector) vector { return cell.and(left.from(triad{row: -i})) })
	k.jumpIfAny(cells[0].min(cells[1]).min(cells[2]).isZero(), "dead")
	for i, cell := range cells {
		k.store(i, cell)
	}
}

// leftBy returns the digits that the rest of its band or stack leaves to a triad. A digit takes one triad in each of the three
// lines and boxes, so a triad can have it only if one of the two ways to go on from there is open.
func leftBy(line triad, digits vector) vector {
	way := func(rows int) vector { return others(triad{line.band, line.stack, rows}, digits, vector.and) }
	return way(1).or(way(2))
}

// choose returns the cell to guess in: one with two candidates, or else three, that sees most open cells.
// Each cell has a key, with its points in the upper byte and its index in the lower one.
func (k *kernel) choose() {
	k.jumpUnlessAny(k.load(openSlot), "finished")

	// Both tables go by a cell's count of candidates. A cell with two is the likeliest to be solved by a guess nearby.
	asPeer := [16]uint8{2: 2, 1, 1, 1, 1, 1, 1, 1}
	asGuess := [16]uint8{2: 192, 128, 64, 64, 64, 64, 64, 64} // the steps exceed what all peers give
	counts := k.loadBoard().each(func(_ int, cell vector) vector { return k.countBits(cell) })
	peers := counts.each(func(_ int, count vector) vector { return count.lookUp(asPeer) })
	inTriad := peers.sum()
	inBand := inTriad.add(others(inBox, inTriad, vector.add)).add(others(inRow, inTriad, vector.add))
	inStack := others(inColumn, peers.upright().sum(), vector.add)
	keys := counts.each(func(i int, count vector) vector {
		points := count.lookUp(asGuess).add(inBand).add(inStack.from(triad{row: -i}))
		return points.above(k.constant(func(t triad) int { return k.index(i, t) }))
	})
	k.returnGreatest(keys[0].max(keys[1]).max(keys[2]))
}

// others combines what the two triads have that lie one and two steps on.
func others(step triad, v vector, combine func(vector, vector) vector) vector {
	return combine(v.from(step), v.from(step.plus(step)))
}

func (t triad) plus(o triad) triad {
	return triad{(t.band + o.band + 3) % 3, (t.stack + o.stack + 3) % 3, (t.row + o.row + 3) % 3}
}

func (k *kernel) loadBoard() board { return board{k.load(0), k.load(1), k.load(2)} }

func (b board) each(f func(i int, v vector) vector) board {
	return board{f(0, b[0]), f(1, b[1]), f(2, b[2])}
}

// upright lines up the three cells that a column and a box share.
func (b board) upright() board {
	return b.each(func(i int, v vector) vector { return v.from(triad{row: i}) })
}

func (b board) any() vector   { return b[0].or(b[1]).or(b[2]) }
func (b board) twice() vector { return b[0].lanewise(majority, b[0], b[1], b[2]) }
func (b board) sum() vector   { return b[0].add(b[1]).add(b[2]) }
