package reader

import (
	"tvsudoku/engine/format"
	"tvsudoku/engine/format/fpuzzles"
)

func lookAtFPuzzlesLink(s *session, l *line) claim {
	if !fpuzzles.IsLink(l.trimmedContent()) {
		return claim{}
	}
	return surely(1, func() {
		s.beginPuzzle()
		var r format.Record
		document, err := fpuzzles.Unpack(l.trimmedContent())
		if err == nil {
			r, err = format.RecordOfFPuzzles(document)
		}
		s.emit(l.number, r, err)
	})
}
