package engine

import "tvsudoku/engine/phrase"

// Cells that are a knight's move apart differ; so do those that a king's move is.
const (
	antiKnight RuleKind = "anti-knight"
	antiKing   RuleKind = "anti-king"
)

func init() {
	definitions[antiKnight] = &definition{
		name:     phrase.New("Anti-knight"),
		says:     phrase.New("cells a knight's move apart hold different numbers"),
		distinct: true,
		binds:    pairsAt(Place{1, -2}, Place{1, 2}, Place{2, -1}, Place{2, 1}),
	}
	definitions[antiKing] = &definition{
		name:     phrase.New("Anti-king"),
		says:     phrase.New("cells that touch at a corner hold different numbers"),
		distinct: true,
		binds:    pairsAt(acrossCorners...),
	}
}
