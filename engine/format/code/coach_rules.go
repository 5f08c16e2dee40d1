package code

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"

	"tvsudoku/engine"
	"tvsudoku/engine/format/notation"
	"tvsudoku/engine/format/sudokupad"
	"tvsudoku/engine/rules"
)

// A coachConstraint is all the clues of one type.
type coachConstraint struct {
	Type     string
	Segments []coachSegment
	Settings struct {
		Difference         sudokupad.Word
		NegativeConstraint bool

		Colour, TextColour                                coachColour
		LineThickness, ShapeSize, ShapeRotation, TextSize float64 // the lengths are in hundredths of a cell
	}
}

// A coachSegment is one clue.
type coachSegment struct {
	Cells      json.RawMessage // their numbers from 0, or points for a drawing and a little killer
	Parameters struct {
		Sum, Ratio, Difference, Value, Digits, Text, Shape sudokupad.Word

		Side     string
		Index    int
		Positive bool // the diagonal rises
	}
}

// A coachBoard gathers the rules and the drawings.
type coachBoard struct {
	*engine.Shape
	rules    []engine.Rule
	drawings []engine.Drawing
	fog      *engine.Fog
	err      error // the first thing that is wrong with a clue
}

var (
	coachSwitches = map[string]*engine.RuleKind{
		"diagonalNegative": rules.FallingDiagonal, "diagonalPositive": rules.RisingDiagonal,
		"antiKnight": rules.AntiKnight, "antiKing": rules.AntiKing, "nonconsecutive": rules.NonConsecutive,
	}
	coachNegatives = map[string]*engine.RuleKind{
		"difference": rules.AllWhiteDots, "ratio": rules.AllBlackDots, "twoCellSum": rules.AllXV,
	}
	coachCellRules = map[string]*engine.RuleKind{
		"odd": rules.Odd, "even": rules.Even, "minimum": rules.Minimum, "maximum": rules.Maximum,
	}
	coachLines = map[string]*engine.RuleKind{
		"thermometer": rules.Rising, "greaterLess": rules.Less, "arrow": rules.Arrow,
		"betweenLine": rules.Between, "lockoutLine": rules.Lockout,
	}
	// In these, the segments that share a cell are one line.
	coachJoinedLines = map[string]*engine.RuleKind{
		"renban": rules.Renban, "consecutiveLine": rules.Renban,
		"palindromeLine": rules.Palindrome, "regionSumLine": rules.RegionSum,
	}
)

// clueLimit is past the engine's own for rules, and only ends a vast code early.
const clueLimit = 5000

func (b *coachBoard) add(c coachConstraint) error {
	if kind := coachSwitches[c.Type]; kind != nil {
		b.addRule(kind, nil, 0)
		return nil
	}
	if c.Settings.NegativeConstraint {
		if coachNegatives[c.Type] == nil {
			return notation.ErrUnknownRule
		}
		b.addRule(coachNegatives[c.Type], nil, 0)
	}
	if len(c.Segments) == 0 { // it may hold for the whole board, so its type has to be known
		c.Segments = []coachSegment{{}}
	}
	if kind := coachJoinedLines[c.Type]; kind != nil {
		b.addJoinedLines(kind, c.Segments)
	}
	for _, s := range c.Segments {
		b.addSegment(c, s)
		if count := len(b.rules) + len(b.drawings); count > clueLimit {
			return notation.TooManyRules(count, clueLimit)
		}
	}
	return b.err
}

func (b *coachBoard) addSegment(c coachConstraint, s coachSegment) {
	p := s.Parameters
	switch c.Type {
	case "cosmeticLine", "cosmeticShape", "cosmeticText", "cosmeticCage":
		b.draw(c, s)
	case "fog":
		b.addFog(b.cellsOf(s))
	case "sandwich":
		b.addSandwich(s)
	case "littleKiller":
		b.addLittleKiller(s)
	case "cage":
		b.addCage(b.cellsOf(s), b.number(p.Sum, 0))
	case "region":
		b.addRegion(b.cellsOf(s))
	case "difference":
		b.addDot(s, b.number(p.Difference, 1), map[int]*engine.RuleKind{1: rules.Consecutive}, rules.Difference)
	case "ratio":
		b.addDot(s, b.number(p.Ratio, 2), map[int]*engine.RuleKind{2: rules.Double}, rules.Ratio)
	case "twoCellSum":
		b.addDot(s, b.number(p.Sum, 5), map[int]*engine.RuleKind{5: rules.Five, 10: rules.Ten}, rules.Sum)
	case "quadruple":
		b.addQuadruple(b.cellsOf(s), string(p.Digits))
	case "pillArrow":
		cells := b.cellsOf(s)
		slices.Sort(cells[:min(2, len(cells))]) // the pill is read from the top left
		b.addLine(rules.PillArrow, cells, 2)
	case "whisper":
		b.addPieces(rules.Whispers, b.cellsOf(s), 1, b.number(c.Settings.Difference, 5))
	case "consecutiveLine":
		b.addPieces(rules.ConsecutiveLine, b.cellsOf(s), 1, 0)
	case "modularLine":
		b.addPieces(rules.Modular, b.cellsOf(s), 2, 0)
	case "entropicLine":
		b.needClassicSize()
		b.addPieces(rules.Entropic, b.cellsOf(s), 2, 0)
	default:
		b.addByTable(c.Type, s)
	}
}

func (b *coachBoard) addByTable(name string, s coachSegment) {
	switch {
	case coachCellRules[name] != nil:
		for _, c := range b.cellsOf(s) {
			b.addRule(coachCellRules[name], []engine.Cell{c}, 0)
		}
	case coachLines[name] != nil:
		if coachLines[name] == rules.Lockout {
			b.needClassicSize()
		}
		b.addLine(coachLines[name], b.cellsOf(s), 0)
	case coachJoinedLines[name] == nil:
		b.fail(notation.ErrUnknownRule)
	}
}

// needClassicSize refuses a rule on other sizes than 9×9, where ours and sudoku.coach's would differ.
func (b *coachBoard) needClassicSize() {
	if b.Size() != engine.Classic().Size() {
		b.fail(notation.ErrUnknownRule)
	}
}

func (b *coachBoard) fail(err error) { b.err = cmp.Or(b.err, err) }

func (b *coachBoard) cellsOf(s coachSegment) (cells []engine.Cell) {
	var numbers []int
	if s.Cells != nil && json.Unmarshal(s.Cells, &numbers) != nil || len(numbers) > clueLimit {
		b.fail(errDamagedCode)
	}
	for _, n := range numbers {
		if n < 0 || n >= b.Area() || b.err != nil {
			b.fail(errDamagedCode)
			return nil
		}
		cells = append(cells, engine.Cell(n))
	}
	return cells
}

// number parses a value, and returns the usual one if it is missing.
func (b *coachBoard) number(v sudokupad.Word, usual int) int {
	n, err := strconv.ParseUint(cmp.Or(string(v), strconv.Itoa(usual)), 10, 16)
	if err != nil {
		b.fail(notation.NoNumber(string(v)))
	}
	return int(n)
}

func (b *coachBoard) addRule(kind *engine.RuleKind, cells []engine.Cell, value int, values ...int64) {
	r := engine.Rule{Kind: kind, Cells: cells, Value: int64(value), Values: values}
	b.fail(b.Check(r))
	b.rules = append(b.rules, r)
}

// allRules returns the rules. Beside white dots, "non-consecutive" becomes "all white dots are given".
func (b *coachBoard) allRules() []engine.Rule {
	hasDots := slices.ContainsFunc(b.rules, func(r engine.Rule) bool { return r.Kind == rules.Consecutive })
	for i, r := range b.rules {
		if r.Kind == rules.NonConsecutive && hasDots {
			b.rules[i].Kind = rules.AllWhiteDots
		}
	}
	return b.rules
}

func (b *coachBoard) addCage(cells []engine.Cell, sum int) {
	if sum == 0 {
		b.addLine(rules.Cage, cells, 0)
		return
	}
	b.addRule(rules.Sum, cells, sum)
	b.addRule(rules.DistinctCages, nil, 0)
}

func (b *coachBoard) addRegion(cells []engine.Cell) {
	if len(cells) < b.Size() {
		b.addCage(cells, 0)
		return
	}
	b.addRule(rules.ExtraRegion, cells, 0)
}

// addDot adds a dot. Its value may have a kind of rule to itself, and else it is a rule of the other kind.
func (b *coachBoard) addDot(s coachSegment, value int, named map[int]*engine.RuleKind, other *engine.RuleKind) {
	if kind := named[value]; kind != nil {
		b.addLine(kind, b.cellsOf(s), 0)
		return
	}
	b.addLine(other, b.cellsOf(s), value)
}

// addQuadruple takes the first of the cells for the top left one.
func (b *coachBoard) addQuadruple(cells []engine.Cell, digits string) {
	var values []int64
	for _, d := range notation.CellsOf(digits, b.Size(), notation.OneOf("")) {
		values = append(values, int64(d))
	}
	if len(cells) > 0 && len(values) > 0 {
		row, column := b.Locate(cells[0])
		four := []engine.Cell{cells[0], b.At(row, column+1), b.At(row+1, column), b.At(row+1, column+1)}
		b.addRule(rules.Quadruple, four, 0, values...)
	}
}
