package authored

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"tvsudoku/engine"
)

// SplitSolution returns the symbols of a solution's text, which has a character for each place unless it has separators.
func SplitSolution(text string, places int) []string {
	for _, symbols := range [][]string{
		strings.Split(text, ""),
		strings.Split(text, ","),
		strings.Fields(strings.ReplaceAll(text, ",", " ")),
		strings.Split(strings.Join(strings.Fields(text), ""), ""),
	} {
		if len(symbols) == places {
			return symbols
		}
	}
	return nil
}

// symbols are numbers or letters, by their places.
type symbols map[engine.Place]string

// symbolsOf leaves out what can be no digit, such as the ? or the . of a place that is not checked.
func (g Grid) symbolsOf(texts []string) symbols {
	found := symbols{}
	if len(texts) != len(g.Givens) {
		return found
	}
	for i, text := range texts {
		text = strings.ToUpper(strings.TrimSpace(text))
		char, length := utf8.DecodeRuneInString(text)
		if number, err := strconv.Atoi(text); err == nil && number >= 0 && number <= engine.MaxSize {
			found[g.place(i)] = strconv.Itoa(number)
		} else if length == len(text) && unicode.IsLetter(char) {
			found[g.place(i)] = text
		}
	}
	return found
}

// dropBlankZeros removes the zeros if there are more of them than of any other symbol, since they then mean "empty".
func (s symbols) dropBlankZeros() {
	counts := map[string]int{}
	for _, symbol := range s {
		counts[symbol]++
	}
	zeros := counts["0"]
	counts["0"] = 0
	if zeros > slices.Max(slices.Collect(maps.Values(counts))) {
		maps.DeleteFunc(s, func(_ engine.Place, symbol string) bool { return symbol == "0" })
	}
}

// fill copies the symbols of others to those places that have none yet.
func (s symbols) fill(places []engine.Place, others symbols) {
	for _, at := range places {
		if s[at] == "" && others[at] != "" {
			s[at] = others[at]
		}
	}
}

// An alphabet says which digit each symbol is.
type alphabet struct {
	size   int
	digits map[string]engine.Digit
	zero   bool   // 0 is the highest digit
	legend string // for the player, if some digits stand for letters
}

// usualSize is the highest digit unless a puzzle shows otherwise.
const usualSize = 9

// alphabetOf returns the alphabet of some symbols, for a board with rows of a length.
func (g Grid) alphabetOf(used []string, side int) alphabet {
	a := alphabet{digits: map[string]engine.Digit{}}
	var letters, legend []string
	highest := 0
	for _, symbol := range used {
		if number, err := strconv.Atoi(symbol); err == nil {
			highest = max(highest, number)
		} else {
			letters = append(letters, symbol)
		}
	}
	for _, letter := range letters {
		highest++
		a.digits[letter] = engine.Digit(highest)
		legend = append(legend, fmt.Sprintf("%s = %d", letter, highest))
	}
	if highest > side && len(used) < highest+1 && len(letters) == 0 {
		highest = max(highest, cmp.Or(g.Highest, usualSize)) // the solution need not use every digit that the author allows
	}
	a.legend = strings.Join(legend, ", ")
	a.zero = slices.Contains(used, "0")
	if a.zero {
		highest++
	}
	a.size = max(highest, engine.MinSize)
	return a
}

// alphabetOfGivens returns the alphabet of a puzzle without a solution, whose houses have a size.
func (g Grid) alphabetOfGivens(used []string, size int, mayBeUnusual bool) alphabet {
	a := alphabet{size: size}
	switch {
	case g.Highest > 0 && g.Zero:
		a = alphabet{size: g.Highest + 1, zero: true}
	case g.Highest > 0:
		a = alphabet{size: g.Highest}
	case mayBeUnusual:
		own := g.alphabetOf(used, size)
		a.zero = own.zero
		if len(own.digits) == 0 && own.size <= engine.MaxSize {
			a.size = max(size, min(own.size, usualSize+1))
		}
	}
	a.size = max(a.size, engine.MinSize)
	a.digits = map[string]engine.Digit{}
	for d := usualSize + 1; d <= a.size && a.size <= engine.MaxSize; d++ {
		a.digits[string(rune('A'+d-usualSize-1))] = engine.Digit(d)
	}
	return a
}

// digitOf returns Empty for a symbol that is none.
func (a alphabet) digitOf(symbol string) engine.Digit {
	number, err := strconv.Atoi(symbol)
	switch {
	case err != nil:
		return a.digits[symbol]
	case number == 0 && a.zero:
		return engine.Digit(a.size)
	case number > a.size, number == a.size && a.zero:
		return engine.Empty
	}
	return engine.Digit(number)
}

// digitsAt returns the digits that some symbols have at some places.
func (a alphabet) digitsAt(places []engine.Place, s symbols) map[engine.Place]engine.Digit {
	digits := map[engine.Place]engine.Digit{}
	for _, p := range places {
		if d := a.digitOf(s[p]); d != engine.Empty {
			digits[p] = d
		}
	}
	return digits
}

// at returns the different symbols at some places, sorted.
func (s symbols) at(places []engine.Place) (used []string) {
	for _, p := range places {
		if s[p] != "" {
			used = append(used, s[p])
		}
	}
	slices.Sort(used)
	return slices.Compact(used)
}
