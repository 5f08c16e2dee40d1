package reader

import (
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/format/code"
	"tvsudoku/engine/format/notation"
)

// takePencilRows reads those characters from nine lines, or from one with spaces.
func (p *parser) takePencilRows(text string) bool {
	shape, line := engine.Classic(), p.number
	cells := code.PencilCells(text)
	isRow := func(cells []notation.Cell) bool { return len(cells) == shape.Size() && cells[0].Digits != 0 }
	taken := len(cells) == shape.Area() && strings.Contains(text, " ")
	taken = taken || isRow(cells) && notation.HasGroups(cells) && p.attempt(func() bool {
		for len(cells) < shape.Area() && len(p.trail) < shape.Area() && p.Scan() {
			more := code.PencilCells(notation.Plain(p.text()))
			if isRow(more) {
				cells = append(cells, more...)
			} else if text := strings.TrimSpace(notation.Plain(p.text())); text != "" && !notation.IsRule(text) {
				return false
			}
		}
		return len(cells) == shape.Area()
	})
	if taken {
		p.endText()
		r, err := format.RecordOfCandidates(cells)
		r.Description = p.heading.Take().Title()
		p.emit(line, r, err)
	}
	return taken
}
