package notation

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/internal/phrase"
)

// A symbol is one cell as a file writes it: a blank, a number or a letter.
// Its value is the number, 10 for A and so on, or one of these.
const (
	blankValue = -1
	noValue    = -2
)

// SymbolValue returns a symbol's number, which is negative for a blank or no symbol, and whether it is a letter.
func SymbolValue(symbol string) (value int, isLetter bool) {
	if len(symbol) == 1 {
		switch char := rune(symbol[0]); {
		case IsNumeral(char):
			return int(char - '0'), false
		case char == '.', strings.ContainsRune(AllBlanks+"? ", char):
			return blankValue, false
		case char|0x20 >= 'a' && char|0x20 <= 'z':
			return int(char|0x20-'a') + 10, true
		}
		return noValue, false
	}
	if slices.Contains([]string{"", "..", "--", "__", "-1", "NA", "NaN"}, symbol) {
		return blankValue, false
	}
	number, err := strconv.ParseUint(strings.TrimSuffix(symbol, ".0"), 10, 8)
	if err != nil {
		return noValue, false
	}
	return int(number), false
}

func isSymbol(text string) bool {
	value, _ := SymbolValue(text)
	return value != noValue
}

// SymbolCounts counts a grid's symbols by kind, which tells the grid's alphabet.
type SymbolCounts struct{ Blanks, Zeros, numbers, Letters, Others, Highest int }

// CountSymbols counts the symbols of a grid or a row.
func CountSymbols(symbols []string) (c SymbolCounts) {
	for _, symbol := range symbols {
		value, isLetter := SymbolValue(symbol)
		c.Highest = max(c.Highest, value)
		switch {
		case value == noValue:
			c.Others++
		case value == blankValue:
			c.Blanks++
		case value == 0:
			c.Zeros++
		case isLetter:
			c.Letters++
		default:
			c.numbers++
		}
	}
	return c
}

// CountsFromA reports whether the letter A stands for 1, as in a grid of A to P.
func (c SymbolCounts) CountsFromA(size int) bool {
	return c.Letters > 0 && c.numbers == 0 && c.Highest > size
}

// countsFromZero reports whether 0 stands for 1, as in a grid of 0 to F.
func (c SymbolCounts) countsFromZero(size int) bool {
	return size > 9 && c.Zeros > 0 && c.Zeros <= size && (c.Blanks > 0 || c.Zeros == size && c.Highest < size)
}

// Fits reports whether all symbols can be cells of a size.
func (c SymbolCounts) Fits(size int) bool {
	if c.CountsFromA(size) {
		return c.Others == 0 && c.Highest-9 <= size
	}
	return c.Others == 0 && c.Highest <= size
}

// GridOfSymbols returns the digits of a grid's symbols, in the alphabet that they show.
func GridOfSymbols(symbols []string, size int) (engine.Grid, error) {
	c := CountSymbols(symbols)
	if c.countsFromZero(size) && c.Highest == size {
		return nil, phrase.New("the grid has blanks, 0 and %d, so 0 may be a blank or a number", size)
	}
	grid := make(engine.Grid, len(symbols))
	for i, symbol := range symbols {
		value, isLetter := SymbolValue(symbol)
		switch {
		case value == noValue, isLetter && size <= 9 && c.numbers > 0:
			return nil, StrayChar(i, []rune(symbol)[0])
		case isLetter && c.CountsFromA(size):
			value -= 9
		case c.countsFromZero(size):
			value++
		}
		grid[i] = engine.Digit(max(0, value))
	}
	return grid, nil
}

// LooksLikeGrid reports whether symbols are a grid of a size, and not just as many by chance.
func LooksLikeGrid(symbols []string, size int) bool {
	c := CountSymbols(symbols)
	filled := c.numbers + c.Letters
	switch {
	case filled == 0 || c.Others > 0:
		return false
	case size > engine.MaxSize:
		return c.Blanks+c.Zeros > len(symbols)/8 && c.Highest > engine.MaxSize
	case !c.Fits(size), size > 9 && c.Highest <= 9:
		return false
	case slices.Contains(symbols, ".") && c.Blanks > size, size > 9 && c.Blanks+c.Zeros > len(symbols)/4:
		return true
	}
	shape, noShape := UsualShape(size)
	givens, noGrid := GridOfSymbols(symbols, size)
	if noShape != nil || noGrid != nil {
		return false
	}
	puzzle, err := engine.NewPuzzle(shape, givens)
	switch {
	case err != nil:
		return len(givens) == shape.Area() && IsRegionMap(givens)
	case size == engine.MinSize: // any number of 16 digits may look like one
		return HasOneSolution(context.Background(), puzzle)
	}
	return filled >= size
}

// AllSymbols reports whether each text is a symbol.
func AllSymbols(texts []string) bool {
	return !slices.ContainsFunc(texts, func(text string) bool { return !isSymbol(text) })
}

// IsBlankRow reports whether all symbols are blanks or zeros.
func IsBlankRow(symbols []string) bool {
	c := CountSymbols(symbols)
	return c.Blanks+c.Zeros == len(symbols)
}
