package document

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/format/notation"
	"tvsudoku/engine/format/tree"
	"tvsudoku/internal/phrase"
)

// A position is where a document puts a cell. It may count from 0 or from 1.
type position struct {
	row, column int
	spelling    spelling
}

type spelling uint8

const (
	noPosition spelling = iota
	asPair              // [2,3] or "2,3"
	asName              // "B3" or "r2c3", which usually count from 1
	asIndex             // one number, kept as the column
)

var (
	errFirstRow = phrase.New("the rows and columns may count from 0 or from 1; add a cell of the first or the last")

	numberedPlace = regexp.MustCompile(`^(?i)(?:cell|row|r)?[\W_]*(\d\d?)(?:[ ,;:_\[\]-]+|_?(c)(?:ol)?)(\d\d?)\W*$`)
	letteredPlace = regexp.MustCompile(`^[A-Pa-p]\d\d?$`)
)

func pairOf(row, column int) position {
	if row < 0 || column < 0 {
		return position{}
	}
	return position{row, column, asPair}
}

// positionOfText reads "2,3", "r2c3" and "B3", whose letter is the row.
func positionOfText(text string) position {
	const longest = 12
	if len(text) > longest || !strings.ContainsAny(text, "0123456789") {
		return position{}
	}
	if letteredPlace.MatchString(text) {
		column, _ := strconv.Atoi(text[1:]) // the pattern has checked the numbers
		return position{int(text[0]|0x20-'a') + 1, column, asName}
	}
	match := numberedPlace.FindStringSubmatch(text)
	if match == nil {
		return position{}
	}
	row, _ := strconv.Atoi(match[1])
	column, _ := strconv.Atoi(match[3])
	if match[2] != "" {
		return position{row, column, asName}
	}
	return pairOf(row, column)
}

// positionOf reads a node that stands for a cell: a pair, a name, an index, or an object with a row and a column.
func positionOf(n *tree.Node) position {
	switch {
	case n.Kind == tree.List && len(n.Children) == 2:
		return pairOf(n.Children[0].Int(), n.Children[1].Int())
	case n.Kind == tree.Object:
		if own := n.Get("position", "pos"); own != nil {
			return positionOf(own)
		}
		return pairOf(n.Get("row", "r", "y").Int(), n.Get("col", "column", "c", "x").Int())
	case n.Int() >= 0:
		return position{column: n.Int(), spelling: asIndex}
	}
	return positionOfText(n.Value())
}

// positionsIn reads a list of cells, or a text that names them. It returns nil for anything else.
func positionsIn(n *tree.Node) (positions []position) {
	items := n.Elements()
	if len(items) == 0 && len(n.Text) < 8*largestArea {
		for _, word := range strings.FieldsFunc(n.Text, notation.OneOf(",; \t\n")) {
			items = append(items, &tree.Node{Text: word})
		}
	}
	if len(items) > largestArea {
		return nil
	}
	for _, item := range items {
		p := positionOf(item)
		if p.spelling == noPosition {
			return nil
		}
		positions = append(positions, p)
	}
	return positions
}

// cellsAt returns the cells at some positions, or nil unless they are different cells of a grid of that size.
// If they may count from 0 as well as from 1, it counts from 0 and is not sure.
func cellsAt(positions []position, size int) (cells []engine.Cell, isSure bool) {
	positions = normalised(positions, size)
	spelling, limit := positions[0].spelling, size
	if spelling == asIndex {
		limit = size * size
	}
	lowest, highest := limit, 0
	for _, p := range positions {
		if p.spelling != spelling {
			return nil, false
		}
		if spelling == asIndex {
			p.row = p.column
		}
		lowest, highest = min(lowest, p.row, p.column), max(highest, p.row, p.column)
	}
	first := 0
	if lowest > 0 && (highest == limit || spelling == asName) {
		first = 1
	}
	if highest-first >= limit {
		return nil, false
	}
	for _, p := range positions {
		c := engine.Cell(max(0, p.row-first)*size + p.column - first)
		if slices.Contains(cells, c) {
			return nil, false
		}
		cells = append(cells, c)
	}
	return cells, lowest == first || first == 1
}

// normalised converts two spellings that show only in all positions together: 23 for row 2 and column 3,
// if the numbers are too high for indexes, and J for the ninth row, if I is skipped.
func normalised(positions []position, size int) []position {
	const rowJ = 10
	last := slices.MaxFunc(positions, func(a, b position) int { return cmp.Or(a.row-b.row, a.column-b.column) })
	positions = slices.Clone(positions)
	for i, p := range positions {
		switch {
		case p.spelling == asIndex && size <= 9 && last.column > size*size:
			positions[i] = pairOf(p.column/10, p.column%10)
		case p.spelling == asName && size == 9 && p.row == rowJ:
			positions[i].row--
		}
	}
	return positions
}

// placedCell reads a cell that says where it lies: by its members, by its key, or as [row, column, value].
func placedCell(n *tree.Node) (position, *tree.Node) {
	switch p := positionOfText(n.Name); {
	case p.spelling != noPosition:
		return p, n
	case n.Kind == tree.List && len(n.Children) == 3:
		return pairOf(n.Children[0].Int(), n.Children[1].Int()), n.Children[2]
	case n.Kind == tree.Object:
		return positionOf(n), n
	}
	return position{}, nil
}

// placedCells returns nil unless the nodes are cells that say where they lie. The empty ones may be missing.
func placedCells(items []*tree.Node) (cells []writtenCell, flaw error) {
	if len(items) < 2 || len(items) > mostCells {
		return nil, nil
	}
	var positions []position
	var values []*tree.Node
	for _, item := range items {
		p, value := placedCell(item)
		if p.spelling == noPosition || !isCellNode(value) {
			return nil, nil
		}
		positions, values = append(positions, p), append(values, value)
	}
	inOtherRow := func(p position) bool { return p.row != positions[0].row }
	if len(items) <= engine.MaxSize && !slices.ContainsFunc(positions, inOtherRow) {
		return nil, nil
	}
	for _, size := range append(engine.Sizes(), notation.SideOf(len(items))) {
		if len(items) > size*size || !notation.IsKnownSize(size) {
			continue
		}
		at, isSure := cellsAt(positions, size)
		if at == nil {
			continue
		}
		b := board{cells: make([]writtenCell, size*size)}
		for i, c := range at {
			b.cells[c] = cellOf(values[i])
		}
		if isGNOME := items[0].Get("position") != nil; !isSure && !isGNOME {
			b.flaw = errFirstRow
		}
		isClassic := size == engine.Classic().Size() && (len(items) > fewestCells || values[0] == items[0]) // few triples are chance
		if isClassic || len(items) == len(b.cells) || notation.LooksLikeGrid(b.symbols(), size) {
			return b.cells, b.flaw
		}
	}
	return nil, nil
}
