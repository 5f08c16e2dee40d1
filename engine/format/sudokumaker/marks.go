package sudokumaker

import (
	"cmp"
	"fmt"
	"image/color"
	"slices"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/format/authored"
	"tvsudoku/engine/rules"
)

// pairAt returns the places on both sides of an edge, and its middle.
// Each row counts the left edges of its cells, and then their lower ones.
func (d *document) pairAt(edge id) ([]engine.Place, engine.Point) {
	at := d.place(edge)
	first, second := engine.Place{Row: at.Row / 2, Column: at.Column - 1}, engine.Place{Row: at.Row / 2, Column: at.Column}
	if at.Row%2 == 1 {
		first, second = second, authored.Beside(second, engine.Place{Row: 1})
	}
	return []engine.Place{first, second}, authored.Halfway(engine.MiddleOf(first), engine.MiddleOf(second))
}

func (m mark) valueOr(usual int64) int64 {
	if m.Value == nil {
		return usual
	}
	return *m.Value
}

// A dotKind has one rule for its usual value, and one for the others.
type dotKind struct {
	plain, valued *engine.RuleKind
	usual         int64
	fill, ink     color.NRGBA
}

var (
	whiteDot = dotKind{rules.Consecutive, rules.Difference, 1, authored.White, authored.Black}
	blackDot = dotKind{rules.Double, rules.Ratio, 2, authored.Black, authored.White}
)

func (r *reader) dots(c *constraint, kind dotKind) (clues []clue) {
	const size, textHeight = 32, 28
	hasFigures := slices.ContainsFunc(c.Clues, func(m mark) bool { return m.valueOr(kind.usual) != kind.usual })
	for _, m := range c.Clues {
		pair, middle := r.pairAt(m.Edge)
		clue, value := clueOn(kind.plain, pair, circle(middle, size, kind.fill)), m.valueOr(kind.usual)
		if value != kind.usual {
			clue.rule = engine.Rule{Kind: kind.valued, Value: value}
		}
		if hasFigures {
			clue.drawings = append(clue.drawings, authored.Label(middle, fmt.Sprint(value), kind.ink, textHeight))
		}
		clue.likeOurs = !hasFigures
		clues = append(clues, clue)
	}
	return clues
}

// negative returns a constraint's "all signs are given" rule, if it has one.
// Our kind covers just the given values, so for any others the clue is no rule.
func negative(c *constraint, kind *engine.RuleKind, values ...int64) []clue {
	if len(c.Negative) == 0 {
		return nil
	}
	if !slices.Equal(setOf(c.Negative), setOf(values)) {
		kind = nil
	}
	return []clue{clueOn(kind, nil)}
}

func setOf[T cmp.Ordered](values []T) []T {
	return slices.Compact(slices.Sorted(slices.Values(values)))
}

// withoutOverride handles dots that do not exempt their pair from the other colour's "all are given" rule.
// We have no such rule, so it returns an empty clue, which is then named to the player.
func (r *reader) withoutOverride(c *constraint, overrides *bool, other constraintType) []clue {
	isNegative := func(c *constraint) bool { return len(c.Negative) > 0 }
	if overrides == nil || *overrides || len(c.Clues) == 0 || !slices.ContainsFunc(r.all(other), isNegative) {
		return nil
	}
	return []clue{{}}
}

func readDifferences(r *reader, c *constraint) []clue {
	return slices.Concat(r.dots(c, whiteDot), negative(c, rules.AllWhiteDots, whiteDot.usual),
		r.withoutOverride(c, c.OverrideNegativeRatios, ratioDots))
}

func readRatios(r *reader, c *constraint) []clue {
	return slices.Concat(r.dots(c, blackDot), negative(c, rules.AllBlackDots, r.ratios...),
		r.withoutOverride(c, c.OverrideNegativeDifferences, differenceDots))
}

// dotRatios returns the different values of the black dots, or the usual one if there are none.
func (d *document) dotRatios() (ratios []int64) {
	for _, c := range d.all(ratioDots) {
		for _, m := range c.Clues {
			ratios = append(ratios, m.valueOr(blackDot.usual))
		}
	}
	if ratios == nil {
		return []int64{blackDot.usual}
	}
	return setOf(ratios)
}

func readXV(r *reader, c *constraint) (clues []clue) {
	const size, textHeight = 25, 38
	for _, m := range c.Clues {
		kind, letter := rules.Five, "V"
		switch m.valueOr(0) {
		case 5:
		case 10:
			kind, letter = rules.Ten, "X"
		default: // the setter has not chosen yet
			continue
		}
		pair, middle := r.pairAt(m.Edge)
		paper := authored.Square(middle, authored.White, size)
		paper.Above = true
		clue := clueOn(kind, pair, paper, authored.Label(middle, letter, authored.Black, textHeight))
		clue.likeOurs = true
		clues = append(clues, clue)
	}
	return append(clues, negative(c, rules.AllXV, 5, 10)...)
}

func readQuadruples(r *reader, c *constraint) (clues []clue) {
	const size, textHeight, mostDigits = 60, 24, 4
	for _, m := range c.Clues {
		row, column := int(m.Corner)/(r.Width+1), int(m.Corner)%(r.Width+1)
		corner := authored.PointAt(float64(row), float64(column))
		var lines []string
		for pair := range slices.Chunk(m.Digits[:min(len(m.Digits), mostDigits)], 2) {
			lines = append(lines, strings.Trim(fmt.Sprint(pair), "[]"))
		}
		around := []engine.Place{{Row: row - 1, Column: column - 1}, {Row: row - 1, Column: column}, {Row: row, Column: column - 1}, {Row: row, Column: column}}
		clue := clueOn(rules.Quadruple, around,
			circle(corner, size, authored.White), authored.Label(corner, strings.Join(lines, "\n"), authored.Black, textHeight))
		clue.rule.Values, clue.likeOurs = m.Digits, true
		clues = append(clues, clue)
	}
	return clues
}

// outside reads clues whose ids count the places of the grid with a margin of one cell.
func outside(kind *engine.RuleKind) clueReader {
	const textHeight = 50
	return func(r *reader, c *constraint) (clues []clue) {
		for _, m := range c.Clues {
			// The first version has 0 for a clue without a value, which only a sandwich can have.
			if m.Value == nil || *m.Value == 0 && kind != rules.Sandwich && !r.hasZero() {
				continue
			}
			at := engine.Place{Row: int(m.OuterCell)/(r.Width+2) - 1, Column: int(m.OuterCell)%(r.Width+2) - 1}
			step := r.inwards(at, m.Diagonal)
			places := r.ray(authored.Beside(at, step), step, authored.SideLimit)
			clue := clueOn(kind, places, authored.Label(engine.MiddleOf(at), fmt.Sprint(*m.Value), c.Style.textInk(), textHeight))
			clue.rule.Value = *m.Value
			clue.likeOurs = kind == rules.OutsideSum || kind == rules.Sandwich
			if kind == rules.OutsideSum {
				ends := authored.Pointer(engine.MiddleOf(at), step, 24, 44)
				clue.drawings = append(clue.drawings, authored.Arrow(ends, c.Style.Arrow.Color.paint(), 4, 18))
			}
			if kind == rules.OutsideSum && len(places) == 1 { // across a corner
				clue.rule = engine.Rule{Kind: rules.OneOf, Values: []int64{*m.Value}, Drawn: true}
			}
			clues = append(clues, clue)
		}
		return clues
	}
}

// inwards returns the step from a place beside the grid into it, straight or along a diagonal.
func (d *document) inwards(at engine.Place, diagonal int) engine.Place {
	step := authored.Inwards(at, d.Height, d.Width)
	diagonal = max(-1, min(diagonal, 1))
	switch {
	case step.Column == 0:
		step.Column = -diagonal * step.Row
	case step.Row == 0:
		step.Row = -diagonal * step.Column
	}
	return step
}
