package sudokupad

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
)

// A Word is a value that setters write as a string, as a number, or as a list of lines.
type Word string

// UnmarshalJSON takes any value.
func (w *Word) UnmarshalJSON(data []byte) error {
	var value any
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber() // a solution may be one long number
	err := decoder.Decode(&value)
	list, isList := value.([]any)
	if !isList {
		list = []any{value}
	}
	var lines []string
	for _, line := range list {
		if line == nil {
			line = ""
		}
		lines = append(lines, strings.TrimSpace(fmt.Sprint(line)))
	}
	*w = Word(strings.Join(lines, "\n"))
	return err
}

// WordOf returns a value as a word, which is empty if the value is missing.
func WordOf(value json.RawMessage) (w Word) {
	_ = json.Unmarshal(value, &w) // only a missing value fails
	return w
}

// IsOn reports whether the word is true, which setters also write as 1.
func (w Word) IsOn() bool { return w == "true" || w == "1" }

// IsOff reports whether the word is false or 0, and not just missing.
func (w Word) IsOff() bool { return w == "false" || w == "0" }

// Or returns the word as a number, or usual if it is none.
func (w Word) Or(usual float64) float64 {
	number, err := strconv.ParseFloat(strings.TrimSuffix(string(w), "px"), 64)
	if err != nil {
		return usual
	}
	return number
}

// IsEmpty reports whether a value says nothing, whatever its key.
func IsEmpty(value json.RawMessage) bool {
	switch string(bytes.Join(bytes.Fields(value), nil)) {
	case "", "null", "false", "0", `""`, "[]", "{}":
		return true
	}
	return false
}
