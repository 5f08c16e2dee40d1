package document

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"tvsudoku/engine"
	"tvsudoku/engine/format/notation"
	"tvsudoku/engine/format/tree"
	"tvsudoku/internal/phrase"
)

// mostCells is enough to refuse the largest size that any program plays as such.
const mostCells = 40 * 40

// cellsOfText takes characters, or numbers with separators. It leaves a grid with borders or with
// marks to the reader of plain text.
func cellsOfText(text string) (cells []writtenCell) {
	const longest = 4 << 10
	if len(text) < fewestCells || len(text) > longest || strings.ContainsAny(text, "+<^:") || strings.Contains(text, "--\n") {
		return nil
	}
	if len(text) == engine.Classic().Area() && notation.ConsistsOf(text, " 123456789") {
		return cellsOfSymbols(strings.Split(text, ""))
	}
	text = strings.TrimSpace(text)
	symbols := symbolsOfText(text)
	if !isAboutAGrid(len(symbols)) {
		return nil
	}
	cells = withBlanks(cellsOfSymbols(symbols))
	if c := notation.CountSymbols(board{cells: cells}.symbols()); c.Others > 1 {
		return nil
	}
	return cells
}

// symbolsOfText returns the fields or words of a text if each is a symbol, and else its characters.
func symbolsOfText(text string) []string {
	words := strings.FieldsFunc(text, isFrame)
	if len(words) > 1 {
		if fields := notation.FieldsOf(text); len(fields) > engine.MaxSize && notation.AllSymbols(fields) {
			return fields
		}
		if len(words) >= 10 && slices.ContainsFunc(words, isOneChar) && notation.AllSymbols(words) {
			return words
		}
		text = strings.Join(words, "")
	}
	if !isAboutAGrid(utf8.RuneCountInString(text)) {
		return nil
	}
	return strings.Split(text, "")
}

func isFrame(char rune) bool {
	return (char < '0' || char > '9') && strings.ContainsRune(notation.Frames+"/\n", char)
}

// withBlanks finds an unusual blank, the one symbol in a grid that is no number, and empties its cells.
func withBlanks(cells []writtenCell) []writtenCell {
	size, blank, count := notation.SideOf(len(cells)), "", 0
	for _, cell := range cells {
		value, isLetter := notation.SymbolValue(cell.symbol)
		switch {
		case value > 0 && (!isLetter || size > 9):
		case count > 0 && cell.symbol != blank:
			return cells
		default:
			blank = cell.symbol
			count++
		}
	}
	if count < size || count == len(cells) || notation.IsBlankRow([]string{blank}) {
		return cells
	}
	for c := range cells {
		if cells[c].symbol == blank {
			cells[c].symbol = ""
		}
	}
	return cells
}

func isMoreThanCell(n *tree.Node) bool { return len(n.Children) > 0 || len(n.Text) >= shortestRow }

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
	list := cmp.Or(n.Get("cells", "values", "columns", "cols", "squares", "fields"), n)
	items := list.Items()
	if len(items) == 0 {
		items = list.Numbered()
	}
	if len(items) == 0 && len(n.Text) >= shortestRow && len(n.Text) < longestRow {
		return cellsOfSymbols(notation.SymbolsOf(n.Value()))
	}
	if len(items) > mostCells || slices.ContainsFunc(items, func(item *tree.Node) bool { return !isCellNode(item) }) {
		return nil
	}
	cells = slices.Grow(cells, len(items))
	for _, item := range items {
		cells = append(cells, cellOf(item))
	}
	return cells
}

// cellsOfTable returns nil unless the nodes are rows that make about a square.
func cellsOfTable(rows []*tree.Node) (cells []writtenCell, flaw error) {
	const slack = 2
	if len(rows) < shortestRow || len(rows) > 36 || !slices.ContainsFunc(rows, isMoreThanCell) {
		return nil, nil
	}
	var lengths []int
	spare := len(rows) / 8 // the rows that may have any length
	for _, n := range rows {
		row := cellsOfRow(n)
		if len(row) != len(rows) && n.Text != "" && len(n.Text) < longestRow { // it may have any symbols, even spaces
			for _, symbols := range [][]string{strings.Split(n.Text, ""), strings.FieldsFunc(n.Text, isFrame)} {
				if len(symbols) == len(rows) {
					row = cellsOfSymbols(symbols)
				}
			}
		}
		if max(len(row)-len(rows), len(rows)-len(row)) > slack {
			spare--
		}
		if spare < 0 {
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
	const longestSymbol, longestRemark, mostMembers = 5, 63, 64
	if n.Kind == tree.List { // of candidates, which rise as a row's numbers never do
		return len(n.Children) <= engine.MaxSize && notesOf(n).Len() == len(n.Children) &&
			slices.IsSortedFunc(n.Children, func(a, b *tree.Node) int { return a.Int() - b.Int() })
	}
	if n.Kind != tree.Object {
		return len(n.Value()) <= longestSymbol
	}
	isLarge := func(child *tree.Node) bool {
		mayBeGrid := len(child.Text) > longestRemark || len(child.Text) >= fewestCells && n.Get(valueKeys...) == nil
		return mayBeGrid || len(child.Children) > engine.MaxSize ||
			slices.ContainsFunc(child.Children, func(n *tree.Node) bool { return len(n.Children) > 0 })
	}
	return len(n.Value()) <= longestSymbol && len(n.Children) <= mostMembers && len(n.Items()) == 0 &&
		!slices.ContainsFunc(n.Children, isLarge)
}

func cellOf(n *tree.Node) writtenCell {
	if n.Kind == tree.List {
		return writtenCell{notes: notesOf(n)}
	}
	if n.Kind != tree.Object {
		return writtenCell{symbol: n.Value()}
	}
	cell := writtenCell{symbol: cmp.Or(n.Get(valueKeys...).Value(), n.Value()), object: n}
	cell.notes = notesOf(n.Get(notesKeys...))
	for _, member := range n.Children {
		cell.owner = cell.owner.and(ownerByMember(member))
	}
	if cell.owner != unknownOwner && cell.symbol == "" && n.Get(valueKeys...) == nil {
		if other := n.Get("solution", "answer", "given", "clue"); other.Int() > 0 {
			cell.symbol = other.Value()
		}
	}
	return cell
}

// notesOf reads a list of numbers or of flags, or a text of digits.
func notesOf(n *tree.Node) (notes engine.DigitSet) {
	if n != nil && n.Kind != tree.Literal {
		notes = notation.DigitsOf(n.Value(), engine.Classic().Size())
	}
	for i, item := range n.All() {
		if item.Value() == "true" {
			notes = notes.With(engine.Digit(i + 1))
		} else if d := item.Int(); d > 0 && d <= engine.MaxSize {
			notes = notes.With(engine.Digit(d))
		}
	}
	return notes
}
