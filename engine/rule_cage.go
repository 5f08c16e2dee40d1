package engine

import "tvsudoku/engine/phrase"

// cage is one without a sum, in which no digit stands twice.
const cage RuleKind = "cage"

func init() {
	definitions[cage] = &definition{
		name:     phrase.New("Cage"),
		says:     phrase.New("no number stands twice in a cage"),
		fewest:   1,
		distinct: true,
		look:     always(Cage, NoFigure, ""),
	}
}
