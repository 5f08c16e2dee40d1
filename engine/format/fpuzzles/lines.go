package fpuzzles

import (
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/rules"
)

// A lineSplitter splits a line that visits a cell twice, such as a loop, into lines that do not. Where
// that would change the rule, it leaves the line for the engine to refuse.
type lineSplitter func(grid, []engine.Cell) [][]engine.Cell

func uncut(_ grid, line []engine.Cell) [][]engine.Cell { return [][]engine.Cell{line} }

// withoutRepeats is for a rule that does not care about the order.
func withoutRepeats(_ grid, line []engine.Cell) [][]engine.Cell {
	var once []engine.Cell
	for _, c := range line {
		if !slices.Contains(once, c) {
			once = append(once, c)
		}
	}
	return [][]engine.Cell{once}
}

func isLoop(line []engine.Cell) bool { return len(line) > 2 && line[0] == line[len(line)-1] }

// overlappingPieces is for a rule about a few successive cells, of which each piece shares some with the last.
func overlappingPieces(shared int) lineSplitter {
	return func(_ grid, line []engine.Cell) (pieces [][]engine.Cell) {
		start := 0
		for i, c := range line {
			if slices.Contains(line[start:i], c) {
				pieces = append(pieces, line[start:i])
				start = max(start, i-shared)
			}
		}
		return append(pieces, line[start:])
	}
}

// cutLoop cuts a loop at a region's border.
func cutLoop(g grid, line []engine.Cell) [][]engine.Cell {
	for i := 1; i < len(line) && isLoop(line); i++ {
		if g.Region(line[i]) != g.Region(line[i-1]) && g.Region(line[i]) != g.Region(line[0]) {
			return [][]engine.Cell{slices.Concat(line[i:], line[1:i])}
		}
	}
	return uncut(g, line)
}

func (g grid) rulesAlong(i item, r engine.Rule, cut lineSplitter) (rules []engine.Rule, err error) {
	for _, places := range i.Lines {
		line, err := g.cellsAt(places)
		if err != nil {
			return nil, err
		}
		for _, r.Cells = range cut(g, line) {
			if len(r.Cells) > 1 { // a click leaves a line of one cell, which says nothing
				rules = append(rules, r)
			}
		}
	}
	return rules, nil
}

func (g grid) lineOf(r engine.Rule) item { return item{Lines: [][]place{g.placesOf(r.Cells)}} }

func onLines(name string, kind *engine.RuleKind, cut lineSplitter) listKey {
	return listKey{
		name,
		func(g grid, i item) ([]engine.Rule, error) { return g.rulesAlong(i, engine.Rule{Kind: kind}, cut) },
		func(g grid, r engine.Rule) []item { return ifKind(r, g.lineOf(r), kind) },
	}
}

func readThermometer(g grid, i item) ([]engine.Rule, error) {
	if i.IsSign {
		return g.rulesAlong(i, engine.Rule{Kind: rules.Less}, uncut)
	}
	return g.rulesAlong(i, engine.Rule{Kind: rules.Rising}, uncut)
}

func writeThermometer(g grid, r engine.Rule) []item {
	line := g.lineOf(r)
	line.IsSign = r.Kind == rules.Less
	return ifKind(r, line, rules.Rising, rules.Less)
}

func readWhispers(g grid, i item) ([]engine.Rule, error) {
	least, err := i.number(int64(g.Size()+1) / 2)
	if err != nil {
		return nil, err
	}
	return g.rulesAlong(i, engine.Rule{Kind: rules.Whispers, Value: least}, overlappingPieces(1))
}

func writeWhispers(g grid, r engine.Rule) []item {
	line := g.lineOf(r)
	line.Value = valueOf(r)
	return ifKind(r, line, rules.Whispers)
}

func readArrow(g grid, i item) (list []engine.Rule, err error) {
	bulb, err := g.cellsAt(i.Cells)
	if err != nil {
		return nil, err
	}
	for _, places := range i.Lines {
		line, err := g.cellsAt(places)
		if err != nil {
			return nil, err
		}
		if len(line) < 2 {
			continue
		}
		r := engine.Rule{Kind: rules.Arrow, Cells: slices.Concat(bulb, line[1:])}
		if len(bulb) != 1 {
			r.Kind, r.Value = rules.PillArrow, int64(len(bulb))
		}
		list = append(list, r)
	}
	return list, nil
}

func writeArrow(g grid, r engine.Rule) []item {
	if r.Kind != rules.Arrow && r.Kind != rules.PillArrow {
		return nil
	}
	places := g.placesOf(r.Cells)
	bulb, shaft := places[:max(1, r.Value)], places[max(1, r.Value):]
	distance := func(p place) int {
		rows, columns := p.Row-shaft[0].Row, p.Column-shaft[0].Column
		return rows*rows + columns*columns
	}
	start := slices.MinFunc(bulb, func(a, b place) int { return distance(a) - distance(b) })
	return []item{{Cells: bulb, Lines: [][]place{append([]place{start}, shaft...)}}}
}
