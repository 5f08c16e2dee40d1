package engine

import (
	"unicode"

	"tvsudoku/engine/phrase"
	"tvsudoku/internal/text"
)

// These bind nothing. A label's values are its anchor's row and column, each plus labelOffset, and then
// its characters; a cage's are the characters of its label.
const (
	drawnLine  RuleKind = "drawn-line"
	drawnCage  RuleKind = "drawn-cage"
	drawnShade RuleKind = "drawn-shade"
	drawnLabel RuleKind = "drawn-label"
	// The values of prose are the characters of a text that may hold further rules.
	prose RuleKind = "prose"
)

// labelOffset keeps the values of a label in the gutter from being negative.
const labelOffset = 1

func init() {
	name := phrase.New("Drawings")
	says := phrase.New("thin and pale drawings are the author's, and carry no rule that the game knows")
	define := func(form Form, fewest int) *definition {
		return &definition{
			name: name, says: says, drawing: true, ownValues: true, ordered: form == Line, fewest: fewest,
			look: func(r Rule, _ int) Decoration { return Decoration{Form: form, Label: textOf(r.Values), Thin: true} },
		}
	}
	definitions[drawnLine] = define(Line, 2)
	definitions[drawnCage] = define(Cage, 1)
	definitions[drawnShade] = define(Tint, 1)
	definitions[drawnLabel] = &definition{
		name:      name,
		says:      says,
		drawing:   true,
		ownValues: true,
		check: func(s *Shape, r Rule) error {
			isOff := func(i, extent int) bool { return r.Values[i] < 0 || r.Values[i] > int64(2*extent+1+labelOffset) }
			if len(r.Cells) > 0 || len(r.Values) < 2 || isOff(0, s.rows) || isOff(1, s.columns) {
				return phrase.New("a label needs a place on the board or beside it")
			}
			return nil
		},
		look: func(r Rule, _ int) Decoration {
			anchor := Anchor{int(r.Values[0]) - labelOffset, int(r.Values[1]) - labelOffset}
			return Decoration{Form: Clue, Anchor: anchor, Label: textOf(r.Values[2:]), Thin: true}
		},
	}
	definitions[prose] = &definition{
		says:      phrase.New("some of its rules may be only in its author's prose, which the game cannot follow"),
		name:      phrase.New("The author's rules"),
		drawing:   true,
		ownValues: true,
	}
}

// textOf makes a short label that is safe to show.
func textOf(values []int64) string {
	const longest = 12
	var chars []rune
	for _, value := range values[:min(len(values), longest)] {
		chars = append(chars, rune(min(value, unicode.MaxRune)))
	}
	return text.Printable(string(chars))
}
