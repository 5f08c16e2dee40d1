package engine

import (
	"fmt"
	"strings"

	"tvsudoku/engine/phrase"
)

// These are clues outside the board about the first few cells from there: their sum, their
// product, or some of their digits.
const (
	frameSum     RuleKind = "frame"
	frameProduct RuleKind = "frame-product"
	frameDigits  RuleKind = "frame-digits"
)

func init() {
	define := func(d definition) *definition {
		d.fewest, d.most, d.ordered, d.anchor = 2, mostIncluding, true, outside
		return &d
	}
	definitions[frameSum] = define(definition{
		name:   phrase.New("Frame"),
		says:   phrase.New("a plain number outside is the sum of its line's cells in the first box"),
		valued: true,
		look:   labelled(Clue, NoFigure, ""),
		narrow: summing,
		model:  modelSum,
		clues:  frames,
		why:    whySum,
	})
	definitions[frameProduct] = define(definition{
		name:   phrase.New("Frame"),
		says:   phrase.New("a number outside with × is the product of its line's cells in the first box"),
		valued: true,
		look:   func(r Rule, _ int) Decoration { return Decoration{Form: Clue, Label: fmt.Sprint(r.Value, "×")} },
		narrow: multiplying,
		why: func(cells []string, r Rule) error {
			return phrase.New("the numbers in %s multiply to %d", strings.Join(cells, ", "), r.Value)
		},
	})
	definitions[frameDigits] = define(definition{
		name:       phrase.New("Outside"),
		says:       phrase.New("round numbers outside stand in their line's cells in the first box"),
		mostValues: mostIncluding,
		look:       func(r Rule, _ int) Decoration { return Decoration{Form: Clue, Figure: Ring, Label: spell(r.Values)} },
		narrow:     including,
		why:        whyIncluded,
	})
}
