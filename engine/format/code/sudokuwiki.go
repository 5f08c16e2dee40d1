package code

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/format/notation"
	"tvsudoku/engine/rules"
)

// A wikiKind is a kind of puzzle on SudokuWiki.
type wikiKind struct {
	page               string // a part of its solver's address
	letters            string // that its codes start with
	hasCages, isJigsaw bool
	rules              []engine.Rule
	isUnplayed         bool
}

// wikiKinds has the plain Sudoku last, since other pages have that word too.
var wikiKinds = []wikiKind{
	{page: "killerjigsaw", letters: "M", hasCages: true, isJigsaw: true},
	{page: "killer", letters: "L", hasCages: true},
	{page: "jigsaw", letters: "J", isJigsaw: true},
	{page: "sudokux", letters: "X", rules: notation.Diagonals},
	{page: "windoku", letters: "W", rules: []engine.Rule{{Kind: rules.Windoku}}},
	{page: "colour", letters: "C", rules: []engine.Rule{{Kind: rules.DisjointGroups}}},
	{page: "kenken", letters: "K", isUnplayed: true},
	{page: "kendoku", letters: "D", isUnplayed: true},
	{page: "str8ts", letters: "TBUV", isUnplayed: true},
	{page: "", letters: "S"},
}

// A wikiPuzzle is gathered from the parts of a code or a link.
type wikiPuzzle struct {
	Killer
	sums []int // by cell, or nil if there are no cages
}

func newWikiPuzzle(kind wikiKind) *wikiPuzzle {
	area := engine.Classic().Area()
	empty := Killer{Givens: make(engine.Grid, area), Entries: make([]engine.Entry, area), Rules: kind.rules}
	return &wikiPuzzle{Killer: empty}
}

func (p *wikiPuzzle) addCage(colour, sum int) {
	p.Labels, p.sums = append(p.Labels, strconv.Itoa(colour+1)), append(p.sums, sum)
}

func (p *wikiPuzzle) record() (format.Record, error) {
	all := engine.DigitsUpTo(engine.Classic().Size())
	isNarrowed := func(e engine.Entry) bool { return e.Notes != 0 && e.Notes != all }
	if !slices.ContainsFunc(p.Entries, isNarrowed) { // the site writes all candidates for no notes
		for c := range p.Entries {
			p.Entries[c].Notes = 0
		}
	}
	if p.sums != nil {
		p.Labels = Areas(p.Labels)
		return p.WithSumGrid(p.sums)
	}
	return format.WithCandidatesAsClues(p.Killer.record(engine.Classic().Size()))
}

// numbersOf reads a number of so many digits for each cell.
func numbersOf(text string, digits, base int) (numbers []int, err error) {
	if shape := engine.Classic(); len(text) != digits*shape.Area() {
		return nil, notation.WrongCount(len(text)/digits, shape)
	}
	for field := range slices.Chunk([]byte(text), digits) {
		number, err := strconv.ParseUint(string(field), base, 31)
		if err != nil {
			return nil, notation.NoNumber(string(field))
		}
		numbers = append(numbers, int(number))
	}
	return numbers, nil
}

var wikiCode = regexp.MustCompile(`^([A-Z])([3-9])[BC]([0-9a-z]{32,})\.?$`)

// parseWikiCode reads a kind's letter, the size, the version B, and a number of base 36 for each cell. From the
// highest bits down it has the region, the cage's colour and its sum, if the kind has those, and what the cell holds.
func parseWikiCode(word string) (result format.Result, ok bool) {
	if len(word) < 3 || word[2] != 'B' && word[2] != 'C' {
		return result, false
	}
	match := wikiCode.FindStringSubmatch(word)
	at := slices.IndexFunc(wikiKinds, func(k wikiKind) bool { return strings.Contains(k.letters, word[:1]) })
	switch {
	case match == nil || at < 0:
		return result, false
	case wikiKinds[at].isUnplayed:
		return format.Result{Err: errOtherPuzzle(wikiKinds[at].page)}, true
	case match[2] != "9" || word[2] != 'B':
		return result, false
	}
	return format.ResultOf(recordOfWikiCode(wikiKinds[at], match[3])), true
}

func recordOfWikiCode(kind wikiKind, text string) (format.Record, error) {
	const size, contentBits, sumBits, colourBits = 9, 10, 6, 3
	digits := 2
	if kind.hasCages {
		digits += 2
	}
	if kind.isJigsaw {
		digits++
	}
	numbers, err := numbersOf(text, digits, 36)
	if err != nil {
		return format.Record{}, err
	}
	p := newWikiPuzzle(kind)
	for c, number := range numbers {
		content, rest := number%(1<<contentBits), number>>contentBits
		if kind.hasCages {
			p.addCage(rest>>sumBits%(1<<colourBits), rest%(1<<sumBits))
			rest >>= sumBits + colourBits
		}
		if kind.isJigsaw {
			p.Regions, rest = append(p.Regions, rest), 0
		}
		switch {
		case rest != 0 || content >= 2*size+1<<size:
			return format.Record{}, errDamagedCode
		case content <= size:
			p.Givens[c] = engine.Digit(content)
		case content <= 2*size:
			p.Entries[c].Digit = engine.Digit(content - size)
		default:
			p.Entries[c].Notes = engine.DigitSet(content - 2*size)
		}
	}
	return p.record()
}
