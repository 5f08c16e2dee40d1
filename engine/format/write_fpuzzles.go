package format

import (
	"context"

	"tvsudoku/engine"
	"tvsudoku/engine/format/fpuzzles"
	"tvsudoku/engine/format/notation"
)

func documentOf(r Record, solution engine.Grid) string {
	return fpuzzles.Write(r.Game, notation.OneLine(r.Description), solution)
}

// jsonText can be read by people, so it gives away no solution but one that the puzzle carries.
func jsonText(r Record) string { return documentOf(r, r.Game.Puzzle().Solution()) + "\n" }

func linkText(r Record) string { return fpuzzles.Address + packedText(r) }

// packedText has the solution, which the site hides and checks against. It leaves a document that is too long
// to be unpacked as it is, and so for Format.Text to refuse.
func packedText(r Record) string {
	document := documentOf(r, solved(context.Background(), r.Game.Puzzle()).Solution())
	if len(document) > fpuzzles.Limit {
		return document
	}
	return fpuzzles.Pack(document) + "\n"
}
