package document

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/format/authored"
	"tvsudoku/engine/format/notation"
	"tvsudoku/engine/format/tree"
	"tvsudoku/engine/rules"
)

func isKSudoku(n *tree.Node) bool { return n.Name == "ksudoku" }

func readKSudoku(_ context.Context, n *tree.Node) []format.Result {
	game := n.Get("game")
	r, err := parseKSudoku(game)
	r.Elapsed = format.DurationOf(game.Get("msecselapsed").Value(), time.Millisecond)
	return []format.Result{format.ResultOf(r, err)}
}

// A ksudoku is a saved game's board. Its indexes run down the columns, and count the gaps between grids too.
type ksudoku struct {
	bare *engine.Shape
	rows int
}

func (k ksudoku) place(index int) engine.Place {
	return engine.Place{Row: index % k.rows, Column: index / k.rows}
}

func (k ksudoku) cell(index int) engine.Cell {
	p := k.place(index)
	return k.bare.At(p.Row, p.Column)
}

func (k ksudoku) cells(n *tree.Node) (cells []engine.Cell) {
	for word := range strings.FieldsSeq(n.Value()) {
		index, err := strconv.Atoi(word)
		if err != nil {
			index = -1
		}
		cells = append(cells, k.cell(index))
	}
	return cells
}

func parseKSudoku(game *tree.Node) (format.Record, error) {
	graph, values := game.Get("puzzle").Get("graph"), game.Get("puzzle").Get("values").Value()
	size := graph.Get("order").Int()
	switch {
	case size < 1:
		return format.Record{}, notation.ErrDamagedSave
	case graph.Get("type").Value() == "roxdoku" || graph.Get("sizez").Int() > 1:
		return format.Record{}, unknownRule("Roxdoku")
	}
	k := ksudoku{rows: max(size, graph.Get("sizey").Int())}
	shape, err := k.shapeOf(graph, size)
	if err != nil {
		return format.Record{}, err
	}
	if found := len(values) - strings.Count(values, "."); found != shape.Area() {
		return format.Record{}, notation.WrongCount(found, shape)
	}
	givens, entries := make(engine.Grid, shape.Area()), make([]engine.Entry, shape.Area())
	for index, char := range values {
		switch c := k.cell(index); {
		case char == '_', char == '.':
		case char < 'a' || char > 'z' || c < 0:
			return format.Record{}, notation.StrayChar(index, char)
		default:
			givens[c] = engine.Digit(char - 'a')
		}
	}
	if err := k.replay(game.Get("history"), givens, entries); err != nil {
		return format.Record{}, err
	}
	return format.NewRecord(shape, givens, entries)
}

func (k *ksudoku) shapeOf(graph *tree.Node, size int) (shape *engine.Shape, err error) {
	var corners []engine.Place
	hasBoxes, allHaveBoxes := graph.Get("sudokugroups") == nil, true
	for _, n := range graph.Children {
		if n.Name == "sudokugroups" {
			corners = append(corners, k.place(max(0, n.Get("at").Int())))
			withBoxes := n.Get("withblocks").Value() != "0"
			hasBoxes, allHaveBoxes = hasBoxes || withBoxes, allHaveBoxes && withBoxes
		}
	}
	if corners == nil {
		corners = []engine.Place{{}}
	}
	slices.SortFunc(corners, authored.ComparePlaces)
	k.bare, err = engine.NewLayout(size, corners, nil)
	const mostGrids = 16
	hasOnlyGrids := len(corners) == len(graph.Elements()) && len(corners) <= mostGrids && allHaveBoxes
	if err != nil && hasOnlyGrids && size <= engine.MaxSize && notation.SideOf(size) > 1 {
		k.bare, err = freeShapeOfGrids(size, corners)
		return k.bare, err
	}
	if err != nil {
		return nil, err
	}
	var houses [][]engine.Cell
	var list []engine.Rule
	for _, n := range graph.Children {
		const none, add = 0, 4 // of the operators
		switch operator := n.Get("operator").Int(); {
		case n.Name == "clique":
			houses = append(houses, k.cells(n))
		case n.Name != "cage":
		case operator != none && operator != add:
			return nil, errNoBoxes
		default:
			cage := engine.Rule{Kind: rules.Sum, Cells: k.cells(n), Value: int64(n.Get("value").Int())}
			list = append(list, cage, notation.DistinctCages)
		}
	}
	return shapeWithHouses(k.bare, hasBoxes, houses, list)
}

// replay plays the events below a node. Each gives a cell a number, or a flag for each note.
func (k ksudoku) replay(events *tree.Node, givens engine.Grid, entries []engine.Entry) error {
	for _, event := range events.All() {
		if event.Name != "simple-event" {
			if err := k.replay(event, givens, entries); err != nil {
				return err
			}
			continue
		}
		c := k.cell(event.Get("index").Int())
		if c < 0 {
			return notation.ErrDamagedSave
		}
		entries[c] = engine.Entry{Digit: engine.Digit(max(0, event.Get("value").Int()))}
		if event.Get("given").Value() == "true" { // of a puzzle that was typed in
			givens[c] = entries[c].Digit
		}
		for i, flag := range event.Get("markers").Value() {
			if flag != '0' {
				entries[c].Notes = entries[c].Notes.With(engine.Digit(i + 1))
			}
		}
	}
	return nil
}
