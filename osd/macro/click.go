package macro

import (
	"slices"

	"tvsudoku/engine"
)

// What a click can hit.
const (
	nothingZone    = -3
	undoZone       = -1
	lastNumberZone = 16
	lastColourZone = 32
	firstCellZone  = 100
)

// A modifier is the key that is held meanwhile.
type modifier int

const (
	noKey modifier = iota
	shiftKey
	controlKey
)

func click(p *parser) action {
	zone := p.number("TYPE", nothingZone, firstCellZone+p.lastCell())
	key := modifier(p.numberOrRemark("SELMULT", int(noKey), int(controlKey)))
	switch {
	case zone >= firstCellZone:
		return func(r *run) error { return r.selectCell(target(zone-firstCellZone), key) }
	case zone > lastColourZone, zone > p.highest() && zone <= lastNumberZone:
		p.fail("there is nothing to click at %d", zone)
	case zone > 0 && zone <= lastNumberZone:
		return enter(selectedCells, engine.Digit(zone))
	case zone == undoZone:
		return rewind(engine.Game.Undo, 1)
	case zone == nothingZone:
		return restyle(func(s *Scene) { s.Selection = nil })
	}
	return skip(ownWindow)
}

func (r *run) selectCell(t target, key modifier) error {
	c, err := r.cell(t)
	if err != nil {
		return err
	}
	before := r.scene.Selection
	others := slices.DeleteFunc(slices.Clone(before), func(other engine.Cell) bool { return other == c })
	switch {
	case key == noKey:
		r.scene.Selection = []engine.Cell{c}
	case key == controlKey && len(others) < len(before):
		r.scene.Selection = others
	default:
		r.scene.Selection = append(others, c)
	}
	r.show("", moveTime)
	return nil
}
