package rules

import (
	"cmp"
	"slices"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/internal/phrase"
)

// Wheel puts its four values around its cell, clockwise from any side. A 0 stands for any digit.
var Wheel = &engine.RuleKind{
	ID:           "wheel",
	Name:         phrase.Textf("Wheel"),
	Description:  phrase.Textf("the four neighbours of a ring hold its numbers clockwise, starting on any side"),
	MinCells:     1,
	MaxCells:     1,
	CustomValues: true,
	Check:        checkWheel,
	Look: func(r engine.Rule, _ int) engine.Decoration {
		return engine.Decoration{Form: engine.Shading, Figure: engine.Ring, Label: wheelLabel(r)}
	},
	Parts: func(s *engine.Shape, r engine.Rule) []engine.Rule {
		hub, rim := r.Cells[0], make([]engine.Cell, len(clockwise))
		for i, step := range clockwise {
			rim[i], _ = s.Beside(hub, step.Row, step.Column)
		}
		return []engine.Rule{r.On(rim...)}
	},
	Why: func(cells []string, r engine.Rule) phrase.Text {
		return phrase.Textf("%s hold %s in that order, starting with any of them",
			strings.Join(cells, ", "), wheelLabel(r))
	},
	Narrow: func(_ *engine.Shape, r engine.Rule) func([]engine.DigitSet) {
		return func(sets []engine.DigitSet) {
			narrowByCases(sets, len(sets), func(turn int, trial []engine.DigitSet) {
				for i, value := range r.Values {
					trial[(i+turn)%len(trial)] &= cmp.Or(setOf(int(value)), engine.AllDigits)
				}
			})
		}
	},
}

var clockwise = [4]engine.Place{up, right, down, left}

func wheelLabel(r engine.Rule) string {
	return strings.ReplaceAll(" "+joinNumbers(r.Values), " 0", " ?")[1:]
}

func checkWheel(s *engine.Shape, r engine.Rule) error {
	known := slices.DeleteFunc(slices.Clone(r.Values), func(value int64) bool { return value == 0 })
	if r.Value != 0 || len(r.Values) != len(clockwise) || !s.AreDigits(known) {
		return phrase.New("the rule needs 1 to %d numbers from 1 to %d", len(clockwise), s.Size())
	}
	if len(s.Neighbours(r.Cells[0])) != len(clockwise) {
		return phrase.New("the rule needs a cell with four neighbours")
	}
	return nil
}
