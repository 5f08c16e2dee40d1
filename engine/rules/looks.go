package rules

import (
	"fmt"
	"slices"
	"strings"

	"tvsudoku/engine"
)

// fixedLook is the look of a kind whose rules all look alike.
func fixedLook(form engine.Form, figure engine.Figure, label string) func(engine.Rule, int) engine.Decoration {
	return func(engine.Rule, int) engine.Decoration {
		return engine.Decoration{Form: form, Figure: figure, Label: label}
	}
}

// letterLook is the look of a line that a letter tells from the others.
func letterLook(letter string, hue engine.Colour, ends engine.Figure) func(engine.Rule, int) engine.Decoration {
	return func(engine.Rule, int) engine.Decoration {
		return engine.Decoration{Form: engine.Line, Label: letter, Hue: hue, Ends: ends}
	}
}

// valueLook is the look of a kind that shows its value.
func valueLook(form engine.Form, figure engine.Figure, before string) func(engine.Rule, int) engine.Decoration {
	return func(r engine.Rule, _ int) engine.Decoration {
		return engine.Decoration{Form: form, Figure: figure, Label: fmt.Sprint(before, r.Value)}
	}
}

func joinNumbers[T int64 | engine.Digit](values []T) string {
	return strings.Trim(fmt.Sprint(values), "[]")
}

func joinDigits(s engine.DigitSet) string { return joinNumbers(slices.Collect(s.All())) }

// setLabel spells a set for a label, without spaces if it can.
func setLabel(s engine.DigitSet) string {
	if s.Highest() < 10 {
		return strings.ReplaceAll(joinDigits(s), " ", "")
	}
	return joinDigits(s)
}

// letterOf tells the rules of one kind apart: a to z, then aa.
func letterOf(nth int) string { return strings.Repeat(string(rune('a'+nth%26)), 1+nth/26) }
