package document

import (
	"slices"
	"time"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/format/notation"
	"tvsudoku/engine/format/tree"
	"tvsudoku/internal/phrase"
)

// A parentInfo is what an object's other members say about the games in it. It is gathered once for all of them.
type parentInfo struct {
	elapsed time.Duration
	killer  *killer
	notes   map[int][]engine.DigitSet // by the count of cells

	// The members that name an unknown rule, and those that name regions. Two of each are kept, since one may be the grid itself.
	rules, regions []*tree.Node
}

// parentInfoOf looks at the boards, which are the node's members, or without any at the node's children.
func parentInfoOf(n *tree.Node, boards []board, k *killer) *parentInfo {
	parent := &parentInfo{killer: k, elapsed: format.DurationOf(n.Get("timeelapsed").Value(), time.Second)}
	if boards == nil && n.Kind == tree.Object {
		for _, member := range n.Children {
			parent.take(member)
		}
	}
	for _, b := range boards {
		parent.take(b.node)
	}
	return parent
}

func (parent *parentInfo) take(n *tree.Node) {
	switch key := tree.KeyOf(ruleName(n)); {
	case n.IsEmpty():
	case containsAny(key, notesWords):
		parent.takeNotes(n)
	case len(parent.rules) < 2 && (parent.namesUnreadRule(key) || parent.killer == nil && listsSums(n)):
		parent.rules = append(parent.rules, n)
	case containsAny(key, regionWords) && len(parent.regions) < 2:
		parent.regions = append(parent.regions, n)
	}
}

func (parent *parentInfo) namesUnreadRule(key string) bool {
	return containsAny(key, ruleWords) || parent.killer == nil && (containsAny(key, cageWords) || key == "sums")
}

// listsSums reports whether a member has groups of cells with sums, which may be cages or another rule.
func listsSums(n *tree.Node) bool {
	items := n.Elements()
	if len(items) == 0 || items[0].Kind != tree.Object {
		return false
	}
	c, ok := cageOf(items[0])
	return ok && len(c.positions) > 1
}

// ruleName returns the text by which a member may name a rule.
func ruleName(n *tree.Node) string {
	if key := n.Key(); key == "variant" || key == "type" {
		return n.Value()
	}
	return n.Name
}

// takeNotes reads a member that lists each cell's notes, by cell or by row.
func (parent *parentInfo) takeNotes(n *tree.Node) {
	items := n.Items()
	if rows := items; len(rows) > 0 && len(rows[0].Items()) == len(rows) {
		items = nil
		for _, row := range rows {
			items = append(items, row.Items()...)
		}
	}
	if parent.notes == nil {
		parent.notes = map[int][]engine.DigitSet{}
	}
	if parent.notes[len(items)] == nil {
		parent.notes[len(items)] = make([]engine.DigitSet, len(items))
	}
	for c, item := range items {
		parent.notes[len(items)][c] |= notesOf(item)
	}
}

// checkRules refuses a board with a rule that we cannot read, in its cells or beside it. Dropping it would change the puzzle.
func (parent *parentInfo) checkRules(b board, hasRegions bool) error {
	unread := slices.Clone(parent.rules)
	if !hasRegions {
		unread = append(unread, parent.regions...)
	}
	for _, cell := range b.cells {
		for _, n := range cell.object.All() {
			if !n.IsEmpty() && n.Value() != "-1" && parent.namesUnreadRule(n.Key()) {
				unread = append(unread, n)
			}
		}
	}
	for _, n := range unread {
		if n != b.node {
			return unknownRule(ruleName(n))
		}
	}
	return nil
}

func unknownRule(name string) error { return phrase.New("%.40q: %w", name, notation.ErrUnknownRule) }
