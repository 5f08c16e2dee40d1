// Package logic solves as people do, one technique at a time. Each step is
// data, from which a hint's text, its highlights and a puzzle's rating follow.
package logic

import (
	"fmt"

	"tvsudoku/engine"
)

// A Candidate is a digit that a cell may take.
type Candidate struct {
	Cell  engine.Cell
	Digit engine.Digit
}

// A Link joins two candidates.
type Link struct {
	From, To Candidate
	Kind     LinkKind
}

// A LinkKind says how a link's ends depend on each other.
type LinkKind uint8

// The kinds of links.
const (
	Weak   LinkKind = iota // at most one end is true
	Strong                 // at least one is
	Forces                 // the first helps to force the second
)

// A Step is one deduction.
type Step struct {
	Technique Technique
	Rating    Rating

	Place, Remove []Candidate

	// The pattern that justifies it. Each technique fills in what it has.
	Houses []engine.House // where the pattern lies
	Covers []engine.House // where it takes effect
	Cells  []engine.Cell
	Digits engine.DigitSet
	Keys   []Candidate // the candidates that the reasoning is about
	Links  []Link
	Rules  []*engine.Constraint // the rules that it rests on
	Known  []Candidate          // the numbers that stand in the cells of the first of them
	// Groups are cells that count as one: the two ends of each of Houses in turn,
	// the rest of a naked set, almost locked sets, the fins of a fish, or the witnesses of aligned cells.
	Groups [][]engine.Cell
	// Broken is where a supposition breaks down: a cell that has no candidate left or, if Digit is
	// set, a digit that has no place left in the last of Houses.
	Broken *Candidate
	// Proof has a chain's lines, in branches that each begin with a supposition. Several branches cover
	// all cases and end alike. A single one ends in a contradiction or, for an alternating chain, at its far end.
	Proof [][]Inference
}

// A Rating is a difficulty on Sudoku Explainer's scale, in tenths.
type Rating int

func (r Rating) String() string { return fmt.Sprintf("%d.%d", r/10, r%10) }

// A Technique is a way of reasoning, by its name in scripts.
type Technique string

// The techniques.
const (
	LastCell           Technique = "last-cell"
	HiddenSingle       Technique = "hidden-single"
	NakedSingle        Technique = "naked-single"
	RuleSingle         Technique = "rule-single"
	RuleStrike         Technique = "rule"
	RuleClaiming       Technique = "rule-claiming"
	HouseTotal         Technique = "house-total"
	DirectPointing     Technique = "direct-pointing"
	DirectClaiming     Technique = "direct-claiming"
	DirectHiddenPair   Technique = "direct-hidden-pair"
	DirectHiddenTriple Technique = "direct-hidden-triple"
	Pointing           Technique = "pointing"
	Claiming           Technique = "claiming"
	NakedPair          Technique = "naked-pair"
	NakedTriple        Technique = "naked-triple"
	NakedQuad          Technique = "naked-quad"
	HiddenPair         Technique = "hidden-pair"
	HiddenTriple       Technique = "hidden-triple"
	HiddenQuad         Technique = "hidden-quad"
	XWing              Technique = "x-wing"
	Swordfish          Technique = "swordfish"
	Jellyfish          Technique = "jellyfish"
	Skyscraper         Technique = "skyscraper"
	Kite               Technique = "kite"
	TurbotFish         Technique = "turbot-fish"
	GroupedTurbotFish  Technique = "grouped-turbot-fish"
	ThreeStrongLinks   Technique = "three-strong-links"
	XYWing             Technique = "xy-wing"
	XYZWing            Technique = "xyz-wing"
	WWing              Technique = "w-wing"
	WXYZWing           Technique = "wxyz-wing"
	UniqueRectangle    Technique = "unique-rectangle"
	UniqueLoop         Technique = "unique-loop"
	BUG                Technique = "bug"
	XChain             Technique = "x-chain"
	XYChain            Technique = "xy-chain"
	AlternatingChain   Technique = "alternating-chain"
	FourStrongLinks    Technique = "four-strong-links"
	VWXYZWing          Technique = "vwxyz-wing"
	UVWXYZWing         Technique = "uvwxyz-wing"
	TUVWXYZWing        Technique = "tuvwxyz-wing"
	HiddenRectangle    Technique = "hidden-rectangle"
	AvoidableRectangle Technique = "avoidable-rectangle"
	AlignedPair        Technique = "aligned-pair"
	AlignedTriple      Technique = "aligned-triple"
	FinnedFish         Technique = "finned-fish"
	SashimiFish        Technique = "sashimi-fish"
	FrankenFish        Technique = "franken-fish"
	MutantFish         Technique = "mutant-fish"
	Template           Technique = "template"
	SueDeCoq           Technique = "sue-de-coq"
	RemotePair         Technique = "remote-pair"
	NiceLoop           Technique = "nice-loop"
	GroupedChain       Technique = "grouped-chain"
	GroupedLoop        Technique = "grouped-loop"
	ALSXZ              Technique = "als-xz"
	ALSXYWing          Technique = "als-xy-wing"
	ALSChain           Technique = "als-chain"
	DeathBlossom       Technique = "death-blossom"
	Nishio             Technique = "nishio"
	CellForcingChain   Technique = "cell-forcing-chain"
	RegionForcingChain Technique = "region-forcing-chain"
	NestedChain        Technique = "nested-forcing-chain"
	ForcingChain       Technique = "forcing-chain"
	Trial              Technique = "trial"
)
