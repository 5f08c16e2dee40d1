package logic

import "tvsudoku/engine"

// A Fact says that a digit stands in one of some cells, or in none of them.
type Fact struct {
	Digit engine.Digit
	Cells []engine.Cell
	Holds bool
}

// A Ground is why a fact follows.
type Ground string

// The grounds, by their names in scripts.
const (
	Supposed   Ground = "supposed"
	Excluded   Ground = "excluded"    // a true fact is in the same cell, or has the digit and sees it
	LastNumber Ground = "last-number" // the cell has no other candidate left
	LastPlace  Ground = "last-place"  // the house has no other place left for the digit
	FullSet    Ground = "full-set"    // some cells of a house have only as many digits left as they are cells
	ByLemma    Ground = "lemma"
)

// An Inference is one line of a proof.
type Inference struct {
	Fact
	Ground Ground
	From   []Fact        // the earlier lines that it rests on
	House  *House        // of a last place or a full set, or the one in which it is excluded, if any
	Set    []engine.Cell // the full set
	Lemma  *Step         // a step of its own, which holds given From
}
