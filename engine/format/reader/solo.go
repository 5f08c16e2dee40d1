package reader

import (
	"cmp"
	"strings"

	"tvsudoku/engine/format"
	"tvsudoku/engine/format/notation"
	"tvsudoku/engine/format/solo"
	"tvsudoku/engine/format/title"
)

func (p *parser) takeSolo(text string) bool {
	id, tail := solo.CutID(text)
	if id == "" {
		return false
	}
	p.endBlock()
	r, err := recordOfSolo(solo.ParseID(id))
	r.Description = cmp.Or(title.Remark(tail), p.heading.Take().Title())
	p.emit(p.number, r, err)
	return true
}

func recordOfSolo(game solo.Game, err error) (format.Record, error) {
	if err != nil {
		return format.Record{}, err
	}
	return format.NewRecord(game.Shape, game.Givens, game.Entries)
}

func (p *parser) takeSoloSave(text string) bool {
	if !strings.HasPrefix(text, solo.SaveStart) {
		return false
	}
	p.endText()
	line := p.number
	var fields []string
	for p.search.err() == nil && p.Scan() {
		p.search.bytes += len(p.Bytes()) + 1
		text := strings.TrimSpace(notation.Plain(p.text()))
		if text != "" && !solo.IsSaveField(text) {
			p.leave(p.text())
			break
		}
		fields = append(fields, text)
	}
	r, err := recordOfSolo(solo.ParseSave(fields))
	r.Description = p.heading.Take().Title()
	p.emit(line, r, err)
	return true
}
