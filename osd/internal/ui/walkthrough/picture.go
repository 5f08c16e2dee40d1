package walkthrough

import (
	"cmp"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/logic"
	"tvsudoku/osd/internal/layout"
	"tvsudoku/osd/internal/view"
)

// A picture shows a hint's step on a board. What does not matter is dim.
type picture struct {
	*view.Board
	step logic.Step
}

// newPicture shows where to look.
func newPicture(board *view.Board, step logic.Step) picture {
	p := picture{board, step}
	p.Cursor = view.NoCursor
	p.Possible = ""
	p.Rules = ""
	p.Highlight = engine.Empty
	for c := range p.Cells {
		p.Cells[c].Dim = true
		p.Cells[c].Room = false
	}
	p.light(step.Cells...)
	for _, h := range step.Houses {
		p.light(h.Cells...)
		p.Houses = append(p.Houses, h.Cells)
	}
	for _, c := range step.Keys {
		p.light(c.Cell)
	}
	lit := slices.DeleteFunc(slices.Collect(p.Shape.Cells()), func(c engine.Cell) bool { return p.Cells[c].Dim })
	p.Grid = layout.GridFor(p.Shape, p.Grid, append(lit, slices.Concat(step.Place, step.Remove)[0].Cell)...)
	return p
}

func (p picture) light(cells ...engine.Cell) {
	for _, c := range cells {
		p.Cells[c].Dim = false
	}
}

// showReason adds the candidates, their roles and their links.
func (p picture) showReason(game engine.Game) {
	step := p.step
	for _, rule := range step.Rules {
		p.light(rule.Cells...)
	}
	for _, h := range step.Covers {
		p.light(h.Cells...)
	}
	for _, group := range step.Groups {
		p.light(group...)
		if len(group) > 1 && len(step.Links) > 0 {
			p.Houses = append(p.Houses, group)
		}
	}
	if step.Broken != nil {
		p.light(step.Broken.Cell)
	}
	for _, l := range step.Links {
		p.Links = append(p.Links, view.Link(l))
	}
	p.showCandidates(game)
	for _, c := range step.Cells {
		p.Cells[c].Roles[view.KeyRole] = p.Cells[c].Notes & step.Digits
	}
	p.setRole(view.KeyRole, step.Keys)
	p.setRole(view.StruckRole, step.Remove)
	p.setRole(view.PlacedRole, step.Place)
}

func (p picture) showCandidates(game engine.Game) {
	p.Gathered = false // links need each candidate in its own place
	for c := range p.Shape.Cells() {
		switch entry := game.Entry(c); {
		case entry.Digit == engine.Empty:
			p.Cells[c].Possible, p.Cells[c].Corners = 0, 0
			clear(p.Cells[c].NoteColours[:])
			p.Cells[c].Notes = cmp.Or(entry.Notes&game.Possible(c), game.Possible(c))
		case len(p.step.Place) > 0 && entry.Digit == p.step.Place[0].Digit:
			p.light(c) // these rule out its other places
		}
	}
}

func (p picture) setRole(role view.Role, candidates []logic.Candidate) {
	for _, c := range candidates {
		p.light(c.Cell)
		roles := &p.Cells[c.Cell].Roles
		roles[role] = roles[role].With(c.Digit)
	}
}
