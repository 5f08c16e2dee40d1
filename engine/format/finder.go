package format

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"tvsudoku/engine"
	"tvsudoku/engine/format/tree"
	"tvsudoku/engine/phrase"
)

// A finder looks for puzzles in the document of a program that we do not know.
type finder struct {
	*parser
	found []outcome
}

// A scope is what the nodes above say of one.
type scope struct {
	key        string // its own, or that of its list
	title      string
	inSolution bool
}

func (s scope) of(n *tree.Node) scope {
	s.key = cmp.Or(n.Key(), s.key)
	s.inSolution = s.inSolution || saysSolution(s.key)
	return s
}

func (f *finder) visit(n *tree.Node, outer scope) {
	s := outer.of(n)
	if says(s.key, pastWords) || f.search.err() != nil && len(f.found) == 0 {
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

// visitText finds links, codes and drawn grids. Their faults count where the key promises a puzzle.
func (f *finder) visitText(n *tree.Node, s scope) {
	const shortest = 40
	text := n.Value()
	isPromised, isLines := says(s.key, gridWords), strings.Contains(text, "\n")
	if len(text) < shortest || !isLines && isProse(text, f.shape.Size()) {
		return
	}
	for _, o := range f.readEmbedded(text, n.Line) {
		if o.err == nil || isPromised || o.Draft {
			f.add(o, s)
		}
	}
}

// visitMembers reads an object's grids as what they are to each other.
func (f *finder) visitMembers(n *tree.Node, s scope) {
	s.title = cmp.Or(titleOf(n), s.title)
	var boards []board
	others := map[*tree.Node]bool{}
	for _, child := range n.Children {
		b, ok := boardOf(child, s.of(child).key)
		if ok && !says(b.key, pastWords) {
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
		case others[child] && !(len(boards) > 0 && says(child.Key(), notesWords)):
			f.visit(child, s)
		}
	}
}

// addBoard is given the further grids of the game, and the node that may hold its title, time and rules.
func (f *finder) addBoard(b board, parts []board, owner *tree.Node, s scope) {
	o := outcomeOf(b.record(parts, owner))
	if name := unknownRuleOf(b, parts, owner); name != "" {
		o = outcome{err: phrase.New("%.40q: %w", name, errUnknownRule)}
	}
	o.Line, o.Description = b.node.Line, titleOf(b.node)
	o.Elapsed = durationOf(owner.Get("timeelapsed").Value(), time.Second)
	s.inSolution = s.inSolution || saysSolution(b.key)
	f.add(o, s)
}

// unknownRuleOf returns the name of a rule beside a board. It cannot be read, and must not be dropped.
func unknownRuleOf(b board, parts []board, owner *tree.Node) string {
	hasRegions := slices.ContainsFunc(parts, func(part board) bool { return isRegionMap(part.numbers()) })
	for _, n := range owner.Children {
		if n.Name == "" || n.IsEmpty() || n == b.node {
			continue
		}
		name := n.Name
		if key := n.Key(); key == "variant" || key == "type" {
			name = n.Value()
		}
		key := tree.KeyOf(name)
		if says(key, ruleWords) || says(key, regionWords) && !hasRegions {
			return name
		}
	}
	return ""
}

var errUnknownRule = phrase.New("this game does not know that rule")

func (f *finder) add(o outcome, s scope) {
	o.Description = cmp.Or(o.Description, s.title)
	f.search = search{}
	if s.inSolution && (o.err != nil || isFull(o.Game.Puzzle())) {
		return
	}
	if last := len(f.found) - 1; last >= 0 && o.err == nil && f.isLoneSolution(last, o.Game.Puzzle()) {
		f.found = f.found[:last]
	}
	f.found = append(f.found, o)
}

func (f *finder) isLoneSolution(i int, of engine.Puzzle) bool {
	return f.found[i].err == nil && completes(f.found[i].Game.Puzzle(), of)
}

func titleOf(n *tree.Node) string {
	if n.Kind != tree.Object {
		return ""
	}
	title := n.Get("title", "name", "description").Value()
	if title == "" {
		title = n.Get("id", "date").Value() + " " + n.Get("difficulty", "difficultycategory", "level").Value()
	}
	return oneLine(title)
}
