package reader

import (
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
	found := resultOfSolo(solo.ParseID(id))
	found.Description = title.Remark(tail)
	return claimPuzzle(s, 1, found)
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
	return claimPuzzle(s, 1+len(fields), resultOfSolo(solo.ParseSave(fields)))
}

func resultOfSolo(game solo.Game, err error) format.Result {
	if err != nil {
		return format.Result{Err: err}
	}
	return format.ResultOf(format.NewRecord(game.Shape, game.Givens, game.Entries))
}
