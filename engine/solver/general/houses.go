package general

import (
	"math/bits"
	"slices"
)

// A bank is a few words of the index that hold the candidates of several houses side by side, seven of them for 9×9,
// so that one pass counts the places of all their digits.
type bank struct {
	start, end int // in the index
	houses     [][]Cell
}

// A bank has these three words, and then one for each place in a house.
const (
	placedWord = iota // the digits that are placed, and all bits that no house has
	twiceWord         // those that had two places when they were last counted
	thriceWord        // and three
	firstPlace
)

// A lane is where a cell stands in the bank of one of its houses.
type lane struct {
	unit       uint64 // the bit of its first digit; 0 if there is no such house
	word, bank uint16 // in the index: its own word, and its bank's first
}

// addBanks appends them to the index, with every digit in every cell.
func (n *network) addBanks() {
	counts, perBank := make([]uint8, len(n.nodes)), 64/n.size
	for bit := range n.bitMeanings {
		n.bitMeanings[bit] = bitMeaning{uint16(bit / n.size), 1 << (bit % n.size)}
	}
	for houses := range slices.Chunk(n.houses, perBank) {
		start, words := len(n.fullIndex), make([]uint64, firstPlace+n.size)
		words[placedWord] = ^uint64(0) << (len(houses) * n.size)
		for i, house := range houses {
			for place, c := range house {
				l := lane{1 << (i * n.size), uint16(start + firstPlace + place), uint16(start)}
				words[firstPlace+place] |= uint64(n.all()) * l.unit
				n.nodes[c].addLane(counts[c], l)
				counts[c]++
				n.initialActivity[c]++
			}
		}
		n.fullIndex = append(n.fullIndex, words...)
		n.banks = append(n.banks, bank{start, len(n.fullIndex), houses})
	}
}

func (n *node) addLane(nth uint8, l lane) {
	if nth < usualHouses {
		n.lanes[nth] = l
		return
	}
	n.moreLanes = append(n.moreLanes, l)
	n.hasMore = true
}

// A bitMeaning says which of its bank's houses a bit is about, and which digit.
type bitMeaning struct {
	house uint16
	digit Set
}

// placeHidden places the digits that have one place left in a house, and reports false if one has none.
func (t *backtracker) placeHidden() bool {
	for i := range t.banks {
		b := &t.banks[i]
		places, placed := t.index[b.start+firstPlace:b.end], t.index[b.start+placedWord]
		var once, twice uint64
		for _, open := range places {
			twice |= once & open
			once |= open
		}
		if ^once&^placed != 0 {
			return false
		}
		hidden := ^(twice | placed)
		for place := 0; hidden != 0; place++ {
			for own := places[place] & hidden; own != 0; own &= own - 1 {
				m := t.bitMeanings[bits.TrailingZeros64(own)%64]
				t.restrict(b.houses[m.house][place], m.digit)
			}
			hidden &^= places[place]
		}
	}
	return true
}

// point follows up each digit that has come down to two places in a house. Two digits with the same places fill them.
func (t *backtracker) point() {
	for i := range t.banks {
		b := &t.banks[i]
		places := t.index[b.start+firstPlace : b.end]
		var once, twice, thrice uint64
		for _, open := range places {
			thrice |= twice & open
			twice |= once & open
			once |= open
		}
		fresh := twice &^ thrice &^ t.index[b.start+twiceWord]
		t.index[b.start+twiceWord] = twice &^ thrice
		for ; fresh != 0; fresh &= fresh - 1 {
			bit, first, last := fresh&-fresh, 0, len(places)-1
			for places[first]&bit == 0 {
				first++
			}
			for places[last]&bit == 0 {
				last--
			}
			m := t.bitMeanings[bits.TrailingZeros64(fresh)%64]
			one, other := b.houses[m.house][first], b.houses[m.house][last]
			t.eitherHas(m.digit, &t.nodes[one], &t.nodes[other])
			pair := Set((places[first]&places[last]&^thrice)>>(int(m.house)*t.size)) & t.all()
			if !pair.Single() && t.rng == nil { // a random search is short without that
				t.restrict(one, pair)
				t.restrict(other, pair)
			}
		}
	}
}

// eitherHas takes a digit from the cells that see two, one of which has it, and leaves a cage around both only the
// choices with that digit.
func (t *backtracker) eitherHas(digit Set, a, b *node) {
	holders := t.holdersOf(digit)
	for word := range t.cellWords {
		cells := a.peers[word%maxWords] & b.peers[word%maxWords]
		if cells&t.index[(holders+word)%maxIndex]&t.index[word%maxIndex] != 0 {
			t.strikeHolders(digit, holders, word, cells)
		}
	}
	for around := a.cages & b.cages; around != 0; around &= around - 1 {
		k := &t.cageChecks[bits.TrailingZeros64(around)]
		if lacking := t.index[k.possible] &^ uint64(k.holding.of(digit)); lacking != 0 {
			t.index[k.possible] ^= lacking
			t.woken |= around & -around
		}
	}
}

// pointThrice takes each digit that has come down to three places in a house from the cells that see them all.
func (t *backtracker) pointThrice() {
	for i := range t.banks {
		b := &t.banks[i]
		var once, twice, thrice, more uint64
		for _, open := range t.index[b.start+firstPlace : b.end] {
			more |= thrice & open
			thrice |= twice & open
			twice |= once & open
			once |= open
		}
		fresh := thrice &^ more &^ t.index[b.start+thriceWord]
		t.index[b.start+thriceWord] = thrice &^ more
		for ; fresh != 0; fresh &= fresh - 1 {
			m, places := t.bitMeanings[bits.TrailingZeros64(fresh)%64], make([]Cell, 0, 3)
			for place, open := range t.index[b.start+firstPlace : b.end] {
				if open&fresh&-fresh != 0 {
					places = append(places, b.houses[m.house][place])
				}
			}
			t.strikeNeeded(places, m.digit)
		}
	}
}
