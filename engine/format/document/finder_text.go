package document

import (
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/format/notation"
	"tvsudoku/engine/format/tree"
)

// isFewNumbers reports whether a text is one row of some table, which the readers of text would only spend time on.
func isFewNumbers(text string) bool {
	count, length := 1, 0
	for _, char := range []byte(text) {
		switch {
		case char >= '0' && char <= '9', char == '.', char == '-':
			length++
		case char != ' ' && char != ',' && char != ';' && char != '\t':
			return false
		case length > 0:
			count, length = count+1, 0
		}
		if length >= fewestCells {
			return false
		}
	}
	return count < engine.Classic().Area()
}

// visitText finds links, codes and drawn grids in a text. It reports a bad one only if the key names a puzzle.
func (f *Finder) visitText(n *tree.Node, s scope) {
	const shortest = 40
	text := n.Value()
	if len(text) < shortest {
		return
	}
	keyNamesPuzzle := containsAny(s.key, gridWords)
	if !keyNamesPuzzle && isFewNumbers(text) || !strings.Contains(text, "\n") && notation.IsProse(text, f.Size) {
		return
	}
	inner := f.ReadText(text, n.Line)
	for _, result := range inner.Found {
		if result.Err == nil || keyNamesPuzzle || result.Draft {
			f.add(result, s)
		}
	}
	if !s.inSolution {
		f.Unread = append(f.Unread, inner.Unread...)
	}
}
