package play

import (
	"cmp"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/rules"
)

// Cages returns a shape's rules of sums.
func Cages(shape *engine.Shape) []engine.Rule {
	return slices.DeleteFunc(shape.Rules(), func(r engine.Rule) bool { return r.Kind != rules.Sum })
}

// combinationWork bounds the search, since a file may have a cage of any size.
const combinationWork = 5000

// Combinations returns the ways to fill a cage with numbers that are possible now, each in
// rising order. If there are too many to work out, ok is false.
func Combinations(board engine.Game, cage engine.Rule) (all [][]engine.Digit, ok bool) {
	return CombinationsOf(board, cage, board.Possible)
}

// CombinationsOf is Combinations with other candidates for the empty cells.
func CombinationsOf(
	board engine.Game, cage engine.Rule, candidates func(engine.Cell) engine.DigitSet,
) (all [][]engine.Digit, ok bool) {
	f := filling{cage: cage, distinct: true, seen: map[string]bool{}}
	for i, c := range cage.Cells {
		digits := engine.DigitSet(0).With(board.Entry(c).Digit)
		f.options = append(f.options, cmp.Or(digits, candidates(c)))
		peers := slices.Collect(board.Puzzle().Shape().Peers(c))
		sees := make([]bool, i)
		for j := range sees {
			sees[j] = slices.Contains(peers, cage.Cells[j])
		}
		f.sees = append(f.sees, sees)
		f.distinct = f.distinct && !slices.Contains(sees, false)
	}
	f.extend(nil, cage.Value)
	slices.SortFunc(f.found, slices.Compare)
	return slices.CompactFunc(f.found, slices.Equal), f.work <= combinationWork
}

// A filling is the search for a cage's combinations.
type filling struct {
	cage     engine.Rule
	options  []engine.DigitSet
	sees     [][]bool // for each cell, which of the earlier ones it must differ from
	distinct bool     // all of them, so the order of the digits so far does not matter
	seen     map[string]bool
	work     int
	found    [][]engine.Digit
}

func (f *filling) extend(digits []engine.Digit, left int64) {
	sorted := slices.Sorted(slices.Values(digits))
	if left < 0 || f.work > combinationWork || f.seen[string(sorted)] {
		return
	}
	f.work++
	f.seen[string(sorted)] = f.distinct
	next := len(digits)
	if next == len(f.options) {
		if left == 0 {
			f.found = append(f.found, sorted)
		}
		return
	}
	options := f.options[next]
	for i, sees := range f.sees[next] {
		if sees {
			options = options.Without(digits[i])
		}
	}
	for d := range options.All() {
		f.extend(append(digits, d), left-int64(d))
	}
}

// SumOf adds up some cells, as far as their numbers and the cages tell. The open ones are left out.
func SumOf(board engine.Game, counts func(engine.Entry) bool) (sum int64, cells, open int) {
	unknown := map[engine.Cell]bool{}
	for c := range board.Puzzle().Shape().Cells() {
		if entry := board.Entry(c); counts(entry) {
			cells++
			sum += int64(entry.Digit)
			unknown[c] = entry.Digit == engine.Empty
		}
	}
	for _, cage := range Cages(board.Puzzle().Shape()) {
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
