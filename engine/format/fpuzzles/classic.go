package fpuzzles

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/rules"
)

// runs has a character for each digit, 0 for none, with up to five empty cells behind it.
const runs = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx"

// classicExtra is a title or an author up to a single star, or one letter.
var classicExtra = regexp.MustCompile(`[ta](?:\*\*|[^*])*|[^*]`)

// parseClassic reads SudokuPad's packed givens, and the few things that may follow them.
func parseClassic(text string) (Document, error) {
	shape := engine.Classic()
	var cells []cell
	for len(cells) < shape.Area() {
		if text == "" || !strings.Contains(runs, text[:1]) {
			return nil, errBroken
		}
		run := strings.Index(runs, text[:1])
		cells = append(cells, cell{Value: run % 10, Given: true})
		cells = append(cells, make([]cell, run/10)...)
		text = text[1:]
	}
	rows := slices.Collect(slices.Chunk(cells[:shape.Area()], shape.Size()))
	keys := map[string]any{"size": shape.Size(), "grid": rows}
	for _, extra := range classicExtra.FindAllString(text, -1) {
		switch words := strings.ReplaceAll(extra[1:], "**", "*"); extra[0] {
		case 't':
			keys["title"] = words
		case 'a':
			keys["author"] = words
		case 'x':
			keys["diagonal+"], keys["diagonal-"] = true, true
		case 'w':
			keys["extraregion"] = writeExtraRegion(grid{shape}, engine.Rule{Kind: rules.Windoku})
		default:
			keys[extra] = true // which refuses it by name
		}
	}
	return documentOf(keys), nil
}

func documentOf(keys map[string]any) Document {
	document := Document{}
	for name, value := range keys {
		document[name], _ = json.Marshal(value) // these types cannot fail
	}
	return document
}
