package document

import (
	"cmp"
	"context"
	"slices"

	"tvsudoku/engine/format"
	"tvsudoku/engine/format/fpuzzles"
	"tvsudoku/engine/format/tree"
)

// isFPuzzles tells a document of f-puzzles from others whose grid has objects for cells.
func isFPuzzles(n *tree.Node) bool {
	rows := n.Get("grid").Items()
	if len(rows) == 0 || len(rows[0].Items()) == 0 || n.Get("size") == nil || n.Get("size").Kind != tree.Literal {
		return false
	}
	first := rows[0].Items()[0]
	isForeignFlag := func(n *tree.Node) bool { return n.Name != "given" && flagOf(n.Key()) != "" }
	return first.Kind == tree.Object && !slices.ContainsFunc(first.Children, isForeignFlag)
}

func readFPuzzles(ctx context.Context, n *tree.Node) []format.Result {
	document := fpuzzles.Document{}
	for _, child := range n.Children {
		document[child.Name] = child.AppendJSON(nil)
	}
	return []format.Result{format.ResultOf(format.RecordOfFPuzzles(ctx, document))}
}

func isSudokuMaker(n *tree.Node) bool {
	return n.Get("formatversion") != nil && cmp.Or(n.Get("puzzle"), n.Get("sudoku")).Get("constraints") != nil
}

func readSudokuMaker(ctx context.Context, n *tree.Node) []format.Result {
	return []format.Result{format.ResultOf(format.RecordOfSudokuMaker(ctx, n.AppendJSON(nil)))}
}
