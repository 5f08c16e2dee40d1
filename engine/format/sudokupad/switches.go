package sudokupad

import (
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/format/authored"
	"tvsudoku/engine/rules"
)

// cutDiagonals takes out the lines that SudokuPad makes of f-puzzles' diagonals, and returns their drawings.
func (d *document) cutDiagonals() map[*engine.RuleKind][]engine.Drawing {
	found := map[*engine.RuleKind][]engine.Drawing{}
	var others []line
	for _, l := range d.Lines {
		if kind := l.diagonal(float64(len(d.Cells))); kind != nil {
			found[kind] = l.drawings(false)
		} else {
			others = append(others, l)
		}
	}
	d.Lines = others
	return found
}

// diagonal returns the rule if the line is SudokuPad's drawing of a diagonal, and else nil.
func (l line) diagonal(side float64) *engine.RuleKind {
	switch {
	case authored.Colour(string(l.Color)) != authored.Colour(DiagonalInk):
	case slices.Equal(l.WayPoints, []point{{0, 0}, {side, side}}):
		return rules.FallingDiagonal
	case slices.Equal(l.WayPoints, []point{{0, side}, {side, 0}}):
		return rules.RisingDiagonal
	}
	return nil
}

// DiagonalInk is the colour of a diagonal that is a house.
const DiagonalInk = "#34BBE6"

var switches = []struct {
	name Word
	kind *engine.RuleKind
}{
	{"antiknight", rules.AntiKnight}, {"antiking", rules.AntiKing}, {"disjoint", rules.DisjointGroups},
	{"diagonal-", rules.FallingDiagonal}, {"diagonal+", rules.RisingDiagonal}, {"windoku", rules.Windoku},
	{"nonconsecutive", rules.NonConsecutive},
}

func (d document) addSwitches(b *authored.Board, details Details, looks map[*engine.RuleKind][]engine.Drawing) {
	others := slices.Clone(d.Global)
	for _, s := range switches {
		isOn := details[string(s.name)].IsOn() || slices.Contains(d.Global, s.name) || looks[s.kind] != nil
		mayHaveDots := s.kind == rules.NonConsecutive && len(d.Overlays) > 0 // a dot would spare its pair
		if !isOn || mayHaveDots {
			continue
		}
		err := b.AddClue([]engine.Rule{{Kind: s.kind}}, looks[s.kind]...)
		if err == nil {
			others = slices.DeleteFunc(others, func(name Word) bool { return name == s.name })
		}
	}
	for _, name := range others {
		if details["rules"] == "" { // or else the prose says it
			b.Undrawn(string(name))
		}
	}
}
