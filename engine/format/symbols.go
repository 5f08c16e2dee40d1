package format

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/phrase"
)

// A symbol is one cell as a file writes it: a blank, a number or a letter.
// Its worth is the number, 10 for A and so on, or one of these.
const (
	blankWorth = -1
	noWorth    = -2
)

// worthOf also reports whether the symbol is a letter.
func worthOf(symbol string) (worth int, isLetter bool) {
	if len(symbol) == 1 {
		switch char := rune(symbol[0]); {
		case isNumeral(char):
			return int(char - '0'), false
		case char == '.', strings.ContainsRune(allBlanks+"? ", char):
			return blankWorth, false
		case char|0x20 >= 'a' && char|0x20 <= 'z':
			return int(char|0x20-'a') + 10, true
		}
		return noWorth, false
	}
	if slices.Contains([]string{"", "..", "--", "__", "-1", "NA", "NaN"}, symbol) {
		return blankWorth, false
	}
	number, err := strconv.ParseUint(strings.TrimSuffix(symbol, ".0"), 10, 8)
	if err != nil {
		return noWorth, false
	}
	return int(number), false
}

func isSymbol(text string) bool {
	worth, _ := worthOf(text)
	return worth != noWorth
}

// A census counts the symbols of a grid, which tell its alphabet.
type census struct{ blanks, zeros, numbers, letters, others, highest int }

func censusOf(symbols []string) (c census) {
	for _, symbol := range symbols {
		worth, isLetter := worthOf(symbol)
		c.highest = max(c.highest, worth)
		switch {
		case worth == noWorth:
			c.others++
		case worth == blankWorth:
			c.blanks++
		case worth == 0:
			c.zeros++
		case isLetter:
			c.letters++
		default:
			c.numbers++
		}
	}
	return c
}

// countsFromA reports whether the symbols are A to P or fewer, and countsFromZero whether they are like 0 to F.
func (c census) countsFromA(size int) bool {
	return c.letters > 0 && c.numbers == 0 && c.highest > size
}

func (c census) countsFromZero(size int) bool {
	return size > 9 && c.zeros > 0 && c.zeros <= size && (c.blanks > 0 || c.zeros == size && c.highest < size)
}

func (c census) fits(size int) bool {
	if c.countsFromA(size) {
		return c.others == 0 && c.highest-9 <= size
	}
	return c.others == 0 && c.highest <= size
}

func gridOfSymbols(symbols []string, size int) (engine.Grid, error) {
	c := censusOf(symbols)
	if c.countsFromZero(size) && c.highest == size {
		return nil, phrase.New("the grid has blanks, 0 and %d, so 0 may be a blank or a number", size)
	}
	grid := make(engine.Grid, len(symbols))
	for i, symbol := range symbols {
		worth, isLetter := worthOf(symbol)
		switch {
		case worth == noWorth, isLetter && size <= 9 && c.numbers > 0:
			return nil, strayChar(i, []rune(symbol)[0])
		case isLetter && c.countsFromA(size):
			worth -= 9
		case c.countsFromZero(size):
			worth++
		}
		grid[i] = engine.Digit(max(0, worth))
	}
	return grid, nil
}

func recordOfSymbols(symbols []string, size int) (Record, error) {
	shape, err := usualShape(size)
	if err != nil {
		return Record{}, err
	}
	givens, err := gridOfSymbols(symbols, size)
	if err != nil {
		return Record{}, err
	}
	return recordOf(shape, givens, nil)
}

// looksLikeGrid tells the cells of a size from numbers and words that are as many by chance.
func looksLikeGrid(symbols []string, size int) bool {
	c := censusOf(symbols)
	filled := c.numbers + c.letters
	switch {
	case filled == 0 || c.others > 0:
		return false
	case size > largestSize:
		return c.blanks+c.zeros > len(symbols)/8 && c.highest > largestSize
	case !c.fits(size), size > 9 && c.highest <= 9:
		return false
	case slices.Contains(symbols, ".") && c.blanks > size, size > 9 && c.blanks+c.zeros > len(symbols)/4:
		return true
	}
	r, err := recordOfSymbols(symbols, size)
	isMap := r.Draft && isRegionMap(r.Game.Numbers())
	const smallest = 4 // which any long number may be by chance
	return isMap || err == nil && filled >= size && (size > smallest || isSoonSettled(r.Game.Puzzle()))
}

const largestSize = 16

// isKnownSize includes those that only others play, so that they are refused as such.
func isKnownSize(size int) bool {
	return slices.Contains(engine.Sizes(), size) || slices.Contains([]int{14, 20, 25, 36}, size)
}

func nearestSide(cells int) int { return int(math.Round(math.Sqrt(float64(cells)))) }

// sideOf returns the size of a square of so many cells, or 0.
func sideOf(cells int) int {
	if side := nearestSide(cells); side*side == cells {
		return side
	}
	return 0
}
