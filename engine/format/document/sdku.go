package document

import (
	"context"
	"strings"

	"tvsudoku/engine/format"
	"tvsudoku/engine/format/notation"
	"tvsudoku/engine/format/tree"
)

// isSDKU tells version 3 of DHancock's SudokuSolver. Its earlier versions need no dialect.
func isSDKU(n *tree.Node) bool {
	return n.Name == "Sudoku" && n.Get("version").Int() == 3 && strings.HasSuffix(n.Get("c").Value(), "|")
}

var sdkuOrigins = map[string]owner{"1": setter, "2": player, "3": solver}

// readSDKU reads cells that end with a bar. Each is a number and its origin, or 0 and the solver's candidates.
func readSDKU(_ context.Context, n *tree.Node) []format.Result {
	var b board
	for text := range strings.FieldsFuncSeq(n.Get("c").Value(), notation.OneOf("| \t\n")) {
		b.cells = append(b.cells, writtenCell{symbol: text[:1], owner: sdkuOrigins[text[1:]]})
	}
	return []format.Result{format.ResultOf(b.record(nil, &parentInfo{}))}
}
