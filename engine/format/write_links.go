package format

import (
	"cmp"
	"context"

	"tvsudoku/engine"
	"tvsudoku/engine/format/fpuzzles"
	"tvsudoku/engine/format/lzstring"
	"tvsudoku/engine/format/notation"
	"tvsudoku/engine/format/sudokupad"
)

// ShareLink returns the shortest link that shows a puzzle in SudokuPad as our board does, without any progress.
// An empty text of rules stands for the author's prose, or else for English sentences. It may search briefly.
func ShareLink(ctx context.Context, p engine.Puzzle, title, rulesText string) string {
	title, rulesText = notation.OneLine(title), cmp.Or(rulesText, sudokupad.RulesText(p.Shape()))
	if isClassic(p) {
		return sudokupad.ClassicLink(p.Givens(), title)
	}
	p = solved(ctx, p)
	link := sudokupad.Link(sudokupad.Write(p, title, rulesText))
	if typed, ok := fpuzzles.PadLink(p, title, rulesText); ok && len(typed) < len(link) {
		return typed
	}
	return link
}

// sudokuPadText returns a document past the limit unpacked, as packedText does.
func sudokuPadText(r Record) string {
	p := solved(context.Background(), r.Game.Puzzle())
	document := sudokupad.WriteToReadBack(p, notation.OneLine(r.Description), sudokupad.RulesText(p.Shape()))
	if len(document) > notation.TextLimit {
		return document
	}
	return sudokupad.Link(document) + "\n"
}

func documentOf(r Record, solution engine.Grid) string {
	return fpuzzles.Write(r.Game, notation.OneLine(r.Description), solution)
}

// jsonText is plain text, so it has a solution only if the puzzle came with one.
func jsonText(r Record) string { return documentOf(r, r.Game.Puzzle().Solution()) + "\n" }

func linkText(r Record) string { return fpuzzles.Address + packedText(r) }

// packedText includes the solution, which the site hides and checks against.
// A document past the limit is returned unpacked, so that Format.Text refuses it.
func packedText(r Record) string {
	document := documentOf(r, solved(context.Background(), r.Game.Puzzle()).Solution())
	if len(document) > notation.TextLimit {
		return document
	}
	return lzstring.Encode(document) + "\n"
}
