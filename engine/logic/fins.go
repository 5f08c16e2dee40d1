package logic

import (
	"slices"

	"tvsudoku/engine"
)

// A fishShape says which kinds of houses a fish may have as bases, and as covers.
type fishShape struct {
	rated
	bases, covers []engine.HouseKind
}

var (
	rows            = []engine.HouseKind{engine.RowHouse}
	columns         = []engine.HouseKind{engine.ColumnHouse}
	rowsAndBoxes    = []engine.HouseKind{engine.RowHouse, engine.RegionHouse}
	columnsAndBoxes = []engine.HouseKind{engine.ColumnHouse, engine.RegionHouse}
	anyHouse        = append(rowsAndBoxes, engine.ColumnHouse, engine.DiagonalHouse, engine.ExtraHouse)

	finnedFish  = bothWays(fishShape{rated{FinnedFish, finnedRating}, rows, columns})
	frankenFish = bothWays(fishShape{rated{FrankenFish, frankenRating}, rowsAndBoxes, columnsAndBoxes})
	mutantFish  = []fishShape{{rated{MutantFish, mutantRating}, anyHouse, anyHouse}}
)

func bothWays(s fishShape) []fishShape { return []fishShape{s, {s.rated, s.covers, s.bases}} }

func (s fishShape) allows(bases, covers []*house) bool {
	areAll := func(houses []*house, kinds []engine.HouseKind) bool {
		return !slices.ContainsFunc(houses, func(h *house) bool { return !slices.Contains(kinds, h.Kind) })
	}
	return areAll(bases, s.bases) && areAll(covers, s.covers)
}

// A fishSearch looks for the smallest fish that strikes out one candidate, the target. Were that true, the
// fins would be false, and the bases would need more of the digit than the covers beside the target's can hold.
type fishSearch struct {
	*board
	fishShape
	simpler       []fishShape // a fish of these shapes has another name
	target        Candidate
	body          cellSet // the digit's places that do not see the target
	bases, covers []*house
}

// fishWithFins finds fish of some shapes, with fins or without. Only a candidate in no template can be a target.
func fishWithFins(shapes, simpler []fishShape) func(*board) {
	return eachDigit(func(b *board, d engine.Digit) {
		largest := 5
		if len(b.houses) > 32 {
			largest = 4 // the choices of bases would run to millions
		}
		for c := range b.outsideTemplates(d).all() {
			s := &fishSearch{board: b, simpler: simpler, target: Candidate{c, d}, body: b.where[d].minus(b.peers[c])}
			before := b.finds
			for size := 2; size <= largest && b.finds == before; size++ {
				for _, s.fishShape = range shapes {
					s.chooseBases(b.houses, size, cellSet{})
				}
			}
		}
	})
}

func (s *fishSearch) chooseBases(among []*house, missing int, body cellSet) {
	if missing == 0 {
		s.chooseCovers(body)
		return
	}
	for i, h := range among {
		places := h.set.and(s.body)
		fits := slices.Contains(s.fishShape.bases, h.Kind) && !h.set.has(s.target.Cell)
		if fits && !places.empty() && places.and(body).empty() {
			s.bases = append(s.bases, h)
			s.chooseBases(among[i+1:], missing-1, body.or(places))
			s.bases = s.bases[:len(s.bases)-1]
		}
	}
}

func (s *fishSearch) chooseCovers(uncovered cellSet) {
	isLast := len(s.covers) == len(s.bases)-1
	if isLast != uncovered.empty() {
		return
	}
	next := uncovered.first()
	if isLast {
		next = s.target.Cell
	}
	for _, i := range s.housesOf[next] {
		h := s.houses[i]
		if !slices.Contains(s.fishShape.covers, h.Kind) || slices.Contains(s.bases, h) {
			continue
		}
		s.covers = append(s.covers, h)
		if isLast {
			s.report()
		} else {
			s.chooseCovers(uncovered.minus(h.set))
		}
		s.covers = s.covers[:len(s.covers)-1]
	}
}

func (s *fishSearch) report() {
	if slices.ContainsFunc(s.simpler, func(shape fishShape) bool { return shape.allows(s.bases, s.covers) }) {
		return
	}
	digit, places := s.target.Digit.Set(), s.where[s.target.Digit]
	var inBases, inTwoBases, covered cellSet
	for i, h := range s.bases {
		inTwoBases = inTwoBases.or(inBases.and(h.set))
		inBases = inBases.or(h.set.and(places))
		covered = covered.or(s.covers[i].set)
	}
	fins := inBases.minus(covered).or(inTwoBases)
	if s.covers[len(s.covers)-1].set.and(inBases).empty() || fins.empty() && s.technique == FinnedFish {
		return
	}
	lost := s.seeingAmong(covered.minus(inBases), fins)
	step := Step{
		Technique: s.technique, Rating: s.rating, Houses: s.inOrder(s.bases), Covers: s.inOrder(s.covers),
		Digits: digit, Keys: s.candidates(inBases, digit), Remove: s.candidates(lost, digit),
	}
	if !fins.empty() {
		step.Groups = [][]engine.Cell{fins.list()}
	}
	hasOnePlace := func(h *house) bool { return h.set.and(inBases).minus(fins).len() < 2 }
	if s.technique == FinnedFish && slices.ContainsFunc(s.bases, hasOnePlace) {
		step.Technique = SashimiFish
	}
	s.found(step)
}

func (g *geometry) inOrder(some []*house) (houses []engine.House) {
	for _, h := range g.houses {
		if slices.Contains(some, h) {
			houses = append(houses, h.House)
		}
	}
	return houses
}
