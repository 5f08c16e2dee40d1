package engine

import (
	"cmp"
	"fmt"
	"slices"

	"tvsudoku/engine/phrase"
)

// A Rule is a condition beyond rows, columns and regions. Its kind says what
// its cells and its value mean.
type Rule struct {
	Kind  RuleKind
	Cells []Cell
	Value int64
}

// A RuleKind is a way to bind cells.
type RuleKind string

// Says puts the kind in a line, for someone who meets it for the first time.
func (k RuleKind) Says() error { return definitions[k].says }

// A definition is all that the program knows of a kind of rule. Each stands in
// its own file, and nothing else asks for a particular kind.
type definition struct {
	says error
	// fewest and most limit a rule's cells; most is 0 for any number.
	fewest, most int
	ordered      bool

	// binds returns the groups of cells that a rule of the whole board is about.
	binds func(*Shape) [][]Cell
	// distinct is set if no digit stands twice in a group, and house if each stands there once.
	distinct, house bool
	// narrow returns the function that strikes candidates out of one group.
	narrow func(*Shape, Rule) func([]DigitSet)
	why    func(cells []string, r Rule) error
	// implies returns what all rules of the kind say together.
	implies func(*Shape, []Rule) []Constraint

	// look is given the rule's place among those of its kind.
	look func(r Rule, nth int) Decoration
}

var definitions = map[RuleKind]*definition{}

// ruleLimit is several times what a 16×16 board with a sign on every edge has.
const ruleLimit = 2000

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
		if rules[i].Cells = slices.Clone(r.Cells); !definitions[r.Kind].ordered {
			slices.Sort(rules[i].Cells)
		}
	}
	slices.SortFunc(rules, compareRules)
	return slices.CompactFunc(rules, func(a, b Rule) bool { return compareRules(a, b) == 0 }), nil
}

// Check says what keeps a rule from a board of this size, if anything.
func (s *Shape) Check(r Rule) error {
	d := definitions[r.Kind]
	switch {
	case d == nil:
		return fmt.Errorf("there is no rule %q", r.Kind)
	case len(r.Cells) < d.fewest:
		return phrase.New("the rule needs %d cells, and has %d", d.fewest, len(r.Cells))
	case len(r.Cells) > d.most && (d.most > 0 || d.binds != nil):
		return phrase.New("the rule needs %d cells, and has %d", d.most, len(r.Cells))
	}
	for i, c := range r.Cells {
		if !s.contains(c) {
			return phrase.New("there is no cell %d; they count from 0 to %d", c, s.Area()-1)
		} else if slices.Contains(r.Cells[:i], c) {
			return phrase.New("the rule names cell %d twice", c)
		}
	}
	return nil
}

func compareRules(a, b Rule) int {
	return cmp.Or(cmp.Compare(a.Kind, b.Kind), slices.Compare(a.Cells, b.Cells), cmp.Compare(a.Value, b.Value))
}

// Rules returns the shape's rules, sorted by kind. Their cells are shared; do not change them.
func (s *Shape) Rules() []Rule { return slices.Clone(s.rules) }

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
		if binds := definitions[r.Kind].binds; binds == nil {
			all = append(all, r)
		} else {
			for _, cells := range binds(s) {
				all = append(all, Rule{r.Kind, cells, r.Value})
			}
		}
	}
	return all
}

// A Decoration is how a rule is drawn.
type Decoration struct {
	Form   Form
	Figure Figure
	Cells  []Cell
	Label  string
}

// A Form is a general way to draw rules.
type Form uint8

// The forms.
const (
	Shading Form = iota // the figure lies behind each cell's number
	Cage                // a line runs around the cells
	Sign                // the figure or the label stands between two cells
	Line                // it runs through the cells, with the figure on the first
)

// A Figure tells decorations of one form apart.
type Figure uint8

// The figures.
const (
	NoFigure Figure = iota
	Disc
	Ring // a line with it ends in an arrowhead
	Square
	Diamond
	Wedge // it points at the first cell
)

// Decorations returns how to draw the rules. Their cells are shared; do not change them.
func (s *Shape) Decorations() (all []Decoration) {
	counts := map[RuleKind]int{}
	for _, r := range s.groups() {
		if look := definitions[r.Kind].look; look != nil {
			d := look(r, counts[r.Kind])
			d.Cells = r.Cells
			all, counts[r.Kind] = append(all, d), counts[r.Kind]+1
		}
	}
	return all
}

// always is the look of a kind whose rules all look alike.
func always(form Form, figure Figure, label string) func(Rule, int) Decoration {
	return func(Rule, int) Decoration { return Decoration{Form: form, Figure: figure, Label: label} }
}
