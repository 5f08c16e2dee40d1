package solo

import (
	"fmt"
	"slices"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/rules"
)

// ID returns a puzzle's game ID.
func ID(p engine.Puzzle) string {
	shape, size := p.Shape(), p.Shape().Size()
	parts := []string{gridText(p.Givens())}
	height := 1
	for shape.Region(shape.At(height%size, 0)) == 0 && height < size {
		height++
	}
	kind := fmt.Sprintf("%dx%d", height, size/height)
	if shape.Jigsaw() {
		kind = fmt.Sprint(size, "j")
		parts = append(parts, bordersText(shape, shape.Region))
	}
	if shape.HasRule(rules.FallingDiagonal) {
		kind += "x"
	}
	cageOf, sums := make([]int, shape.Area()), make([]int64, shape.Area())
	for i, rule := range shape.Rules() {
		for _, c := range rule.Cells {
			cageOf[c] = i
			sums[rule.Cells[0]] = rule.Value
		}
	}
	if shape.HasRule(rules.Sum) {
		kind += "k"
		borders := bordersText(shape, func(c engine.Cell) int { return cageOf[c] })
		parts = append(parts, borders, gridText(sums))
	}
	return kind + ":" + strings.Join(parts, ",")
}

// Holds reports whether Solo can play a puzzle, by writing its ID and reading that back.
func Holds(p engine.Puzzle) bool {
	shape := p.Shape()
	if len(shape.Grids()) > 1 {
		return false
	}
	unsupportedCage := slices.ContainsFunc(shape.Rules(), func(r engine.Rule) bool {
		return r.Kind == rules.Sum && (len(r.Cells) < 2 || shape.Size() > 9)
	})
	game, err := ParseID(ID(p))
	if unsupportedCage || err != nil {
		return false
	}
	back, err := engine.NewPuzzle(game.Shape, game.Givens)
	return err == nil && engine.NewGame(back).SameBoard(engine.NewGame(p))
}

func gridText[T engine.Digit | int64](numbers []T) string {
	var text strings.Builder
	run := 0
	flush := func() {
		for ; run > 0; run -= min(run, 26) {
			text.WriteByte(byte('a' - 1 + min(run, 26)))
		}
	}
	for i, n := range numbers {
		if n == 0 {
			run++
			continue
		}
		if i > 0 && run == 0 {
			text.WriteByte('_')
		}
		flush()
		fmt.Fprint(&text, n)
	}
	flush()
	return text.String()
}

func bordersText(shape *engine.Shape, label func(engine.Cell) int) string {
	var text strings.Builder
	open := 0
	for _, edge := range append(edgesOf(shape), [2]engine.Cell{}) {
		if edge[0] != edge[1] && label(edge[0]) == label(edge[1]) {
			open++
			continue
		}
		text.WriteString(strings.Repeat("z", open/26) + string("_abcdefghijklmnopqrstuvwxy"[open%26]))
		open = 0
	}
	return text.String()
}
