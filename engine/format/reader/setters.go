package reader

import (
	"context"
	"regexp"
	"strings"

	"tvsudoku/engine/format"
	"tvsudoku/engine/format/fpuzzles"
	"tvsudoku/engine/format/sudokumaker"
	"tvsudoku/internal/phrase"
)

var (
	penpaLink = regexp.MustCompile(`(?i)/penpa-edit/?[^\s?#]*[?#](?:\S*[&;])?p=`)
	errPenpa  = phrase.New("this is a Penpa link; turn it into a long SudokuPad link at %s", "marktekfan.github.io/sudokupad-penpa-import")
)

func isPenpaLink(text string) bool {
	return strings.Contains(text, "penpa-edit") && penpaLink.MatchString(text)
}

func isSettersLink(text string) bool {
	return isPenpaLink(text) || sudokumaker.IsLink(text) || fpuzzles.IsLink(text)
}

// lookAtSettersLink reads a link of SudokuPad, f-puzzles or SudokuMaker, and refuses one of Penpa.
func lookAtSettersLink(s *session, l *line) claim {
	if !isSettersLink(l.trimmedContent()) {
		return claim{}
	}
	return claimLines(1, func() {
		s.beginPuzzle()
		r, err := recordOfSettersLink(s.ctx, l.trimmedContent())
		s.emit(l.number, r, err)
	})
}

func recordOfSettersLink(ctx context.Context, link string) (format.Record, error) {
	switch {
	case isPenpaLink(link):
		return format.Record{}, errPenpa
	case sudokumaker.IsLink(link):
		document, err := sudokumaker.Unpack(link)
		if err != nil {
			return format.Record{}, err
		}
		return format.RecordOfSudokuMaker(ctx, document)
	}
	document, err := fpuzzles.Unpack(link)
	if err != nil {
		return format.Record{}, err
	}
	return format.RecordOfFPuzzles(ctx, document)
}
