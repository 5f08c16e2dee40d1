package fpuzzles

import (
	"cmp"
	"regexp"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/phrase"
	"tvsudoku/engine/rules"
	"tvsudoku/internal/step"
)

// We keep where the drawings lie, but not their colours, widths and angles. These are written instead.
const (
	drawnInk   = "#808080"
	drawnShade = "#E0E0E0"
)

func charsOf(text word) (chars []int64) {
	for _, char := range text {
		chars = append(chars, int64(char))
	}
	return chars
}

func textOf(chars []int64) word {
	var text []rune
	for _, char := range chars {
		text = append(text, rune(char))
	}
	return word(text)
}

// readDrawnLine keeps the parts that lie on the board.
func readDrawnLine(g grid, i item) ([]engine.Rule, error) {
	if i.repeatsAKey() {
		return nil, nil
	}
	var parts [][]place
	for _, line := range i.Lines {
		parts = append(parts, nil)
		for _, p := range line {
			if _, ok := g.cellAt(p); ok {
				parts[len(parts)-1] = append(parts[len(parts)-1], p)
			} else {
				parts = append(parts, nil)
			}
		}
	}
	for n, part := range parts {
		parts[n] = slices.Compact(part)
	}
	return g.rulesAlong(item{Lines: parts}, engine.Rule{Kind: rules.DrawnLine}, inPieces(1))
}

func writeDrawnLine(g grid, r engine.Rule) []item {
	line := g.lineOf(r)
	line.Outline, line.Width = drawnInk, 0.1
	return ifKind(r, line, rules.DrawnLine)
}

// A cage's value may be no label, but a note for SudokuPad, fog, or a rule of one solver's.
var (
	metadata  = regexp.MustCompile(`(?s)^\w+:`)
	fogCage   = regexp.MustCompile(`(?i)^(FOW|FOGLIGHT)$`)
	rootCage  = regexp.MustCompile(`^DR\d+$`)
	errHasFog = phrase.New("this game does not play fog")
)

func readDrawnCage(g grid, i item) ([]engine.Rule, error) {
	switch label := string(i.Value); {
	case fogCage.MatchString(label):
		return nil, errHasFog
	case rootCage.MatchString(label):
		return nil, phrase.New("this game does not play the rule %.40q", label)
	case i.repeatsAKey(), metadata.MatchString(label):
		return nil, nil
	}
	i.Cells = slices.DeleteFunc(i.Cells, func(p place) bool {
		_, ok := g.cellAt(p)
		return !ok
	})
	if len(i.Cells) == 0 {
		return nil, nil
	}
	return g.ruleOn(i, engine.Rule{Kind: rules.DrawnCage, Values: charsOf(i.Value)})
}

func writeDrawnCage(g grid, r engine.Rule) []item {
	cage := item{Cells: g.placesOf(r.Cells), Value: textOf(r.Values), Outline: drawnInk, Ink: drawnInk}
	return ifKind(r, cage, rules.DrawnCage)
}

// readLabel puts an item's text, or else a sign for its figure, in the middle of its cells.
func readLabel(figure word) func(grid, item) ([]engine.Rule, error) {
	return func(g grid, i item) ([]engine.Rule, error) {
		text := cmp.Or(i.Value, figure)
		if i.repeatsAKey() || len(i.Cells) == 0 || text == "" {
			return nil, nil
		}
		// In half cells from the middle of the gutter, which is how the rule counts.
		middle := func(of func(place) int) int64 {
			byIt := func(a, b place) int { return of(a) - of(b) }
			return int64(step.Clamp(of(slices.MinFunc(i.Cells, byIt))+of(slices.MaxFunc(i.Cells, byIt)), 2*g.Size()+2))
		}
		at := []int64{middle(func(p place) int { return p.Row }), middle(func(p place) int { return p.Column })}
		return []engine.Rule{{Kind: rules.DrawnLabel, Values: append(at, charsOf(text)...)}}, nil
	}
}

func writeLabel(_ grid, r engine.Rule) []item {
	if r.Kind != rules.DrawnLabel {
		return nil
	}
	row, column := int(r.Values[0]), int(r.Values[1])
	around := slices.Compact([]place{{row / 2, column / 2}, {(row + 1) / 2, (column + 1) / 2}})
	return []item{{Cells: around, Value: textOf(r.Values[2:]), Ink: drawnInk, Size: 0.5}}
}
