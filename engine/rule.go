package engine

import (
	"cmp"
	"fmt"
	"slices"

	"tvsudoku/engine/phrase"
)

// A Rule is a condition beyond rows, columns and regions. Its kind says what
// its cells and its values mean.
type Rule struct {
	Kind   RuleKind
	Cells  []Cell
	Value  int64
	Values []int64 // for a kind that has several
}

// A RuleKind is a way to bind cells.
type RuleKind string

// Says puts the kind in a line, as a phrase, for someone who meets it for the first time.
func (k RuleKind) Says() error {
	if d := definitions[k]; d != nil {
		return d.says
	}
	return fmt.Errorf("there is no rule %q", k)
}

// Name is the kind's title, as a phrase.
func (k RuleKind) Name() error {
	if d := definitions[k]; d != nil {
		return d.name
	}
	return k.Says()
}

// A definition is all that the program knows of a kind of rule. Each stands in
// its own file, and neither solving nor drawing asks for a particular kind.
type definition struct {
	name, says error
	// fewest and most limit a rule's cells; most is 0 for any number.
	fewest, most    int
	ordered, valued bool
	// mostValues limits Values, which are digits, and of which there must then be one.
	mostValues int
	// ownValues leaves Value and Values, and their order, to check.
	ownValues bool
	drawing   bool // it binds nothing
	anchor    anchoring

	// binds returns the groups of cells that a rule of the whole board is about. With
	// several grids, that rule's value may name the one, from 1, in which it holds.
	binds func(*Shape) [][]Cell
	// distinct is set if no digit stands twice in a group, and house if each stands there once.
	distinct bool
	house    *HouseKind
	// parts, unless nil, returns the smaller rules that one comes to. They are narrowed in its place.
	parts func(*Shape, Rule) []Rule
	// narrow returns the function that strikes candidates out of one group.
	narrow func(*Shape, Rule) func([]DigitSet)
	// model, unless nil, states a part to the general solver in a form that it is quicker with than with narrow.
	model func(model, Rule)
	// why, unless nil, says the rule in its cells' names and its own numbers.
	why func(cells []string, r Rule) error
	// check, unless nil, says what is wrong with a rule beyond its counts.
	check func(*Shape, Rule) error
	// implies returns what all rules of the kind say together.
	implies func(*Shape, []Rule) []Constraint

	clues clueMaker

	// look is given the rule's place among those of its kind.
	look func(r Rule, nth int) Decoration
}

var definitions = map[RuleKind]*definition{}

// ruleLimit is several times what a 16×16 board with a sign on every edge has.
const ruleLimit = 2000

// ruleCellLimit is the most cells that the hints can reason about at once.
const ruleCellLimit = 256

// checked returns rules in their standard order, so that equal shapes look equal.
func (s *Shape) checked(rules []Rule) ([]Rule, error) {
	if len(rules) > ruleLimit {
		return nil, phrase.New("found %d rules, the limit is %d", len(rules), ruleLimit)
	}
	rules = slices.Clone(rules)
	for i, r := range rules {
		if err := s.Check(r); err != nil {
			return nil, err
		}
		rules[i] = r.clone()
		if !definitions[r.Kind].ownValues {
			slices.Sort(rules[i].Values)
		}
		if !definitions[r.Kind].ordered {
			slices.Sort(rules[i].Cells)
		}
	}
	slices.SortFunc(rules, compareRules)
	return slices.CompactFunc(rules, func(a, b Rule) bool { return compareRules(a, b) == 0 }), nil
}

// Check says what keeps a rule from a board of this size, if anything.
func (s *Shape) Check(r Rule) error {
	d := definitions[r.Kind]
	if d == nil {
		return r.Kind.Says()
	}
	if err := s.checkValues(d, r); err != nil {
		return err
	}
	switch {
	case len(r.Cells) > ruleCellLimit:
		return phrase.New("found %d cells, the limit is %d", len(r.Cells), ruleCellLimit)
	case d.house != nil && d.binds == nil && len(r.Cells) != s.size:
		return phrase.New("the rule needs %d cells, and has %d", s.size, len(r.Cells))
	case len(r.Cells) < d.fewest:
		return phrase.New("the rule needs %d cells, and has %d", d.fewest, len(r.Cells))
	case len(r.Cells) > d.most && (d.most > 0 || d.binds != nil):
		return phrase.New("the rule needs %d cells, and has %d", d.most, len(r.Cells))
	}
	for i, c := range r.Cells {
		if !s.contains(c) {
			return phrase.New("there is no cell %d; they count from 0 to %d", c, s.Area()-1)
		}
		if slices.Contains(r.Cells[:i], c) {
			return phrase.New("the rule names cell %d twice", c)
		}
	}
	_, err := d.anchor.find(s, r.Cells)
	if err == nil && d.check != nil {
		return d.check(s, r)
	}
	return err
}

func (s *Shape) checkValues(d *definition, r Rule) error {
	namesGrid := d.binds != nil && len(s.grids) > 1 && r.Value > 0 && r.Value <= int64(len(s.grids))
	switch {
	case d.ownValues:
	case !d.valued && d.mostValues == 0 && (r.Value != 0 && !namesGrid || len(r.Values) > 0):
		return fmt.Errorf("the rule %q takes no value", r.Kind)
	case d.mostValues == 0 && len(r.Values) > 0:
		return phrase.New("the rule needs a value")
	case d.mostValues > 0 && (r.Value != 0 && !d.valued || len(r.Values) > d.mostValues || !s.areDigits(r.Values)):
		return phrase.New("the rule needs 1 to %d numbers from 1 to %d", d.mostValues, s.size)
	}
	return nil
}

// needsValue is the check of a kind whose value has a range.
func needsValue(r Rule, lowest, highest int) error {
	if r.Value < int64(lowest) || r.Value > int64(highest) {
		return phrase.New("the rule needs a value from %d to %d", lowest, highest)
	}
	return nil
}

func (s *Shape) areDigits(values []int64) bool {
	return len(values) > 0 && slices.Min(values) >= 1 && slices.Max(values) <= int64(s.size)
}

func (r Rule) clone() Rule {
	r.Cells, r.Values = slices.Clone(r.Cells), slices.Clone(r.Values)
	return r
}

func compareRules(a, b Rule) int {
	if a.Kind != b.Kind {
		return cmp.Compare(a.Kind, b.Kind)
	}
	return cmp.Or(slices.Compare(a.Cells, b.Cells), cmp.Compare(a.Value, b.Value), slices.Compare(a.Values, b.Values))
}

// Rules returns the shape's rules, sorted by kind.
func (s *Shape) Rules() []Rule {
	rules := slices.Clone(s.rules)
	for i := range rules {
		rules[i] = rules[i].clone()
	}
	return rules
}

// RuleKinds returns each kind that the shape has, once.
func (s *Shape) RuleKinds() (kinds []RuleKind) {
	for _, r := range s.rules {
		kinds = append(kinds, r.Kind)
	}
	return slices.Compact(kinds)
}

// groups returns the rules with one for each group of cells that they bind.
func (s *Shape) groups() []Rule {
	all := make([]Rule, 0, len(s.rules))
	for _, r := range s.rules {
		binds := definitions[r.Kind].binds
		if binds == nil {
			all = append(all, r)
			continue
		}
		for _, r.Cells = range binds(s) {
			if r.Value == 0 || s.gridHolds(int(r.Value-1), r.Cells) {
				all = append(all, r)
			}
		}
	}
	return all
}
