package format

import (
	"tvsudoku/engine"
	"tvsudoku/engine/format/fpuzzles"
	"tvsudoku/engine/format/notation"
)

func fpuzzlesHolds(p engine.Puzzle) bool {
	_, ok := fpuzzles.Write(engine.NewGame(p), "")
	return ok
}

func documentOf(r Record) string {
	document, _ := fpuzzles.Write(r.Game, notation.OneLine(r.Description)) // the format holds it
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

// RecordOfFPuzzles keeps a document's prose, unless its keys alone soon give one solution.
func RecordOfFPuzzles(document fpuzzles.Document) (Record, error) {
	p, err := document.Read()
	if err != nil {
		return Record{}, err
	}
	r, err := NewRecord(p.Shape, p.Givens, p.Entries)
	if err == nil && p.Prose != "" && !notation.IsQuicklySolved(r.Game.Puzzle()) {
		shape, _ := p.Shape.Annotate(p.Shape.Drawings(), p.Prose) // the drawings are its own
		r, err = NewRecord(shape, p.Givens, p.Entries)
	}
	r.Description = notation.OneLine(p.Description)
	return r.WithSolution(p.Solution), err
}
