package format

import (
	"cmp"
	"slices"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/internal/tree"
	"tvsudoku/engine/phrase"
)

// cellsOfText takes characters, or numbers with separators. It leaves a grid with rules or with
// marks to the reader of plain text.
func cellsOfText(text string) (cells []writtenCell) {
	const shortest, longest = 16, 4 << 10
	isDrawn := strings.ContainsAny(text, "+<^:") || strings.Contains(text, "--\n")
	if len(text) < shortest || len(text) > longest || isDrawn {
		return nil
	}
	symbols := strings.Split(text, "")
	if words := strings.FieldsFunc(text, oneOf(frames+"/\n")); len(words) > 1 {
		symbols = strings.Split(strings.Join(words, ""), "")
		if fields := fieldsOf(text); len(fields) > largestSize && allSymbols(fields) {
			symbols = fields
		} else if len(words) >= 10 && allSymbols(words) && slices.ContainsFunc(words, isOneChar) {
			symbols = words
		}
	}
	if c := censusOf(symbols); c.others > 1 {
		return nil
	}
	return cellsOfSymbols(symbols)
}

func isOneChar(text string) bool { return len(text) == 1 }

func cellsOfSymbols(symbols []string) (cells []writtenCell) {
	cells = slices.Grow(cells, len(symbols))
	for _, symbol := range symbols {
		cells = append(cells, writtenCell{symbol: symbol})
	}
	return cells
}

// cellsOfRow returns nil unless a node is a text of cells, or a list of nothing else.
func cellsOfRow(n *tree.Node) (cells []writtenCell) {
	items := cmp.Or(n.Get("cells", "values", "columns"), n).Items()
	if len(items) == 0 && len(n.Text) < 8*largestSize {
		return cellsOfSymbols(symbolsOf(n.Value()))
	}
	for _, item := range items {
		if !isCellNode(item) {
			return nil
		}
		cells = append(cells, cellOf(item))
	}
	return cells
}

// cellsOfTable returns nil unless the nodes are rows about as long as they are many.
func cellsOfTable(rows []*tree.Node) (cells []writtenCell, flaw error) {
	const slack = 2
	if len(rows) < 4 || len(rows) > 36 {
		return nil, nil
	}
	var lengths []int
	for _, n := range rows {
		row := cellsOfRow(n)
		if len(row) < 2 || max(len(row)-len(rows), len(rows)-len(row)) > slack {
			return nil, nil
		}
		cells, lengths = append(cells, row...), append(lengths, len(row))
	}
	if i := slices.IndexFunc(lengths, func(length int) bool { return length != len(rows) }); i >= 0 {
		flaw = phrase.New("found %d rows, and row %d has %d cells", len(rows), i+1, lengths[i])
	}
	return cells, flaw
}

// isCellNode reports whether a node is too small to be more than a cell.
func isCellNode(n *tree.Node) bool {
	const longestSymbol, longestText = 5, 15
	if n.Kind == tree.List { // of candidates, which rise as a row's numbers never do
		return len(n.Children) <= largestSize && notesOf(n).Len() == len(n.Children) &&
			slices.IsSortedFunc(n.Children, func(a, b *tree.Node) int { return a.Int() - b.Int() })
	}
	if n.Kind != tree.Object {
		return len(n.Value()) <= longestSymbol
	}
	isLarge := func(child *tree.Node) bool {
		return len(child.Text) > longestText || len(child.Children) > largestSize ||
			slices.ContainsFunc(child.Children, func(n *tree.Node) bool { return len(n.Children) > 0 })
	}
	return len(n.Value()) <= longestSymbol && len(n.Items()) == 0 && !slices.ContainsFunc(n.Children, isLarge)
}

func cellOf(n *tree.Node) writtenCell {
	if n.Kind == tree.List {
		return writtenCell{notes: notesOf(n)}
	}
	if n.Kind != tree.Object {
		return writtenCell{symbol: n.Value()}
	}
	cell := writtenCell{symbol: cmp.Or(n.Get(valueKeys...).Value(), n.Value()), notes: notesOf(n.Get(notesKeys...))}
	given, editable := n.Get(givenFlags...), n.Get(editableFlags...)
	switch {
	case given != nil && !given.IsEmpty(), editable != nil && editable.IsEmpty():
		cell.owner = setter
	case given != nil, editable != nil:
		cell.owner = player
	}
	return cell
}

// notesOf reads a list of numbers or of flags, or a text of digits.
func notesOf(n *tree.Node) (notes engine.DigitSet) {
	if n != nil && n.Kind != tree.Literal {
		notes = digitsOf(n.Value(), engine.Classic().Size())
	}
	for i, item := range n.All() {
		if item.Value() == "true" {
			notes = notes.With(engine.Digit(i + 1))
		} else if d := item.Int(); d > 0 && d <= largestSize {
			notes = notes.With(engine.Digit(d))
		}
	}
	return notes
}

func hasPosition(n *tree.Node) bool {
	row, column := positionOf(n)
	return n.Kind == tree.Object && row >= 0 && column >= 0 && isCellNode(n)
}

// positionOf returns -1 for what a cell does not say.
func positionOf(n *tree.Node) (row, column int) {
	if pair := n.Get("position").Items(); len(pair) == 2 {
		return pair[0].Int(), pair[1].Int()
	}
	return n.Get("row", "r", "y").Int(), n.Get("col", "column", "c", "x").Int()
}

// placedCells takes cells that have a position, of which the empty ones may be missing.
func placedCells(items []*tree.Node) (cells []writtenCell, flaw error) {
	lowest, highest := largestSize, 0
	for _, item := range items {
		if !hasPosition(item) {
			return nil, nil
		}
		row, column := positionOf(item)
		lowest, highest = min(lowest, row, column), max(highest, row, column)
	}
	size := sideOf(len(items))
	if size == 0 || size != highest-lowest+1 {
		size = engine.Classic().Size()
	}
	first := max(0, highest+1-size)
	isGNOME := items[0].Get("position") != nil
	switch {
	case first > min(lowest, 1):
		return nil, nil
	case first == 0 && lowest > 0 && !isGNOME:
		flaw = phrase.New("the rows and columns may count from 0 or from 1; add a cell of the first or the last")
	}
	cells = make([]writtenCell, size*size)
	for _, item := range items {
		row, column := positionOf(item)
		cells[(row-first)*size+column-first] = cellOf(item)
	}
	return cells, flaw
}
