package engine

import (
	"slices"
	"sync"

	"tvsudoku/internal/phrase"
)

// Fog hides cells, with their givens and their clues, until right numbers clear it.
type Fog struct {
	Clear []Cell // from the start
	// Without triggers, a right number clears its cell and the eight around it.
	Triggers []Trigger
}

// A Trigger clears some cells once some others all have their right numbers.
type Trigger struct{ Solved, Clears []Cell }

func (s *Shape) checkFog(fog *Fog) error {
	if fog == nil {
		return nil
	}
	if len(fog.Triggers) > ruleLimit {
		return phrase.New("found %d rules, the limit is %d", len(fog.Triggers), ruleLimit)
	}
	lists := [][]Cell{fog.Clear}
	for _, t := range fog.Triggers {
		lists = append(lists, t.Solved, t.Clears)
	}
	for _, cells := range lists {
		if len(cells) > MaxArea {
			return phrase.New("found %d cells, the limit is %d", len(cells), MaxArea)
		}
		if i := slices.IndexFunc(cells, func(c Cell) bool { return !s.contains(c) }); i >= 0 {
			return s.noSuchCell(cells[i])
		}
	}
	return nil
}

// StartsInFog reports whether fog hides a cell before the first move.
func (s *Shape) StartsInFog(c Cell) bool {
	return s.annotations.Fog != nil && !slices.Contains(s.annotations.Fog.Clear, c)
}

// A visibility is what the fog leaves to be seen of a puzzle.
type visibility struct {
	clear  []bool // by cell
	givens Grid
	shape  func() *Shape
}

// withFogUpdated returns the game with the fog cleared where its right numbers clear it.
func (g Game) withFogUpdated() Game {
	if g.puzzle.shape == nil || g.puzzle.shape.annotations.Fog == nil { // a failed search returns the zero Puzzle
		return g
	}
	clear, whole := g.clearCells(), g.puzzle.shape
	if g.visibility != nil && slices.Equal(clear, g.visibility.clear) {
		return g
	}
	givens := g.puzzle.Givens()
	for c := range givens {
		if !clear[c] {
			givens[c] = Empty
		}
	}
	g.visibility = &visibility{clear, givens, sync.OnceValue(func() *Shape { return whole.withoutHiddenRules(clear) })}
	return g
}

func (g Game) clearCells() []bool {
	shape, fog := g.puzzle.shape, g.puzzle.shape.annotations.Fog
	isUnsolved := func(c Cell) bool { return g.puzzle.solution == nil || g.entries()[c].Digit != g.puzzle.solution[c] }
	cells := slices.Clone(fog.Clear)
	for _, t := range fog.Triggers {
		solvedOrGiven := !slices.ContainsFunc(t.Solved, func(c Cell) bool { return isUnsolved(c) && !g.puzzle.IsGiven(c) })
		if solvedOrGiven {
			cells = append(cells, t.Clears...)
		}
	}
	for c := range shape.Cells() {
		if len(fog.Triggers) == 0 && !isUnsolved(c) {
			cells = append(cells, shape.around(c)...)
		}
	}
	clear := make([]bool, shape.Area())
	for _, c := range cells {
		clear[c] = true
	}
	return clear
}

// around returns a cell and those that touch it.
func (s *Shape) around(c Cell) (cells []Cell) {
	for i := range 9 {
		if other, ok := s.Beside(c, i/3-1, i%3-1); ok {
			cells = append(cells, other)
		}
	}
	return cells
}

// withoutHiddenRules returns the shape with only the rules that some clear cells show in full.
func (s *Shape) withoutHiddenRules(clear []bool) *Shape {
	anyFog := slices.Contains(clear, false)
	isHidden := func(r Rule) bool {
		return anyFog && r.Kind.CountsClues || slices.ContainsFunc(r.Cells, func(c Cell) bool { return !clear[c] })
	}
	seen, _ := s.Unannotated().WithRules(slices.DeleteFunc(s.Rules(), isHidden)...) // fewer rules always fit
	return seen
}

// InFog reports whether fog hides a cell's given and its clues now. A solved board has none.
func (g Game) InFog(c Cell) bool { return g.visibility != nil && !g.visibility.clear[c] && !g.Solved() }

// Seen returns the game of the puzzle that the player can see: without the givens and the rules that fog hides.
// Its numbers and notes are the game's. It is for aids and hints, not for moves or for saving.
func (g Game) Seen() Game {
	if g.visibility != nil {
		g.puzzle = Puzzle{shape: g.visibility.shape(), givens: g.visibility.givens, solution: g.puzzle.solution}
		g.visibility = nil
	}
	return g
}

func (g Game) seenGivens() Grid {
	if g.visibility != nil {
		return g.visibility.givens
	}
	return g.puzzle.givens
}
