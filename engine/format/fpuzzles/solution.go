package fpuzzles

import (
	"encoding/json"
	"strconv"
	"strings"

	"tvsudoku/engine"
)

// solutionOf reads a list of numbers, or a text of them. It returns nil unless each cell has a digit,
// since authors also put blanks and letters there.
func (g grid) solutionOf(value json.RawMessage) engine.Grid {
	var numbers []word
	if json.Unmarshal(value, &numbers) != nil {
		var text word
		_ = json.Unmarshal(value, &text) // a word takes any value
		numbers = splitSolution(string(text))
	}
	return g.digitsOfAllCells(numbers)
}

// splitSolution takes a text to have a character for each cell, unless it has separators.
func splitSolution(text string) (numbers []word) {
	parts := strings.FieldsFunc(text, func(char rune) bool { return char == ',' || char == ' ' })
	if len(parts) == 1 {
		parts = strings.Split(parts[0], "")
	}
	for _, part := range parts {
		numbers = append(numbers, word(part))
	}
	return numbers
}

func (g grid) digitsOfAllCells(numbers []word) (digits engine.Grid) {
	if len(numbers) != g.Area() {
		return nil
	}
	for _, number := range numbers {
		n, err := strconv.Atoi(string(number))
		if err != nil || n < 1 || n > g.Size() {
			return nil
		}
		digits = append(digits, engine.Digit(n))
	}
	return digits
}
