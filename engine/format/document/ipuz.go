package document

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/format/notation"
	"tvsudoku/engine/format/tree"
	"tvsudoku/engine/rules"
	"tvsudoku/internal/phrase"
)

func isIPuz(n *tree.Node) bool {
	kinds := n.Get("kind").Items()
	return len(kinds) > 0 && strings.Contains(kinds[0].Value(), "ipuz.org/")
}

// ipuzKinds are those below http://ipuz.org/sudoku, with the rules that they add.
var ipuzKinds = map[string][]engine.Rule{
	"sudoku": nil, "wordoku": nil, "jigsawsudoku": nil, "killersudoku": nil,
	"diagonalsudoku": notation.Diagonals, "hypersudoku": {{Kind: rules.Windoku}},
}

func readIPuz(_ context.Context, n *tree.Node) []format.Result {
	r, err := parseIPuz(n)
	r.Description = notation.OneLine(n.Get("title").Value())
	return []format.Result{format.ResultOf(r, err)}
}

func parseIPuz(n *tree.Node) (format.Record, error) {
	var rules []engine.Rule
	for _, kind := range n.Get("kind").Items() {
		address, _, _ := strings.Cut(kind.Value(), "#")
		name := address[strings.LastIndex(address, "/")+1:]
		added, known := ipuzKinds[name]
		switch {
		case !known && strings.Contains(address, "ipuz.org/sudoku/"):
			return format.Record{}, unknownRule(name)
		case !known && strings.Contains(address, "ipuz.org/"):
			return format.Record{}, phrase.New("this is a game of %.40q, which is no Sudoku", name)
		}
		rules = append(rules, added...)
	}
	bare, err := engine.NewShape(len(n.Get("puzzle").Items()), nil)
	if err != nil {
		return format.Record{}, err
	}
	z := ipuz{n, bare, n.Get("empty"), strings.SplitN(n.Get("charset").Value(), "", 2*engine.MaxSize)}
	givens, _, err := z.grid("puzzle")
	if err != nil {
		return format.Record{}, err
	}
	entries := make([]engine.Entry, bare.Area())
	if !n.Get("saved").IsEmpty() {
		_, entries, err = z.grid("saved")
	}
	if err != nil {
		return format.Record{}, err
	}
	shape, err := z.shape(rules)
	if err != nil {
		return format.Record{}, err
	}
	return format.NewRecord(shape, givens, entries)
}

type ipuz struct {
	*tree.Node
	bare    *engine.Shape
	empty   *tree.Node
	charset []string
}

// grid returns a member's cells as givens, and as the player's entries.
func (z ipuz) grid(key string) (givens engine.Grid, entries []engine.Entry, err error) {
	var symbols []string
	rows := z.Get(key).Items()
	for i, row := range rows {
		if len(row.Items()) != z.bare.Size() || len(rows) != z.bare.Size() {
			return nil, nil, phrase.New("found %d rows, and row %d has %d cells", len(rows), i+1, len(row.Items()))
		}
		for _, cell := range row.Items() {
			if sign := cell.Get("style").Get("lessthan", "greaterthan", "equal"); sign != nil {
				return nil, nil, unknownRule(sign.Name)
			}
			symbols = append(symbols, z.symbol(cmp.Or(cell.Get("given", "value", "guess", "cell"), cell)))
			var notes engine.DigitSet
			for _, note := range cmp.Or(cell.Get("guess"), cell).Items() {
				value, _ := notation.SymbolValue(z.symbol(note))
				notes = notes.With(engine.Digit(max(0, value)))
			}
			entries = append(entries, engine.Entry{Notes: notes})
		}
	}
	if len(symbols) != z.bare.Area() {
		return nil, nil, notation.WrongCount(len(symbols), z.bare)
	}
	givens, err = notation.GridOfSymbols(symbols, z.bare.Size())
	for c, d := range givens {
		entries[c].Digit = d
	}
	return givens, entries, err
}

// symbol spells a cell without the file's own alphabet.
func (z ipuz) symbol(cell *tree.Node) string {
	text := cell.Value()
	switch at := slices.Index(z.charset, text); {
	case z.empty != nil && text == z.empty.Value():
		return ""
	case at >= 0 && !(cell.Kind == tree.Literal && text == "0"):
		return strconv.Itoa(at + 1)
	case text == "0":
		return ""
	}
	return text
}

func (z ipuz) shape(list []engine.Rule) (*engine.Shape, error) {
	zones, cages := z.Get("zones").Items(), z.Get("cages").Items()
	first := 1
	for _, group := range slices.Concat(zones, cages) {
		for _, p := range placesOf(group) {
			first = min(first, max(0, p.Row), max(0, p.Column))
		}
	}
	cellsIn := func(group *tree.Node) (cells []engine.Cell) {
		for _, p := range placesOf(group) {
			cells = append(cells, z.bare.At(p.Row-first, p.Column-first))
		}
		return cells
	}
	for _, cage := range cages {
		rule := engine.Rule{Kind: rules.Sum, Cells: cellsIn(cage), Value: int64(cage.Get("value").Int())}
		switch operator := cage.Get("operator").Value(); {
		case cage.Get("value") == nil:
			rule.Kind, rule.Value = rules.Cage, 0
		case operator == "*":
			rule.Kind = rules.Product
		case operator != "" && operator != "+":
			return nil, unknownRule(operator)
		}
		list = append(list, rule, notation.DistinctCages)
	}
	var houses [][]engine.Cell
	for _, zone := range zones {
		houses = append(houses, cellsIn(zone))
	}
	hasBoxes := !z.Get("boxes").IsEmpty() || z.Get("boxes") == nil && len(zones) < z.bare.Size()
	return shapeWithHouses(z.bare, hasBoxes, houses, list)
}

// placesOf returns a group's cells, which are a rectangle or pairs of a column and a row.
func placesOf(group *tree.Node) (places []engine.Place) {
	if rect := group.Get("rect").Items(); len(rect) == 4 {
		for row := rect[1].Int(); row <= min(rect[3].Int(), engine.MaxSize+1); row++ {
			for column := rect[0].Int(); column <= min(rect[2].Int(), engine.MaxSize+1); column++ {
				places = append(places, engine.Place{Row: row, Column: column})
			}
		}
	}
	for _, cell := range group.Get("cells").Items() {
		place := engine.Place{Row: -1, Column: -1}
		if pair := cell.Items(); len(pair) == 2 {
			place = engine.Place{Row: pair[1].Int(), Column: pair[0].Int()}
		}
		places = append(places, place)
	}
	return places
}
