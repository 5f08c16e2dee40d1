package rules

import (
	"unicode"

	"tvsudoku/engine"
	"tvsudoku/engine/phrase"
	"tvsudoku/internal/text"
)

// These bind nothing. A label's values are its anchor's row and column, each plus labelOffset, and then
// its characters; a cage's are the characters of its label.
var (
	DrawnLine  = drawn("drawn-line", engine.Line, 2)
	DrawnCage  = drawn("drawn-cage", engine.Cage, 1)
	DrawnShade = drawn("drawn-shade", engine.Tint, 1)
	DrawnLabel = &engine.RuleKind{
		ID:           "drawn-label",
		Name:         drawingsName,
		Description:  drawingsText,
		Drawing:      true,
		CustomValues: true,
		Check: func(s *engine.Shape, r engine.Rule) error {
			rows, columns := s.Extent()
			isOff := func(i, extent int) bool { return r.Values[i] < 0 || r.Values[i] > int64(2*extent+1+labelOffset) }
			if len(r.Cells) > 0 || len(r.Values) < 2 || isOff(0, rows) || isOff(1, columns) {
				return phrase.New("a label needs a place on the board or beside it")
			}
			return nil
		},
		Look: func(r engine.Rule, _ int) engine.Decoration {
			anchor := engine.Anchor{Row: int(r.Values[0]) - labelOffset, Column: int(r.Values[1]) - labelOffset}
			return engine.Decoration{Form: engine.Clue, Anchor: anchor, Label: textOf(r.Values[2:]), Thin: true}
		},
	}
	Prose = &engine.RuleKind{
		ID:           "prose",
		Description:  phrase.Textf("some of its rules may be only in its author's prose, which the game cannot follow"),
		Name:         phrase.Textf("The author's rules"),
		Drawing:      true,
		CustomValues: true,
	}
)

// textOf makes a short label that is safe to show.
func textOf(values []int64) string {
	const longest = 12
	var chars []rune
	for _, value := range values[:min(len(values), longest)] {
		chars = append(chars, rune(min(value, unicode.MaxRune)))
	}
	return text.Printable(string(chars))
}

// labelOffset keeps the values of a label in the gutter from being negative.
const labelOffset = 1

var (
	drawingsName = phrase.Textf("Drawings")
	drawingsText = phrase.Textf("thin and pale drawings are the author's, and carry no rule that the game knows")
)

func drawn(id string, form engine.Form, fewest int) *engine.RuleKind {
	return &engine.RuleKind{
		ID:   id,
		Name: drawingsName, Description: drawingsText, Drawing: true, CustomValues: true, Ordered: form == engine.Line, MinCells: fewest,
		Look: func(r engine.Rule, _ int) engine.Decoration {
			return engine.Decoration{Form: form, Label: textOf(r.Values), Thin: true}
		},
	}
}
