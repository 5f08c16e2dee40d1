package format

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"tvsudoku/engine"
	"tvsudoku/engine/phrase"
)

// A spelling is how Sudoku1 writes a kind of rule: a key, for some a type, for
// cages a value, and then the cells.
type spelling struct {
	key, subtype string
	kinds        []engine.RuleKind
	reversed     bool // the cells are named from the other end
	each         bool // every cell named is a rule of its own
	// fold makes a cage's value of its digits, from the start.
	fold  func(value int64, d engine.Digit) int64
	start int64
}

type kinds = []engine.RuleKind

// spellings has the one that we write first, where a kind has several.
var spellings = []spelling{
	{key: "G", subtype: "1", kinds: kinds{engine.FallingDiagonal}},
	{key: "G", subtype: "2", kinds: kinds{engine.RisingDiagonal}},
	{key: "G", subtype: "3", kinds: kinds{engine.FallingDiagonal, engine.RisingDiagonal}},
	{key: "G", kinds: kinds{engine.FallingDiagonal, engine.RisingDiagonal}},
	{key: "K", kinds: kinds{engine.Sum}, fold: addDigit},
	{key: "*", kinds: kinds{engine.Product}, start: 1, fold: multiplyByDigit},
	{key: "°", kinds: kinds{engine.DistinctCages}},
	{key: "O", kinds: kinds{engine.Odd}, each: true},
	{key: "E", kinds: kinds{engine.Even}, each: true},
	{key: "U", subtype: "O", kinds: kinds{engine.OddPair}},
	{key: "U", subtype: "E", kinds: kinds{engine.EvenPair}},
	{key: "<", kinds: kinds{engine.Less}},
	{key: ">", kinds: kinds{engine.Less}, reversed: true},
	{key: "-", kinds: kinds{engine.Consecutive}},
	{key: "/", kinds: kinds{engine.Double}},
	{key: "V", kinds: kinds{engine.Five}},
	{key: "X", kinds: kinds{engine.Ten}},
	{key: "^", subtype: "D", kinds: kinds{engine.NonConsecutiveCorners}},
	{key: "^", kinds: kinds{engine.NonConsecutive}},
	{key: "^", subtype: "T", kinds: kinds{engine.NonConsecutive}},
	{key: "ç", kinds: kinds{engine.Equal}},
	{key: "§", kinds: kinds{engine.Arrow}},
	{key: "0", subtype: ";A", kinds: kinds{engine.Rising}},
	{key: "0", subtype: ";D", kinds: kinds{engine.Rising}, reversed: true},
}

func addDigit(sum int64, d engine.Digit) int64 { return sum + int64(d) }

func multiplyByDigit(product int64, d engine.Digit) int64 {
	return min(product, productLimit+1) * int64(d)
}

// productLimit leaves room for one more factor.
const productLimit = 1e17

// decorationKeys change no puzzle. N is Sudoku1's own level.
const decorationKeys = "#µμ£N"

// unsupportedRules has Sudoku1's names for its other rules. Read as ISO-8859-15, its ¨ is š.
var unsupportedRules = map[string]string{
	"$": "Numeral",
	"%": "Trio definition",
	"&": "Kimo",
	"+": "Pan Digital",
	"?": "Dan Sudoku",
	"¨": "DontTouch",
	"š": "DontTouch",
	")": "Wheels",
	"(": "PuzzleRotation",
	"0": "Creasing Sum lines",
	"1": "Navigator",
	"2": "TwinsRel",
	"3": "Trio",
	"4": "TwinsRel",
	"5": "Chess",
	"6": "Double and Triple",
	"7": "Magic Square",
	"8": "Transfer Cells",
	"9": "Batnav OddEven",
	"A": "Batnav",
	"C": "Outside/Oddview/Transfer",
	"D": "Distance",
	"F": "Frame/Skyscraper/Last Number",
	"H": "Numeral String",
	"I": "TwinsEqual",
	"J": "Tiled",
	"L": "Little Killer",
	"M": "Pencil Mark/DigitalClock/Domino/Romain",
	"P": "Puzzle",
	"Q": "Quad",
	"R": "TwinsDiff",
	"S": "Second Grid",
	"T": "TwinsSubs",
	"U": "OddPair XXX",
	"W": "TwinsZone",
	"Y": "Extra Region",
	"Z": "OddXXX",
}

// A ruleBook gathers the rules of one puzzle from Sudoku1's lines.
type ruleBook struct {
	shape   *engine.Shape // the plain one of its size
	regions []int         // by cell, from 1; nil without any B line
	blocks  int
	rules   []engine.Rule
}

// take reads one line. The solution has Empty where it is not known.
func (b *ruleBook) take(line string, solution engine.Grid) error {
	first, width := utf8.DecodeRuneInString(line)
	key, rest := string(first), strings.TrimLeft(line[width:], "; \t")
	switch {
	case key == "N" && strings.Contains(strings.TrimRight(rest, "; "), ";"):
		return phrase.New("a line holds one rule")
	case strings.Contains(decorationKeys, key):
		return nil
	case key == "B":
		numbers, err := parseNumbers(rest)
		if err != nil {
			return err
		}
		return b.takeBlock(numbers[min(1, len(numbers)):])
	}
	for _, s := range spellings {
		arguments, ok := strings.CutPrefix(rest, strings.TrimPrefix(s.subtype, ";"))
		if ok && s.key == key && !(key == "^" && hasLetter(arguments)) {
			return b.takeRule(s, arguments, solution)
		}
	}
	if name := unsupportedRules[key]; name != "" {
		return phrase.New("this game does not play the rule %.12q, %s", line, name)
	}
	return phrase.New("%.12q is no rule of Sudoku1's", line)
}

func parseNumbers(text string) (numbers []int64, err error) {
	for word := range strings.FieldsFuncSeq(plain(text), oneOf("; \t")) {
		n, err := strconv.ParseInt(word, 10, 64)
		if err != nil {
			return nil, phrase.New("%.20q is no number; a comment needs a line of its own", word)
		}
		numbers = append(numbers, n)
	}
	return numbers, nil
}

func (b *ruleBook) cells(numbers []int64) (cells []engine.Cell, err error) {
	for _, n := range numbers {
		if n < 0 || n >= int64(b.shape.Area()) {
			return nil, phrase.New("there is no cell %d; they count from 0 to %d", n, b.shape.Area()-1)
		}
		cells = append(cells, engine.Cell(n))
	}
	return cells, nil
}

func (b *ruleBook) takeBlock(numbers []int64) error {
	cells, err := b.cells(numbers)
	if err == nil && len(cells) != b.shape.Size() {
		err = phrase.New("the rule needs %d cells, and has %d", b.shape.Size(), len(cells))
	}
	b.blocks++
	if b.regions == nil {
		b.regions = make([]int, b.shape.Area())
	}
	for _, c := range cells {
		if b.regions[c] != 0 && err == nil {
			err = phrase.New("cell %d is in two regions", c)
		}
		b.regions[c] = b.blocks
	}
	return err
}

func (b *ruleBook) takeRule(s spelling, arguments string, solution engine.Grid) error {
	numbers, err := parseNumbers(arguments)
	if err != nil {
		return err
	}
	var r engine.Rule
	if s.fold != nil && len(numbers) > 0 {
		r.Value, numbers = numbers[0], numbers[1:]
	}
	r.Cells, err = b.cells(numbers)
	if err != nil {
		return err
	}
	if s.reversed {
		slices.Reverse(r.Cells)
	}
	if r.Value == -1 {
		r.Value = s.start
		for _, c := range r.Cells {
			if int(c) >= len(solution) || solution[c] == engine.Empty {
				return phrase.New("-1 takes a cage's value from the solution, but cell %d has no R value", c)
			}
			r.Value = s.fold(r.Value, solution[c])
		}
	}
	if s.fold != nil && len(r.Cells) > 0 && (r.Value < 1 || r.Value > productLimit) {
		return phrase.New("a cage's value is from 1 to %d", int64(productLimit))
	}
	groups := [][]engine.Cell{r.Cells}
	if s.each && len(r.Cells) > 1 {
		groups = slices.Collect(slices.Chunk(r.Cells, 1))
	}
	for _, kind := range s.kinds {
		for _, cells := range groups {
			r.Kind, r.Cells = kind, cells
			if err := b.shape.Check(r); err != nil {
				return err
			}
			b.rules = append(b.rules, r)
		}
	}
	return nil
}

func (b *ruleBook) build() (*engine.Shape, error) {
	if b.regions != nil && b.blocks != b.shape.Size() {
		return nil, phrase.New("found %d regions, need %d", b.blocks, b.shape.Size())
	}
	return engine.NewShape(b.shape.Size(), b.regions, b.rules...)
}

func spellingOf(kind engine.RuleKind) (s spelling, ok bool) {
	i := slices.IndexFunc(spellings, func(s spelling) bool { return s.kinds[0] == kind })
	return spellings[max(i, 0)], i >= 0
}

func sudoku1Spells(shape *engine.Shape) bool {
	for _, kind := range shape.RuleKinds() {
		if _, ok := spellingOf(kind); !ok {
			return false
		}
	}
	return hasOneGrid(shape) && hasUsualSize(shape)
}

// spellRules returns a line for each jigsaw region and each rule of a shape that Sudoku1 spells.
func spellRules(shape *engine.Shape) (lines []string) {
	if size := shape.Size(); shape.Jigsaw() {
		for i, cells := range shape.Houses()[2*size : 3*size] {
			lines = append(lines, fmt.Sprintf("B%d;%s", i, joinNumbers(cells)))
		}
	}
	for _, r := range shape.Rules() {
		s, _ := spellingOf(r.Kind)
		line := s.key + s.subtype
		if s.fold != nil {
			line += fmt.Sprint(r.Value)
		}
		if line != s.key && len(r.Cells) > 0 {
			line += ";"
		}
		lines = append(lines, line+joinNumbers(r.Cells))
	}
	return lines
}

// usualShape returns the plain one, for the formats that have only the usual sizes.
func usualShape(size int) (*engine.Shape, error) {
	if !slices.Contains(engine.Sizes(), size) {
		return nil, phrase.New("there is no size %d; the sizes are 4, 6, 8, 9, 12, 15 and 16", size)
	}
	return engine.NewShape(size, nil)
}

func hasUsualSize(shape *engine.Shape) bool { return slices.Contains(engine.Sizes(), shape.Size()) }

func hasOneGrid(shape *engine.Shape) bool { return len(shape.Grids()) == 1 }
