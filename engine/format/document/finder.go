// Package document finds puzzles in other programs' JSON, XML and HTML. It knows the documents of
// some programs, and judges any other by its keys and by the shape of its values.
package document

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"tvsudoku/engine/format"
	"tvsudoku/engine/format/notation"
	"tvsudoku/engine/format/tree"
	"tvsudoku/internal/phrase"
)

// A Finder collects the puzzles of trees.
type Finder struct {
	Size int // of a puzzle that does not state its own
	// ReadText returns the puzzles of a text that stands in the document at a line.
	ReadText func(text string, line int) []format.Result

	Found   []format.Result
	SawGrid bool // even if it was only a solution
}

// Search adds the puzzles of a tree to those found.
func (f *Finder) Search(root *tree.Node) { f.visit(root, scope{}) }

// A scope is what a node inherits from its ancestors.
type scope struct {
	key        string // its own, or that of its list
	title      string
	inSolution bool
}

func (s scope) of(n *tree.Node) scope {
	s.key = cmp.Or(n.Key(), s.key)
	s.inSolution = s.inSolution || namesSolution(s.key)
	return s
}

func (f *Finder) visit(n *tree.Node, outer scope) {
	s := outer.of(n)
	if containsAny(s.key, historyWords) {
		return
	}
	if d, ok := dialectOf(n); ok {
		for _, o := range d.read(n) {
			o.Line = cmp.Or(o.Line, n.Line)
			f.add(o, s)
		}
		return
	}
	if b, ok := boardOf(n, s.key); ok {
		f.addBoard(b, nil, n, s)
		return
	}
	switch n.Kind {
	case tree.Object:
		f.visitText(n, s)
		f.visitMembers(n, s)
	case tree.List:
		for _, child := range n.Children {
			f.visit(child, s)
		}
	case tree.String, tree.Attribute:
		f.visitText(n, s)
	}
}

// visitText finds links, codes and drawn grids in a text. It reports a bad one only if the key names a puzzle.
func (f *Finder) visitText(n *tree.Node, s scope) {
	const shortest = 40
	text := n.Value()
	isPromised, isLines := containsAny(s.key, gridWords), strings.Contains(text, "\n")
	if len(text) < shortest || !isLines && notation.IsProse(text, f.Size) {
		return
	}
	for _, o := range f.ReadText(text, n.Line) {
		if o.Err == nil || isPromised || o.Draft {
			f.add(o, s)
		}
	}
}

// visitMembers groups an object's grids into games: givens, progress, regions and solution.
func (f *Finder) visitMembers(n *tree.Node, s scope) {
	s.title = cmp.Or(titleOf(n), s.title)
	var boards []board
	others := map[*tree.Node]bool{}
	for _, child := range n.Children {
		b, ok := boardOf(child, s.of(child).key)
		if ok && !containsAny(b.key, historyWords) {
			boards = append(boards, b)
		}
		others[child] = !ok
	}
	games := gamesOf(boards)
	for _, child := range n.Children {
		switch {
		case len(games) > 0 && games[0].node == child:
			f.addBoard(games[0].board, games[0].parts, n, s)
			games = games[1:]
		case others[child] && !(len(boards) > 0 && containsAny(child.Key(), notesWords)):
			f.visit(child, s)
		}
	}
}

// addBoard adds a game. The owner is the node that may hold its time, notes and rules.
func (f *Finder) addBoard(b board, parts []board, owner *tree.Node, s scope) {
	o := format.ResultOf(b.record(parts, owner))
	if name := unknownRuleOf(b, parts, owner); name != "" {
		o = format.Result{Err: phrase.New("%.40q: %w", name, errUnknownRule)}
	}
	o.Line, o.Description = b.node.Line, titleOf(b.node)
	o.Elapsed = format.DurationOf(owner.Get("timeelapsed").Value(), time.Second)
	s.inSolution = s.inSolution || namesSolution(b.key)
	f.add(o, s)
}

// unknownRuleOf returns the name of a rule beside a board. It cannot be read, and must not be dropped.
func unknownRuleOf(b board, parts []board, owner *tree.Node) string {
	hasRegions := slices.ContainsFunc(parts, func(part board) bool { return notation.IsRegionMap(part.numbers()) })
	for _, n := range owner.Children {
		if n.Name == "" || n.IsEmpty() || n == b.node {
			continue
		}
		name := n.Name
		if key := n.Key(); key == "variant" || key == "type" {
			name = n.Value()
		}
		key := tree.KeyOf(name)
		if containsAny(key, ruleWords) || containsAny(key, regionWords) && !hasRegions {
			return name
		}
	}
	return ""
}

var errUnknownRule = phrase.New("this game does not know that rule")

func (f *Finder) add(o format.Result, s scope) {
	o.Description = cmp.Or(o.Description, s.title)
	f.SawGrid = true
	if s.inSolution && (o.Err != nil || notation.IsFull(o.Game.Puzzle())) {
		return
	}
	last := len(f.Found) - 1
	bothGood := last >= 0 && o.Err == nil && f.Found[last].Err == nil
	if bothGood && notation.Completes(f.Found[last].Game.Puzzle(), o.Game.Puzzle()) { // the solution came first
		f.Found = f.Found[:last]
	}
	f.Found = append(f.Found, o)
}

func titleOf(n *tree.Node) string {
	if n.Kind != tree.Object {
		return ""
	}
	title := n.Get("title", "name", "description").Value()
	if title == "" {
		title = n.Get("id", "date").Value() + " " + n.Get("difficulty", "difficultycategory", "level").Value()
	}
	return notation.OneLine(title)
}
