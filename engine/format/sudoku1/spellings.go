package sudoku1

import (
	"slices"

	"tvsudoku/engine"
)

// A spelling is how Sudoku1 writes a kind of rule: a key, for some a type, and then numbers.
type spelling struct {
	key, subtype string
	kinds        []engine.RuleKind
	each         bool // every number is a rule of its own
	layout
}

type kinds = []engine.RuleKind

// spellings has the one that we write first, where a kind has several.
var spellings = slices.Concat(released, []spelling{
	{key: "¨", kinds: kinds{"anti-king"}, layout: cellList},
	{key: "š", kinds: kinds{"anti-king"}, layout: cellList}, // ¨, read as ISO-8859-15
	{key: "K", kinds: kinds{"kimo"}, layout: cage(sumOf)},
	{key: "?", kinds: kinds{"dan"}, layout: cage(varietyOf)},
	{key: "Q", subtype: "<", kinds: kinds{"quad-least"}, layout: cellList},
	{key: "Q", subtype: ">", kinds: kinds{"quad-greatest"}, layout: cellList},
	{key: "7", subtype: ";", kinds: kinds{"magic-square"}, layout: countedCells},
	{key: "0", subtype: ";S", kinds: kinds{"sum-line"}, layout: cellList},
	{key: "0", subtype: ";C", kinds: kinds{"consecutive-line"}, layout: cellList},
	{key: "0", subtype: ";R", kinds: kinds{"zigzag"}, layout: cellList},
	{key: "Z", kinds: kinds{"same-parity"}, each: true, layout: cellList},
	{key: "U", subtype: "X", kinds: kinds{"same-parity-pair"}, layout: cellList},
	{key: ")", kinds: kinds{"wheel"}, layout: wheel},

	{key: "M", subtype: "P", kinds: kinds{"one-of"}, layout: pencilMark},
	{key: "M", subtype: "C", kinds: kinds{"clock"}, layout: cellAndValue},
	{key: "M", subtype: "D", kinds: kinds{"domino"}, layout: cellAndValue},
	{key: "M", subtype: "R", kinds: kinds{"roman"}, layout: cellAndValue},
	{key: "3", kinds: kinds{"trio"}, layout: cellAndValue},
	{key: "$", kinds: kinds{"numeral"}, layout: cellAndValue},

	{key: "L", kinds: kinds{"outside-sum"}, layout: littleKiller},
	{key: "F", subtype: "S", kinds: kinds{"frame"}, layout: beside(firstBox, sumOf)},
	{key: "F", subtype: "P", kinds: kinds{"frame-product"}, layout: beside(firstBox, productOf)},
	{key: "F", subtype: "Y", kinds: kinds{"skyscraper"}, layout: beside(wholeLine, seenOf)},
	{key: "C", subtype: "S", kinds: kinds{"frame-digits"}, layout: beside(firstBox, nil)},
	{key: "C", subtype: "O", kinds: kinds{"odd-view"}, layout: beside(wholeLine, nil)},
	{key: "D", subtype: "L", kinds: kinds{"distance"}, layout: distance(left)},
	{key: "D", subtype: "C", kinds: kinds{"distance"}, layout: distance(top)},
})

// released are those that version 1 of a list's line has.
var released = []spelling{
	{key: "G", subtype: "1", kinds: kinds{engine.FallingDiagonal}, layout: cellList},
	{key: "G", subtype: "2", kinds: kinds{engine.RisingDiagonal}, layout: cellList},
	{key: "G", subtype: "3", kinds: kinds{engine.FallingDiagonal, engine.RisingDiagonal}, layout: cellList},
	{key: "G", kinds: kinds{engine.FallingDiagonal, engine.RisingDiagonal}, layout: cellList},
	{key: "K", kinds: kinds{engine.Sum}, layout: cage(sumOf)},
	{key: "*", kinds: kinds{engine.Product}, layout: cage(productOf)},
	{key: "°", kinds: kinds{engine.DistinctCages}, layout: cellList},
	{key: "O", kinds: kinds{engine.Odd}, each: true, layout: cellList},
	{key: "E", kinds: kinds{engine.Even}, each: true, layout: cellList},
	{key: "U", subtype: "O", kinds: kinds{engine.OddPair}, layout: cellList},
	{key: "U", subtype: "E", kinds: kinds{engine.EvenPair}, layout: cellList},
	{key: "<", kinds: kinds{engine.Less}, layout: cellList},
	{key: ">", kinds: kinds{engine.Less}, layout: reversedCells},
	{key: "-", kinds: kinds{engine.Consecutive}, layout: cellList},
	{key: "/", kinds: kinds{engine.Double}, layout: cellList},
	{key: "V", kinds: kinds{engine.Five}, layout: cellList},
	{key: "X", kinds: kinds{engine.Ten}, layout: cellList},
	{key: "^", subtype: "D", kinds: kinds{engine.NonConsecutiveCorners}, layout: cellList},
	{key: "^", kinds: kinds{engine.NonConsecutive}, layout: cellList},
	{key: "^", subtype: "T", kinds: kinds{engine.NonConsecutive}, layout: cellList},
	{key: "ç", kinds: kinds{engine.Equal}, layout: cellList},
	{key: "§", kinds: kinds{engine.Arrow}, layout: cellList},
	{key: "0", subtype: ";A", kinds: kinds{engine.Rising}, layout: cellList},
	{key: "0", subtype: ";D", kinds: kinds{engine.Rising}, layout: reversedCells},
}

// Released reports whether the first release could spell a shape.
func Released(shape *engine.Shape) bool {
	isNew := func(kind engine.RuleKind) bool {
		return !slices.ContainsFunc(released, func(s spelling) bool { return s.kinds[0] == kind })
	}
	usual := len(shape.Grids()) == 1 && slices.Contains(engine.Sizes(), shape.Size())
	return usual && !slices.ContainsFunc(shape.RuleKinds(), isNew)
}
