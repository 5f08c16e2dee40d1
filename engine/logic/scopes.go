package logic

import "tvsudoku/engine"

// Many techniques look at one digit or one house at a time, and a step changes few of those.
// So a board remembers where a family has found nothing, and looks there again only after a change.

// A stamp tells the states of a digit or a house apart, given that candidates only ever go. It is never 0.
type stamp uint32

// eachDigit makes a family of a technique that reads the places of one digit only.
func eachDigit(find func(*board, engine.Digit)) func(*board) {
	return func(b *board) {
		for d := range b.digits.All() {
			b.lookAt(int(d-1), stamp(1+b.where[d].len()), func() { find(b, d) })
		}
	}
}

// eachHouse makes a family of a technique that reads the candidates of one house only.
func eachHouse(find func(*board, *house)) func(*board) {
	return func(b *board) {
		for i, h := range b.houses {
			now := stamp(1)
			for _, c := range h.Cells {
				now += stamp(b.open[c])
			}
			b.lookAt(i, now, func() { find(b, h) })
		}
	}
}

// lookAt has the current family search a digit or a house, which must report all that it finds there.
func (b *board) lookAt(scope int, now stamp, find func()) {
	barren, before := &b.barren[b.family*b.scopes()+scope], b.finds
	if *barren == now {
		return
	}
	find()
	if b.finds == before {
		*barren = now
	}
}

func (g *geometry) scopes() int { return max(g.size, len(g.houses)) }
