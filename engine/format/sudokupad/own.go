package sudokupad

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"maps"
	"strconv"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/format/authored"
	"tvsudoku/engine/format/listline"
)

// OwnKey marks a document that we wrote. Other programs pass over it.
const OwnKey = "tvsudoku"

// An Own is the value of OwnKey. With it a puzzle reads back exactly, without the drawings and the text that we
// add for SudokuPad. Its checksum shows whether someone has edited the clues since.
type Own struct {
	Head  string `json:"shape"` // as in a list line
	Check string `json:"check"`
}

// OwnOf returns the Own for a shape, and for the keys that show it.
func OwnOf(shape *engine.Shape, keys map[string]json.RawMessage) Own {
	return Own{listline.OwnHead(shape), checkOf(keys)}
}

// checkOf returns a checksum of a document's keys, whatever their spacing and order.
func checkOf(keys map[string]json.RawMessage) string {
	keys = maps.Clone(keys)
	delete(keys, OwnKey)
	return "tv" + strconv.FormatUint(uint64(crc32.ChecksumIEEE([]byte(minified(keys)))), 36)
}

// OwnShape returns the shape that we wrote a document from, or nil if it is not ours or has been edited.
func OwnShape(keys map[string]json.RawMessage) *engine.Shape {
	var own Own
	if json.Unmarshal(keys[OwnKey], &own) != nil || own.Check != checkOf(keys) {
		return nil
	}
	words := strings.Split(own.Head, "|")
	if len(words) < 3 {
		return nil
	}
	size, _ := strconv.Atoi(words[1]) // there is no size 0
	shape, _ := listline.ParseOwnHead(size, words[2:len(words)-1])
	return shape
}

// ownPuzzle returns the puzzle of a grid that we wrote from a shape.
func ownPuzzle(shape *engine.Shape, g authored.Grid, details Details) authored.Puzzle {
	digits := map[string]engine.Digit{}
	for d := range engine.DigitsUpTo(shape.Size()).All() {
		digits[fmt.Sprint(symbolOf(shape, d))] = d
	}
	gridOf := func(symbols []string) engine.Grid {
		grid := make(engine.Grid, shape.Area())
		for i, symbol := range symbols {
			if c := shape.At(i/g.Columns, i%g.Columns); c >= 0 {
				grid[c] = digits[symbol]
			}
		}
		return grid
	}
	solution := authored.SplitSolution(string(details["solution"]), len(g.Givens))
	return authored.Puzzle{Shape: shape, Givens: gridOf(g.Givens), Solution: gridOf(solution), Description: string(details["title"])}
}
