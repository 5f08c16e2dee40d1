// Package document finds puzzles in other programs' JSON, XML and HTML. It knows the documents of
// some programs, and judges any other by its keys and by the shape of its values.
package document

import (
	"cmp"
	"context"
	"slices"

	"tvsudoku/engine/format"
	"tvsudoku/engine/format/notation"
	"tvsudoku/engine/format/tree"
)

// Findings are what a document, or a part of one, gives.
type Findings struct {
	Found  []format.Result
	Unread []int // the lines of grid-shaped parts that went into no puzzle
}

// A Finder collects the puzzles of one tree.
type Finder struct {
	Context context.Context
	Size    int // of a puzzle that does not state its own
	// ReadText reads a text that stands in the document at a line.
	ReadText func(text string, line int) Findings

	Findings
	SawGrid bool // even if it was only a solution

	captions     []caption   // of the present item
	unreadBySize map[int]int // the line of the first such part
}

// A caption is a title or the like, which is searched only if there is no other puzzle.
type caption struct {
	node *tree.Node
	scope
}

// Search finds the puzzles of a tree.
func (f *Finder) Search(root *tree.Node) {
	f.visitItem(root, scope{})
	for size, line := range f.unreadBySize {
		hasSize := func(result format.Result) bool {
			return result.Err == nil && result.Game.Puzzle().Shape().Size() == size
		}
		if size == f.Size || slices.ContainsFunc(f.Found, hasSize) {
			f.Unread = append(f.Unread, line)
		}
	}
	slices.Sort(f.Unread)
}

func (f *Finder) noteUnread(b board) {
	if f.unreadBySize == nil {
		f.unreadBySize = map[int]int{}
	}
	if _, known := f.unreadBySize[b.size()]; !known && !namesSolution(b.key) {
		f.unreadBySize[b.size()] = b.node.Line
	}
}

// A scope is what a node inherits from its ancestors.
type scope struct {
	key        string // its own, or that of its list
	title      string
	inSolution bool
	killer     *killer // the cages of an object that has no grid beside them
}

func (s scope) of(n *tree.Node) scope {
	s.key = cmp.Or(n.Key(), s.key)
	s.inSolution = s.inSolution || namesSolution(s.key)
	return s
}

// visitItem searches the root or an item of a list.
func (f *Finder) visitItem(n *tree.Node, outer scope) {
	outerCaptions, before := f.captions, len(f.Found)
	f.captions = nil
	s := outer.of(n)
	f.visit(boardOf(n, s.key), s)
	if len(f.Found) == before {
		for _, c := range f.captions {
			f.visit(boardOf(c.node, c.key), c.scope)
		}
	}
	f.captions = outerCaptions
}

func (f *Finder) visit(b board, s scope) {
	n, before := b.node, len(f.Found)
	switch d, isDialect := dialectOf(n); {
	case containsAny(s.key, historyWords):
	case isDialect:
		for _, result := range d.read(f.Context, n) {
			result.Line = cmp.Or(result.Line, n.Line)
			f.add(result, s)
		}
	case b.role == numbersRole:
		f.addGame(game{board: b}, parentInfoOf(n, nil, s.killer), s)
	case b.role == maskRole:
		f.noteUnread(b)
	default:
		f.visitParts(n, s)
		if len(f.Found) == before && !s.inSolution && f.unreadBySize[b.size()] == 0 && b.isGridShaped() {
			f.noteUnread(b)
		}
	}
}

func (f *Finder) visitParts(n *tree.Node, s scope) {
	switch n.Kind {
	case tree.Object:
		f.visitText(n, s)
		f.visitMembers(n, s)
	case tree.List:
		if k := killerOfList(n, s.key); k != nil {
			f.addKiller(k, parentInfoOf(n, nil, k), s)
			return
		}
		for _, child := range n.Children {
			if mayHoldGrid(child) {
				f.visitItem(child, s)
			}
		}
	case tree.String, tree.Attribute:
		f.visitText(n, s)
	}
}

// mayHoldGrid is a quick test that most values fail.
func mayHoldGrid(n *tree.Node) bool {
	if n.Kind == tree.List && len(n.Children) < fewestCells {
		return slices.ContainsFunc(n.Children, isMoreThanCell)
	}
	return len(n.Children) > 0 || len(n.Text) >= fewestCells
}

// visitMembers groups an object's grids into games, and searches its other members.
func (f *Finder) visitMembers(n *tree.Node, s scope) {
	if !slices.ContainsFunc(n.Children, mayHoldGrid) {
		return
	}
	s.title = cmp.Or(titleOf(n), s.title)
	members := withNestedRules(f.membersOf(n, s), s)
	own := killerOf(members)
	if own != nil {
		s.killer = own
		members = own.beside(members)
	}
	games, others := gamesOf(members)
	parent, hasGames, isList := parentInfoOf(n, members, s.killer), len(games) > 0, len(n.Items()) > 0
	for _, b := range members {
		switch {
		case len(games) > 0 && games[0].node == b.node:
			f.addGame(games[0], parent, s)
			games = games[1:]
		case !others[b.node], hasGames && containsAny(b.node.Key(), notesWords):
		case hasGames && b.cells != nil && slices.Contains(parent.rules, b.node): // it has refused the games
		case b.role != noRole:
			f.noteUnread(b)
		case !mayHoldGrid(b.node):
		case isList:
			f.visitItem(b.node, s)
		default:
			f.visit(b, s.of(b.node))
		}
	}
	if own != nil && !own.isUsed {
		f.addKiller(own, parent, s)
	}
}

// membersOf returns an object's members as boards. It leaves out histories, and keeps captions for later.
func (f *Finder) membersOf(n *tree.Node, s scope) []board {
	members := make([]board, 0, len(n.Children))
	for _, child := range n.Children {
		switch own := s.of(child); {
		case !mayHoldGrid(child):
			members = append(members, board{node: child, key: own.key})
		case containsAny(own.key, historyWords):
		case len(child.Children) == 0 && slices.Contains(captionKeys, own.key):
			f.captions = append(f.captions, caption{child, own})
		default:
			members = append(members, boardOf(child, own.key))
		}
	}
	return members
}

func (f *Finder) addGame(g game, parent *parentInfo, s scope) {
	result := format.ResultOf(g.withOwners(f.Context).record(g.parts, parent))
	result.Line, result.Description, result.Elapsed = g.node.Line, titleOf(g.node), parent.elapsed
	s.inSolution = s.inSolution || namesSolution(g.key) && len(g.parts) == 0 && parent.killer == nil
	f.add(result, s)
}

// addKiller adds cages that have no givens.
func (f *Finder) addKiller(k *killer, parent *parentInfo, s scope) {
	blank := board{node: &tree.Node{Line: k.line}, cells: make([]writtenCell, k.size*k.size)}
	f.addGame(game{board: blank}, parent, s)
}

func (f *Finder) add(result format.Result, s scope) {
	result.Description = cmp.Or(result.Description, s.title)
	f.SawGrid = true
	if s.inSolution && (result.Err != nil || notation.IsFull(result.Game.Puzzle())) {
		return
	}
	last := len(f.Found) - 1
	bothGood := last >= 0 && result.Err == nil && f.Found[last].Err == nil
	if bothGood && notation.Completes(f.Found[last].Game.Puzzle(), result.Game.Puzzle()) { // the solution came first
		f.Found = f.Found[:last]
	}
	f.Found = append(f.Found, result)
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
