package reader

import (
	"tvsudoku/engine/format"
	"tvsudoku/engine/format/listline"
)

func (p *parser) takeVariantLine(text string) bool {
	if !listline.HasShape(text) {
		return false
	}
	p.endBlock()
	p.heading = nil
	r, err := format.ParseListLine(text)
	r.Listed = true
	p.emit(p.number, r, err)
	return true
}
