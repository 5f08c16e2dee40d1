package authored

import (
	"slices"

	"tvsudoku/engine"
)

// Light puts the board in fog, of which some places are clear from the start.
func (b *Board) Light(places ...engine.Place) {
	if b.annotations.Fog == nil {
		b.annotations.Fog = new(engine.Fog)
	}
	b.annotations.Fog.Clear = b.withCellsAt(b.annotations.Fog.Clear, places)
}

// LightAround is Light for some places and all that touch them.
func (b *Board) LightAround(places ...engine.Place) {
	var lit []engine.Place
	for _, p := range places {
		for i := range 9 {
			lit = append(lit, engine.Place{Row: p.Row + i/3 - 1, Column: p.Column + i%3 - 1})
		}
	}
	b.Light(lit...)
}

// AddTrigger has the fog clear at some places once some others are solved.
func (b *Board) AddTrigger(solved, clears []engine.Place) {
	b.Light()
	if t := (engine.Trigger{Solved: b.withCellsAt(nil, solved), Clears: b.withCellsAt(nil, clears)}); t.Solved != nil && t.Clears != nil {
		b.annotations.Fog.Triggers = append(b.annotations.Fog.Triggers, t)
	}
}

// withCellsAt adds the cells at some places to a list, and sorts it. Places off the board are skipped.
func (b *Board) withCellsAt(cells []engine.Cell, places []engine.Place) []engine.Cell {
	for _, p := range places {
		if c, ok := b.CellAt(p); ok {
			cells = append(cells, c)
		}
	}
	slices.Sort(cells)
	return slices.Compact(cells)
}
