package store

import (
	"strings"
	"time"

	"tvsudoku/engine"
	"tvsudoku/engine/format/notation"
)

// A Stall is a position in which the player was stuck.
type Stall struct {
	Numbers engine.Grid
	Lasted  time.Duration // until the next number
	Helped  bool          // the player took help there
	Erred   bool          // the next number was wrong
}

// stallField has the numbers as a character each, with 0 for an empty cell and a to g from 10.
type stallField struct {
	Numbers string `json:"numbers"`
	Seconds uint32 `json:"seconds"`
	Helped  bool   `json:"helped,omitempty"`
	Erred   bool   `json:"erred,omitempty"`
}

func encodeStalls(stalls []Stall) (fields []stallField) {
	for _, s := range stalls {
		numbers := strings.ToLower(string(notation.AppendChars(nil, s.Numbers, '0')))
		fields = append(fields, stallField{numbers, secondsOf(s.Lasted), s.Helped, s.Erred})
	}
	return fields
}

// decodeStalls drops what does not fit the board, since the game does not depend on it.
func decodeStalls(fields []stallField, area int) (stalls []Stall) {
	for _, f := range fields {
		if numbers := notation.CellsOf(f.Numbers, engine.MaxSize, notation.OneOf("0")); len(numbers) == area {
			stalls = append(stalls, Stall{numbers, durationOf(f.Seconds), f.Helped, f.Erred})
		}
	}
	return stalls
}
