package reader

import (
	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/format/notation"
	"tvsudoku/engine/format/rows"
)

func (p *parser) takeRow(raw string) bool {
	line, ok := rows.ParseLine(raw, p.shape.Size())
	if ok {
		p.block.Add(line, p.number)
	}
	return ok
}

func (p *parser) endBlock() { p.block.End() }

// takeGridRecord decides whether a grid is a puzzle, or says more about the one before it.
func (p *parser) takeGridRecord(g rows.Grid) {
	if g.DoubtfulEnd > 0 && (g.DoubtfulEnd == p.number || len(p.heading) == 1) {
		p.heading = nil // it was a row after all
	}
	r, err, heading, cells := g.Record, g.Err, g.Heading, g.Cells
	isWhole := r.Game.Puzzle().Shape() != nil
	switch {
	case p.held.inSections && heading.HasSection("Solution") && notation.Completes(r.Game.Puzzle(), p.held.puzzle()):
	case p.held.inSections && heading.HasSection("State") && isWhole:
		entries := make([]engine.Entry, p.shape.Area())
		for c := range p.shape.Cells() {
			entries[c] = r.Game.Entry(c)
		}
		p.resumeHeld(entries)
	case heading.HasSection("Puzzle") && err == nil:
		p.release()
		p.hold(r.Line, r, nil)
		p.held.inSections = true
	case isWhole && len(heading) == 0 && p.held.goesOnIn(cells):
		p.resumeHeld(p.held.entriesWith(cells))
	case notation.HasGroups(cells) && err == nil:
		p.emit(r.Line, format.WithCandidatesAsClues(r), nil)
	default:
		p.hold(r.Line, r, err)
	}
}
