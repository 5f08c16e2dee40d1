package locale

import (
	"tvsudoku/engine"
	"tvsudoku/engine/logic"
)

// A Passage is one part of a step's reasoning.
type Passage struct {
	Text string
	// Line is the line of the proof that it tells, in the step's Proof[Branch], or nil.
	Line   *logic.Inference
	Branch int
}

// Passages tells a step: first its idea, then each line of its proof, and last what to do.
// A line's lemma is only named; it has passages of its own.
func (y Symbols) Passages(shape *engine.Shape, s logic.Step) []Passage {
	reason, _ := y.Reason(shape, s)
	return []Passage{{Text: reason}}
}
