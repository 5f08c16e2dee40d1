package logic

import "tvsudoku/engine"

// Many techniques look at one digit or one house at a time, and a step changes few of those.
// So a board remembers where a family has found nothing, and looks there again only after a change.

// A version tells the states of a digit or a house apart, given that candidates are only ever removed. It is never
// 0.
type version uint32

// eachDigit makes a family of a technique that reads the places of one digit only.
func eachDigit(find func(*board, engine.Digit)) func(*board) {
	return func(b *board) { b.searchDigits(find) }
}

func (b *board) searchDigits(find func(*board, engine.Digit)) {
	for d := range b.targetDigits().All() {
		b.searchScope(int(d-1), version(1+b.where[d].len()), func() { find(b, d) })
	}
}

// eachHouse makes a family of a technique that reads the candidates of one house only.
func eachHouse(find func(*board, *house)) func(*board) {
	return func(b *board) {
		for i, h := range b.houses {
			now := version(1)
			for _, c := range h.Cells {
				now += version(b.open[c])
			}
			b.searchScope(i, now, func() { find(b, h) })
		}
	}
}

func (b *board) versionOf(cells cellSet) version {
	now := version(1)
	for c := range cells.all() {
		now += version(b.open[c])
	}
	return now
}

// searchScope has the current family search a digit or a house, unless it found nothing in this version of it. The
// search must report all its finds.
func (b *board) searchScope(scope int, now version, find func()) {
	if missing := (b.family+1)*b.scopes() - len(b.noFindsAt); missing > 0 {
		b.noFindsAt = append(b.noFindsAt, make([]version, missing)...)
	}
	searched, before := &b.noFindsAt[b.family*b.scopes()+scope], b.finds
	if *searched == now {
		return
	}
	find()
	if b.finds == before {
		*searched = now
	}
}

func (g *geometry) scopes() int { return max(g.size, len(g.houses), len(g.constraints)) }
