package format

import (
	"context"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/format/fpuzzles"
	"tvsudoku/engine/format/tree"
	"tvsudoku/engine/worklimit"
)

func fpuzzlesHolds(p engine.Puzzle) bool {
	_, ok := fpuzzles.Write(engine.NewGame(p), "")
	return ok
}

func documentOf(r Record) string {
	document, _ := fpuzzles.Write(r.Game, oneLine(r.Description)) // the format holds it
	return document
}

func jsonText(r Record) string { return documentOf(r) + "\n" }
func linkText(r Record) string { return fpuzzles.Address + packedText(r) }

// packedText leaves a document that is too long to be unpacked as it is, and so for Format.Text to refuse.
func packedText(r Record) string {
	document := documentOf(r)
	if len(document) > fpuzzles.Limit {
		return document
	}
	return fpuzzles.Pack(document) + "\n"
}

func (p *parser) takeLink(text string) bool {
	if !fpuzzles.IsLink(text) {
		return false
	}
	document, err := fpuzzles.Unpack(text)
	p.endBlock()
	p.heading = nil
	var r Record
	if err == nil {
		r, err = recordOfDocument(document)
	}
	p.emit(p.number, r, err)
	return true
}

// isFPuzzles tells its documents from those of others whose grid has objects for cells.
func isFPuzzles(n *tree.Node) bool {
	rows := n.Get("grid").Items()
	if len(rows) == 0 || len(rows[0].Items()) == 0 || n.Get("size") == nil || n.Get("size").Kind != tree.Literal {
		return false
	}
	first := rows[0].Items()[0]
	isForeignFlag := func(n *tree.Node) bool { return n.Name != "given" && flagOf(n.Key()) != "" }
	return first.Kind == tree.Object && !slices.ContainsFunc(first.Children, isForeignFlag)
}

func readFPuzzles(n *tree.Node) []outcome {
	document := fpuzzles.Document{}
	for _, child := range n.Children {
		document[child.Name] = child.AppendJSON(nil)
	}
	return []outcome{outcomeOf(recordOfDocument(document))}
}

func recordOfDocument(document fpuzzles.Document) (Record, error) {
	puzzle, err := document.Read()
	if err != nil {
		return Record{}, err
	}
	r, err := recordOf(puzzle.Shape, puzzle.Givens, puzzle.Entries)
	if err == nil && puzzle.Prose.Kind != nil && !isSoonSettled(r.Game.Puzzle()) {
		r, err = withProse(puzzle)
	}
	r.Description = oneLine(puzzle.Description)
	return r, err
}

// isSoonSettled reports whether the keys alone are quickly seen to give one solution. Their prose then
// adds nothing. For a puzzle that takes longer, the warning about it does no harm.
func isSoonSettled(p engine.Puzzle) bool {
	const limit worklimit.Limit = 100
	unique, _ := p.Unique(worklimit.With(context.Background(), limit))
	return unique
}

func withProse(p fpuzzles.Puzzle) (Record, error) {
	shape, err := p.Shape.WithRules(append(p.Shape.Rules(), p.Prose)...)
	if err != nil {
		return Record{}, err
	}
	return recordOf(shape, p.Givens, p.Entries)
}
