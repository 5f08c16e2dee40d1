// Package sudoku1 reads and writes the lines in which Sudoku1 states a puzzle's rules. No file of
// that program is to be had, so much of it is our reading of its description.
package sudoku1

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"tvsudoku/engine"
	"tvsudoku/engine/format/notation"
	"tvsudoku/internal/phrase"
)

// A Line is a line of a file.
type Line struct {
	Number int
	Text   string
}

// A Section gathers the lines about one grid.
type Section struct {
	Solution    engine.Grid // the givens and the R values
	HasSolution bool        // there is an R value

	plain   *engine.Shape
	regions []int // by cell, from 1; nil without any B line
	blocks  int
	entries []entry
	links   []Line // about both grids

	// These lines may stand behind the ones that they explain.
	divisor int64
	classes string
	names   [17]string // by digit
}

// An entry is a rule with the line that states it.
type entry struct {
	engine.Rule
	line Line
}

// NewSection returns an empty section for the size of a plain shape.
func NewSection(plain *engine.Shape) *Section { return &Section{plain: plain} }

// decorationKeys change no puzzle. N is Sudoku1's own level.
const decorationKeys = "#µμ£N"

// unexplainedKeys has Sudoku1's names for the rules that its description does not explain.
var unexplainedKeys = map[string]string{
	"+": "Pan Digital", "(": "PuzzleRotation", "1": "Navigator", "5": "Chess", "6": "Double and Triple",
	"8": "Transfer Cells", "CT": "Transfer", "9": "Batnav OddEven", "A": "Batnav", "FU": "Last Number",
	"FD": "Last Number", "J": "Tiled", "P": "Puzzle", "Y": "Extra Region",
}

// cut parts a line's key from what follows.
func (l Line) cut() (key, rest string) {
	_, width := utf8.DecodeRuneInString(l.Text)
	return l.Text[:width], strings.TrimLeft(l.Text[width:], "; \t")
}

// Take reads one line.
func (sec *Section) Take(line Line) error {
	key, rest := line.cut()
	switch {
	case key == "N" && strings.Contains(strings.TrimRight(rest, "; "), ";"):
		return phrase.New("a line holds one rule")
	case strings.Contains(decorationKeys, key):
		return nil
	case strings.Contains(linkKeys, key):
		sec.links = append(sec.links, line)
		return nil
	case legends[key] != nil:
		return legends[key](sec, rest)
	}
	for _, s := range spellings {
		arguments, ok := strings.CutPrefix(rest, strings.TrimPrefix(s.subtype, ";"))
		if ok && s.key == key && !(key == "^" && strings.ContainsFunc(arguments, unicode.IsLetter)) {
			return sec.takeRule(s, arguments, line)
		}
	}
	if name := cmp.Or(unexplainedKeys[key], unexplainedKeys[key+rest[:min(1, len(rest))]]); name != "" {
		return phrase.New("this game does not play the rule %.12q, %s", line.Text, name)
	}
	return phrase.New("%.12q is no rule of Sudoku1's", line.Text)
}

// Numbers parses those between semicolons or spaces.
func Numbers(text string) (numbers []int64, err error) {
	for word := range strings.FieldsFuncSeq(text, notation.OneOf("; \t")) {
		n, err := strconv.ParseInt(word, 10, 64)
		if err != nil {
			return nil, phrase.New("%.20q is no number; a comment needs a line of its own", word)
		}
		numbers = append(numbers, n)
	}
	return numbers, nil
}

func needs(count int, numbers []int64) error {
	if len(numbers) != count {
		return phrase.New("the line needs %d numbers, and has %d", count, len(numbers))
	}
	return nil
}

func within(n int64, lowest, highest int) error {
	if n < int64(lowest) || n > int64(highest) {
		return phrase.New("the rule needs a value from %d to %d", lowest, highest)
	}
	return nil
}

func (sec *Section) cells(numbers []int64) (cells []engine.Cell, err error) {
	for _, n := range numbers {
		if n < 0 || n >= int64(sec.plain.Area()) {
			return nil, phrase.New("there is no cell %d; they count from 0 to %d", n, sec.plain.Area()-1)
		}
		cells = append(cells, engine.Cell(n))
	}
	return cells, nil
}

// TakeBlock adds a region.
func (sec *Section) TakeBlock(numbers []int64) error {
	cells, err := sec.cells(numbers)
	if err == nil && len(cells) != sec.plain.Size() {
		err = phrase.New("the rule needs %d cells, and has %d", sec.plain.Size(), len(cells))
	}
	sec.blocks++
	if sec.regions == nil {
		sec.regions = make([]int, sec.plain.Area())
	}
	for _, c := range cells {
		if sec.regions[c] != 0 && err == nil {
			err = phrase.New("cell %d is in two regions", c)
		}
		sec.regions[c] = sec.blocks
	}
	return err
}

// NeedBlocks makes it an error if the section has no regions.
func (sec *Section) NeedBlocks() { sec.regions = make([]int, sec.plain.Area()) }

func (sec *Section) takeRule(s spelling, arguments string, line Line) error {
	numbers, err := Numbers(arguments)
	if err != nil {
		return err
	}
	groups := [][]int64{numbers}
	if s.each && len(numbers) > 1 {
		groups = slices.Collect(slices.Chunk(numbers, 1))
	}
	for _, kind := range s.kinds {
		for _, numbers := range groups {
			r, err := s.read(sec, engine.Rule{Kind: kind}, numbers)
			if err == nil && completers[r.Kind] == nil {
				err = sec.plain.Check(r)
			}
			if err != nil {
				return err
			}
			sec.entries = append(sec.entries, entry{r, line})
		}
	}
	return nil
}
