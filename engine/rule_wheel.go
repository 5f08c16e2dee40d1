package engine

import (
	"cmp"
	"slices"
	"strings"

	"tvsudoku/engine/phrase"
)

// wheel puts its four values around its cell, clockwise from any side. A 0 stands for any digit.
const wheel RuleKind = "wheel"

var clockwise = [4]Place{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}

func init() {
	definitions[wheel] = &definition{
		name:      phrase.New("Wheel"),
		says:      phrase.New("the four neighbours of a ring hold its numbers clockwise, starting on any side"),
		fewest:    1,
		most:      1,
		ownValues: true,
		check:     checkWheel,
		look:      func(r Rule, _ int) Decoration { return Decoration{Form: Shading, Figure: Ring, Label: spokesOf(r)} },
		parts: func(s *Shape, r Rule) []Rule {
			hub, rim := r.Cells[0], make([]Cell, len(clockwise))
			for i, step := range clockwise {
				rim[i], _ = s.Beside(hub, step.Row, step.Column)
			}
			return []Rule{r.on(rim...)}
		},
		why: func(cells []string, r Rule) error {
			return phrase.New("%s hold %s in that order, starting with any of them",
				strings.Join(cells, ", "), spokesOf(r))
		},
		narrow: func(_ *Shape, r Rule) func([]DigitSet) {
			return func(sets []DigitSet) {
				narrowByCases(sets, len(sets), func(turn int, trial []DigitSet) {
					for i, value := range r.Values {
						trial[(i+turn)%len(trial)] &= cmp.Or(only(int(value)), allDigits)
					}
				})
			}
		},
	}
}

func spokesOf(r Rule) string { return strings.ReplaceAll(" "+spell(r.Values), " 0", " ?")[1:] }

func checkWheel(s *Shape, r Rule) error {
	known := slices.DeleteFunc(slices.Clone(r.Values), func(value int64) bool { return value == 0 })
	if r.Value != 0 || len(r.Values) != len(clockwise) || !s.areDigits(known) {
		return phrase.New("the rule needs 1 to %d numbers from 1 to %d", len(clockwise), s.size)
	}
	if len(s.neighbours(r.Cells[0])) != len(clockwise) {
		return phrase.New("the rule needs a cell with four neighbours")
	}
	return nil
}
