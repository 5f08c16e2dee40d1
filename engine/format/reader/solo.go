package reader

import (
	"cmp"
	"strings"

	"tvsudoku/engine/format"
	"tvsudoku/engine/format/notation"
	"tvsudoku/engine/format/solo"
	"tvsudoku/engine/format/title"
)

func lookAtSoloID(s *session, l *line) claim {
	id, tail := solo.CutID(l.trimmedContent())
	if id == "" {
		return claim{}
	}
	return surely(1, func() {
		above := s.beginPuzzle()
		r, err := recordOfSolo(solo.ParseID(id))
		r.Description = cmp.Or(title.Remark(tail), above)
		s.emit(l.number, r, err)
	})
}

func lookAtSoloSave(s *session, l *line) claim {
	if !strings.HasPrefix(l.trimmed(), solo.SaveStart) || !l.startsText() {
		return claim{}
	}
	var fields []string
	for _, next := range s.in.following {
		text := strings.TrimSpace(notation.Plain(next.text()))
		if text != "" && !solo.IsSaveField(text) || s.checkSearch(next) != nil {
			break
		}
		fields = append(fields, text)
	}
	return surely(1+len(fields), func() {
		r, err := recordOfSolo(solo.ParseSave(fields))
		r.Description = s.beginPuzzle()
		s.emit(l.number, r, err)
	})
}

func recordOfSolo(game solo.Game, err error) (format.Record, error) {
	if err != nil {
		return format.Record{}, err
	}
	return format.NewRecord(game.Shape, game.Givens, game.Entries)
}
