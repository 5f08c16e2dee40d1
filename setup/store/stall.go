package store

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"tvsudoku/engine"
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

const stallDigits = 17

func encodeStalls(stalls []Stall) (fields []stallField) {
	for _, s := range stalls {
		var numbers strings.Builder
		for _, d := range s.Numbers {
			numbers.WriteString(strconv.FormatUint(uint64(d), stallDigits))
		}
		fields = append(fields, stallField{numbers.String(), uint32(s.Lasted / time.Second), s.Helped, s.Erred})
	}
	return fields
}

// decodeStalls drops what does not fit the board, since the game does not depend on it.
func decodeStalls(fields []stallField, area int) (stalls []Stall) {
	for _, f := range fields {
		s := Stall{Lasted: time.Duration(f.Seconds) * time.Second, Helped: f.Helped, Erred: f.Erred}
		for _, char := range f.Numbers {
			d, _ := strconv.ParseUint(string(char), stallDigits, 8)
			s.Numbers = append(s.Numbers, engine.Digit(d))
		}
		stalls = append(stalls, s)
	}
	return slices.DeleteFunc(stalls, func(s Stall) bool { return len(s.Numbers) != area })
}
