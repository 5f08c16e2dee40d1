package reader

import (
	"tvsudoku/engine/format"
	"tvsudoku/engine/format/fpuzzles"
)

func (p *parser) takeLink(text string) bool {
	if !fpuzzles.IsLink(text) {
		return false
	}
	document, err := fpuzzles.Unpack(text)
	p.endBlock()
	p.heading = nil
	var r format.Record
	if err == nil {
		r, err = format.RecordOfFPuzzles(document)
	}
	p.emit(p.number, r, err)
	return true
}
