package play

import (
	"cmp"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/rules"
)

// Cages returns a shape's sum rules.
func Cages(shape *engine.Shape) []engine.Rule {
	return slices.DeleteFunc(shape.Rules(), func(r engine.Rule) bool { return r.Kind != rules.Sum })
}

// combinationWork bounds the search, since a file may have a cage of any size.
const combinationWork = 5000

// Combinations returns the ways to fill a cage with numbers that are possible now, each in
// rising order. If there are too many to work out, ok is false.
func Combinations(board engine.Game, cage engine.Rule) (all [][]engine.Digit, ok bool) {
	s := combinationSearch{distinct: true, seen: map[string]bool{}}
	shape := board.Seen().Puzzle().Shape()
	for i, c := range cage.Cells {
		s.options = append(s.options, cmp.Or(board.Entry(c).Digit.Set(), board.Possible(c)))
		sees := make([]bool, i)
		for j := range sees {
			sees[j] = shape.ArePeers(c, cage.Cells[j])
		}
		s.sees = append(s.sees, sees)
		s.distinct = s.distinct && !slices.Contains(sees, false)
	}
	s.extend(nil, cage.Value)
	slices.SortFunc(s.found, slices.Compare)
	return slices.CompactFunc(s.found, slices.Equal), s.work <= combinationWork
}

type combinationSearch struct {
	options  []engine.DigitSet
	sees     [][]bool // for each cell, which of the earlier ones it must differ from
	distinct bool     // all cells must differ, so the order of the digits so far does not matter
	seen     map[string]bool
	work     int
	found    [][]engine.Digit
}

func (s *combinationSearch) extend(digits []engine.Digit, left int64) {
	sorted := slices.Sorted(slices.Values(digits))
	if left < 0 || s.work > combinationWork || s.seen[string(sorted)] {
		return
	}
	s.work++
	s.seen[string(sorted)] = s.distinct
	next := len(digits)
	if next == len(s.options) {
		if left == 0 {
			s.found = append(s.found, sorted)
		}
		return
	}
	options := s.options[next]
	for i, sees := range s.sees[next] {
		if sees {
			options = options.Without(digits[i])
		}
	}
	for d := range options.All() {
		s.extend(append(digits, d), left-int64(d))
	}
}

// SumOf adds up some cells, from their numbers and from whole cages. It also counts them, and those of unknown value.
func SumOf(board engine.Game, isSelected func(engine.Cell) bool) (sum int64, cells, open int) {
	unknown := map[engine.Cell]bool{}
	for c := range board.Puzzle().Shape().Cells() {
		if entry := board.Entry(c); isSelected(c) {
			cells++
			sum += int64(entry.Digit)
			unknown[c] = entry.Digit == engine.Empty
		}
	}
	for _, cage := range Cages(board.Seen().Puzzle().Shape()) {
		empty := slices.DeleteFunc(slices.Clone(cage.Cells), func(c engine.Cell) bool {
			return board.Entry(c).Digit != engine.Empty
		})
		if len(empty) == 0 || slices.ContainsFunc(empty, func(c engine.Cell) bool { return !unknown[c] }) {
			continue
		}
		sum += cage.Value
		for _, c := range cage.Cells {
			sum -= int64(board.Entry(c).Digit)
			unknown[c] = false
		}
	}
	for _, isOpen := range unknown {
		if isOpen {
			open++
		}
	}
	return sum, cells, open
}
