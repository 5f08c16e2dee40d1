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

func RecordOfFPuzzles(document fpuzzles.Document) (Record, error) {
	puzzle, err := document.Read()
	if err != nil {
		return Record{}, err
	}
	r, err := NewRecord(puzzle.Shape, puzzle.Givens, puzzle.Entries)
	if err == nil && puzzle.Prose.Kind != nil && !notation.IsQuicklySolved(r.Game.Puzzle()) {
		r, err = withProse(puzzle)
	}
	r.Description = notation.OneLine(puzzle.Description)
	return r, err
}

func withProse(p fpuzzles.Puzzle) (Record, error) {
	shape, err := p.Shape.WithRules(append(p.Shape.Rules(), p.Prose)...)
	if err != nil {
		return Record{}, err
	}
	return NewRecord(shape, p.Givens, p.Entries)
}
