package engine

import (
	"math/rand/v2"

	"tvsudoku/internal/phrase"
)

// A RuleKind is all that the program knows of a kind of rule. Package rules has them.
// They are compared by address, and never changed.
type RuleKind struct {
	ID          string // in a list line
	Name        phrase.Text
	Description phrase.Text // one line, for someone who meets it for the first time

	MinCells, MaxCells int  // MaxCells is 0 for any number
	Ordered            bool // the order of the cells matters
	HasValue           bool
	// MaxValues limits Values, which are digits, and of which there must then be one.
	MaxValues int
	// CustomValues leaves Value and Values, and their order, to Check.
	CustomValues bool
	// Check, unless nil, says what is wrong with a rule beyond its counts.
	Check func(*Shape, Rule) error

	// Groups, unless nil, returns the groups of cells that a rule of the whole board is about. With
	// several grids, that rule's value may name the one, from 1, in which it holds.
	Groups func(*Shape) [][]Cell
	// Distinct is set if no digit stands twice in a group, and House if each stands there once.
	Distinct bool
	House    *HouseKind
	// CountsClues is set for a negative constraint, where a missing clue means something. It applies once all fog is gone.
	CountsClues bool
	// Parts, unless nil, splits a rule into smaller ones, which are narrowed in its place.
	Parts func(*Shape, Rule) []Rule
	// Narrow returns the function that strikes candidates out of one group or part.
	Narrow func(*Shape, Rule) func([]DigitSet)
	// Model, unless nil, states a group to the general solver in a form that is quicker than Narrow.
	Model func(Model, Rule)
	// Equations, unless nil, returns sums that a part demands, whose limits the hints work out.
	Equations func(*Shape, Rule) []Equation
	// Stretches, unless nil, returns each run of cells that may be the one to add up to the rule's value.
	Stretches func(*Shape, Rule) []Stretch
	// Implies, unless nil, returns what follows from all rules of the kind together.
	Implies func(*Shape, []Rule) []ImpliedRule
	// Why, unless nil, explains a part with its cells' names and its own numbers.
	Why func(cells []string, r Rule) phrase.Text

	// Clues, unless nil, returns random rules that a solution meets. Those without a kind get this one.
	Clues func(s *Shape, solution Grid, rng *rand.Rand) []Rule

	// Look, unless nil, says how to draw a rule, which is the nth of its kind.
	Look   func(r Rule, nth int) Decoration
	Anchor Anchoring
}

func (k *RuleKind) String() string { return k.ID }

// An Equation says that some terms add up to a total.
type Equation struct {
	Terms []Term
	Total int
}

// A Stretch is a rule's cells from one index up to another, which is not included.
type Stretch struct {
	From, To int
	Needs    []DigitSet // what each of the rule's cells can hold if this is the stretch
}

// An ImpliedRule follows from several others, and so has an explanation of its own.
type ImpliedRule struct {
	Rule
	Why func(cells []string, r Rule) phrase.Text
}
