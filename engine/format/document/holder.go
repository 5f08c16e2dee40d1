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

// A holder has what an object says about the games in it. It is gathered once, as there may be thousands.
type holder struct {
	elapsed time.Duration
	killer  *killer
	notes   map[int][]engine.DigitSet // by the count of cells

	// The first members that name a rule that is not read, and regions. Two are kept, as one may be the game itself.
	rules, regions []*tree.Node
}

// holderOf takes a node's members from its boards, if it has any.
func holderOf(n *tree.Node, boards []board, k *killer) *holder {
	h := &holder{killer: k, elapsed: format.DurationOf(n.Get("timeelapsed").Value(), time.Second)}
	if boards == nil && n.Kind == tree.Object {
		for _, member := range n.Children {
			h.take(member)
		}
	}
	for _, b := range boards {
		h.take(b.node)
	}
	return h
}

func (h *holder) take(n *tree.Node) {
	switch key := tree.KeyOf(ruleName(n)); {
	case n.IsEmpty():
	case containsAny(key, notesWords):
		h.takeNotes(n)
	case len(h.rules) < 2 && (h.namesUnreadRule(key) || h.killer == nil && listsSums(n)):
		h.rules = append(h.rules, n)
	case containsAny(key, regionWords) && len(h.regions) < 2:
		h.regions = append(h.regions, n)
	}
}

func (h *holder) namesUnreadRule(key string) bool {
	return containsAny(key, ruleWords) || h.killer == nil && (containsAny(key, cageWords) || key == "sums")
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
func (h *holder) takeNotes(n *tree.Node) {
	items := n.Items()
	if rows := items; len(rows) > 0 && len(rows[0].Items()) == len(rows) {
		items = nil
		for _, row := range rows {
			items = append(items, row.Items()...)
		}
	}
	if h.notes == nil {
		h.notes = map[int][]engine.DigitSet{}
	}
	if h.notes[len(items)] == nil {
		h.notes[len(items)] = make([]engine.DigitSet, len(items))
	}
	for c, item := range items {
		h.notes[len(items)][c] |= notesOf(item)
	}
}

// checkRules refuses a board that has a rule beside it or in its cells which cannot be read, and must not be dropped.
func (h *holder) checkRules(b board, hasRegions bool) error {
	unread := slices.Clone(h.rules)
	if !hasRegions {
		unread = append(unread, h.regions...)
	}
	for _, cell := range b.cells {
		for _, n := range cell.object.All() {
			if !n.IsEmpty() && n.Value() != "-1" && h.namesUnreadRule(n.Key()) {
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
