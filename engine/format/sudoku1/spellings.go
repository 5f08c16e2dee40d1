package sudoku1

import (
	"tvsudoku/engine"
	"tvsudoku/engine/rules"
)

// A spelling is how Sudoku1 writes a kind of rule: a key, for some a type, and then numbers.
type spelling struct {
	key, subtype string
	kinds        []*engine.RuleKind
	each         bool // every number is a rule of its own
	layout
}

type kinds = []*engine.RuleKind

// spellings lists all that we read. Of several for one kind, we write the first.
var spellings = []spelling{
	{key: "G", subtype: "1", kinds: kinds{rules.FallingDiagonal}, layout: cellList},
	{key: "G", subtype: "2", kinds: kinds{rules.RisingDiagonal}, layout: cellList},
	{key: "G", subtype: "3", kinds: kinds{rules.FallingDiagonal, rules.RisingDiagonal}, layout: cellList},
	{key: "G", kinds: kinds{rules.FallingDiagonal, rules.RisingDiagonal}, layout: cellList},
	{key: "K", kinds: kinds{rules.Sum}, layout: cage(sumOf)},
	{key: "*", kinds: kinds{rules.Product}, layout: cage(productOf)},
	{key: "°", kinds: kinds{rules.DistinctCages}, layout: cellList},
	{key: "O", kinds: kinds{rules.Odd}, each: true, layout: cellList},
	{key: "E", kinds: kinds{rules.Even}, each: true, layout: cellList},
	{key: "U", subtype: "O", kinds: kinds{rules.OddPair}, layout: cellList},
	{key: "U", subtype: "E", kinds: kinds{rules.EvenPair}, layout: cellList},
	{key: "<", kinds: kinds{rules.Less}, layout: cellList},
	{key: ">", kinds: kinds{rules.Less}, layout: reversedCells},
	{key: "-", kinds: kinds{rules.Consecutive}, layout: cellList},
	{key: "/", kinds: kinds{rules.Double}, layout: cellList},
	{key: "V", kinds: kinds{rules.Five}, layout: cellList},
	{key: "X", kinds: kinds{rules.Ten}, layout: cellList},
	{key: "^", subtype: "D", kinds: kinds{rules.NonConsecutiveCorners}, layout: cellList},
	{key: "^", kinds: kinds{rules.NonConsecutive}, layout: cellList},
	{key: "^", subtype: "T", kinds: kinds{rules.NonConsecutive}, layout: cellList},
	{key: "ç", kinds: kinds{rules.Equal}, layout: cellList},
	{key: "§", kinds: kinds{rules.Arrow}, layout: cellList},
	{key: "0", subtype: ";A", kinds: kinds{rules.Rising}, layout: cellList},
	{key: "0", subtype: ";D", kinds: kinds{rules.Rising}, layout: reversedCells},

	{key: "¨", kinds: kinds{rules.AntiKing}, layout: cellList},
	{key: "š", kinds: kinds{rules.AntiKing}, layout: cellList}, // ¨, read as ISO-8859-15
	{key: "K", kinds: kinds{rules.Kimo}, layout: cage(sumOf)},
	{key: "?", kinds: kinds{rules.Dan}, layout: cage(distinctCountOf)},
	{key: "Q", subtype: "<", kinds: kinds{rules.QuadLeast}, layout: cellList},
	{key: "Q", subtype: ">", kinds: kinds{rules.QuadGreatest}, layout: cellList},
	{key: "7", subtype: ";", kinds: kinds{rules.MagicSquare}, layout: countedCells},
	{key: "0", subtype: ";S", kinds: kinds{rules.SumLine}, layout: cellList},
	{key: "0", subtype: ";C", kinds: kinds{rules.ConsecutiveLine}, layout: cellList},
	{key: "0", subtype: ";R", kinds: kinds{rules.Zigzag}, layout: cellList},
	{key: "Z", kinds: kinds{rules.SameParity}, each: true, layout: cellList},
	{key: "U", subtype: "X", kinds: kinds{rules.SameParityPair}, layout: cellList},
	{key: ")", kinds: kinds{rules.Wheel}, layout: wheel},

	{key: "M", subtype: "P", kinds: kinds{rules.OneOf}, layout: pencilMark},
	{key: "M", subtype: "C", kinds: kinds{rules.Clock}, layout: cellAndValue},
	{key: "M", subtype: "D", kinds: kinds{rules.Domino}, layout: cellAndValue},
	{key: "M", subtype: "R", kinds: kinds{rules.Roman}, layout: cellAndValue},
	{key: "3", kinds: kinds{rules.Trio}, layout: cellAndValue},
	{key: "$", kinds: kinds{rules.Numeral}, layout: cellAndValue},

	{key: "L", kinds: kinds{rules.OutsideSum}, layout: littleKiller},
	{key: "F", subtype: "S", kinds: kinds{rules.FrameSum}, layout: outsideClue(firstBox, sumOf)},
	{key: "F", subtype: "P", kinds: kinds{rules.FrameProduct}, layout: outsideClue(firstBox, productOf)},
	{key: "F", subtype: "Y", kinds: kinds{rules.Skyscraper}, layout: outsideClue(wholeLine, visibleCountOf)},
	{key: "C", subtype: "S", kinds: kinds{rules.FrameDigits}, layout: outsideClue(firstBox, nil)},
	{key: "C", subtype: "O", kinds: kinds{rules.OddView}, layout: outsideClue(wholeLine, nil)},
	{key: "D", subtype: "L", kinds: kinds{rules.Distance}, layout: distance(left)},
	{key: "D", subtype: "C", kinds: kinds{rules.Distance}, layout: distance(top)},
}
