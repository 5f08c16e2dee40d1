package sudoku1

import (
	"cmp"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/rules"
	"tvsudoku/internal/phrase"
)

// A layout says which numbers a rule's line has.
type layout struct {
	read func(sec *Section, r engine.Rule, numbers []int64) (engine.Rule, error)
	// write returns those of each line, and none if the rule does not fit.
	write func(plain *engine.Shape, r engine.Rule) [][]int64
}

func readCells(sec *Section, r engine.Rule, numbers []int64) (_ engine.Rule, err error) {
	r.Cells, err = sec.cells(numbers)
	return r, err
}

// cellsAfter returns one line: some numbers, and then a rule's cells.
func cellsAfter(r engine.Rule, numbers ...int64) [][]int64 {
	for _, c := range r.Cells {
		numbers = append(numbers, int64(c))
	}
	return [][]int64{numbers}
}

var cellList = layout{readCells, func(_ *engine.Shape, r engine.Rule) [][]int64 { return cellsAfter(r) }}

var reversedCells = layout{read: func(sec *Section, r engine.Rule, numbers []int64) (engine.Rule, error) {
	slices.Reverse(numbers)
	return readCells(sec, r, numbers)
}}

// countedCells starts with their count, for which a square's side is taken too.
var countedCells = layout{
	func(sec *Section, r engine.Rule, numbers []int64) (engine.Rule, error) {
		if len(numbers) == 0 {
			return r, nil
		}
		if count, cells := numbers[0], int64(len(numbers)-1); count != cells && count*count != cells {
			return r, phrase.New("the rule needs %d cells, and has %d", count, cells)
		}
		return readCells(sec, r, numbers[1:])
	},
	func(_ *engine.Shape, r engine.Rule) [][]int64 { return cellsAfter(r, int64(len(r.Cells))) },
}

// A clueValue is the value that some digits give a clue.
type clueValue func([]engine.Digit) int64

func sumOf(digits []engine.Digit) (sum int64) {
	for _, d := range digits {
		sum += int64(d)
	}
	return sum
}

// productLimit leaves room for one more factor.
const productLimit = 1e17

func productOf(digits []engine.Digit) int64 {
	product := int64(1)
	for _, d := range digits {
		product = min(product, productLimit+1) * int64(d)
	}
	return product
}

func distinctCountOf(digits []engine.Digit) int64 {
	return int64(len(slices.Compact(slices.Sorted(slices.Values(digits)))))
}

func visibleCountOf(digits []engine.Digit) (count int64) {
	for i, d := range digits {
		if d == slices.Max(digits[:i+1]) {
			count++
		}
	}
	return count
}

// valued gives a rule a value. For -1 that is taken from the solution.
func (sec *Section) valued(r engine.Rule, value int64, of clueValue) (engine.Rule, error) {
	r.Value = value
	if value == -1 && of != nil {
		var digits []engine.Digit
		for _, c := range r.Cells {
			if int(c) >= len(sec.Solution) || sec.Solution[c] == engine.Empty {
				return r, phrase.New("-1 takes a clue's value from the solution, but cell %d has no R value", c)
			}
			digits = append(digits, sec.Solution[c])
		}
		r.Value = of(digits)
	}
	mayBeKimo := r.Value == 0 && r.Kind == rules.Sum
	if len(r.Cells) > 0 && !mayBeKimo && (r.Value < 1 || r.Value > productLimit) {
		return r, errValue
	}
	return r, nil
}

var errValue = phrase.New("a clue's value is from 1 to %d", int64(productLimit))

// cage has the value, and then the cells.
func cage(of clueValue) layout {
	return layout{
		func(sec *Section, r engine.Rule, numbers []int64) (engine.Rule, error) {
			if len(numbers) == 0 {
				return r, nil
			}
			r, err := readCells(sec, r, numbers[1:])
			if err != nil {
				return r, err
			}
			return sec.valued(r, numbers[0], of)
		},
		func(_ *engine.Shape, r engine.Rule) [][]int64 { return cellsAfter(r, r.Value) },
	}
}

var cellAndValue = layout{
	func(sec *Section, r engine.Rule, numbers []int64) (engine.Rule, error) {
		if err := needs(2, numbers); err != nil {
			return r, err
		}
		r.Value = numbers[1]
		return readCells(sec, r, numbers[:1])
	},
	func(_ *engine.Shape, r engine.Rule) [][]int64 { return [][]int64{{int64(r.Cells[0]), r.Value}} },
}

// pencilMark has a bit for each digit.
var pencilMark = layout{
	func(sec *Section, r engine.Rule, numbers []int64) (engine.Rule, error) {
		r, err := cellAndValue.read(sec, r, numbers)
		mask := r.Value
		r.Value, r.Values = 0, sec.digitsWhere(func(d int) bool { return mask>>(d-1)&1 != 0 })
		return r, cmp.Or(err, within(mask, 1, 1<<sec.plain.Size()-1))
	},
	func(plain *engine.Shape, r engine.Rule) [][]int64 {
		for _, d := range r.Values {
			r.Value |= 1 << (d - 1)
		}
		return cellAndValue.write(plain, r)
	},
}

func (sec *Section) digitsWhere(passes func(d int) bool) (digits []int64) {
	for d := 1; d <= sec.plain.Size(); d++ {
		if passes(d) {
			digits = append(digits, int64(d))
		}
	}
	return digits
}

// wheel has the hub, four digits, and perhaps the turn, which the player is not told.
var wheel = layout{
	func(sec *Section, r engine.Rule, numbers []int64) (engine.Rule, error) {
		const withoutTurn = 5
		if err := needs(withoutTurn+1, numbers); err != nil && len(numbers) != withoutTurn {
			return r, err
		}
		r.Values = numbers[1:withoutTurn]
		return readCells(sec, r, numbers[:1])
	},
	func(_ *engine.Shape, r engine.Rule) [][]int64 {
		return [][]int64{slices.Concat([]int64{int64(r.Cells[0])}, r.Values, []int64{0})}
	},
}
