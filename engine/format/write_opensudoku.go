package format

import (
	"encoding/xml"
	"fmt"
	"strings"

	"tvsudoku/engine/format/notation"
)

const (
	openSudokuHead = xml.Header + "<opensudoku>\n  <name>tvsudoku</name>\n"
	openSudokuFoot = "</opensudoku>\n"
)

func openSudokuText(r Record) string {
	var text strings.Builder
	fmt.Fprintf(&text, `  <game data="%s"`, notation.AppendChars(nil, r.Game.Puzzle().Givens(), '0'))
	if r.Description != "" {
		text.WriteString(` note="`)
		_ = xml.EscapeText(&text, []byte(r.Description)) // a builder takes all
		text.WriteString(`"`)
	}
	return text.String() + "/>\n"
}
