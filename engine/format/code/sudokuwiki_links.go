package code

import (
	"regexp"
	"slices"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/format/notation"
	"tvsudoku/internal/phrase"
)

// setPacked reads two digits of base 32 for each cell: twice the bits of its candidates, plus 1 for a given.
func (p *wikiPuzzle) setPacked(text string) error {
	numbers, err := numbersOf(text, 2, 32)
	for c, number := range numbers {
		switch digits := engine.DigitSet(number >> 1); {
		case digits.Len() != 1 && number%2 == 1:
			return errDamagedCode
		case digits.Len() != 1:
			p.Entries[c].Notes = digits
		case number%2 == 1:
			p.Givens[c] = digits.Lowest()
		default:
			p.Entries[c].Digit = digits.Lowest()
		}
	}
	return err
}

// setKiller reads each cell's colour and each cell's sum, or both packed and then the player's progress.
func (p *wikiPuzzle) setKiller(first, second string) error {
	if len(first) > engine.Classic().Area() {
		numbers, err := numbersOf(first, 2, 32)
		if err != nil {
			return err
		}
		for _, number := range numbers {
			p.addCage(number%8, number/8)
		}
		return p.setPacked(second)
	}
	colours, err := numbersOf(first, 1, 10)
	if err != nil {
		return err
	}
	sums, err := numbersOf(second, 2, 10)
	for c, sum := range sums {
		p.addCage(colours[c], sum)
	}
	return err
}

// setBoard reads what follows bd= in a link.
func (p *wikiPuzzle) setBoard(text string) (err error) {
	first, second, isKiller := strings.Cut(text, ",")
	switch {
	case isKiller:
		return p.setKiller(first, second)
	case len(text) > 3*engine.Classic().Area()/2 || !notation.ConsistsOf(text, "0123456789."):
		return p.setPacked(text)
	}
	p.Givens, err = digitsOf(text, engine.Classic())
	return err
}

// parseWikiBoard reads a packed board or a killer without its link. Any other word fails to be one.
func parseWikiBoard(word string) (result format.Result, ok bool) {
	area := engine.Classic().Area()
	word = strings.TrimSuffix(word, ".")
	if !slices.Contains([]int{2 * area, 3*area + 1, 4*area + 1}, len(word)) {
		return result, false
	}
	p := newWikiPuzzle(wikiKind{})
	err := p.setBoard(word)
	isKiller := p.sums != nil && len(distinct(p.Labels)) < engine.Classic().Size()
	if err != nil || !isKiller && slices.Max(p.Givens) == engine.Empty {
		return result, false
	}
	return format.ResultOf(p.record()), true
}

var wikiPage = regexp.MustCompile(`(?i)sudokuwiki\.[^?]*`)

// withoutFullStop cuts off the end of a sentence, unless it is a grid's last blank.
func withoutFullStop(value string) string {
	if len(value) == engine.Classic().Area() {
		return value
	}
	return strings.TrimSuffix(value, ".")
}

// parseWikiLink reads a link whose page or whose query has rules. A plain board is left to the reader of any link.
func parseWikiLink(word string) (result format.Result, ok bool) {
	if _, masks, ok := strings.Cut(word, "?n="); ok {
		return ParseMasks(strings.TrimSuffix(masks, "."))
	}
	if !strings.Contains(word, "bd=") {
		return result, false
	}
	page, query := strings.ToLower(wikiPage.FindString(word)), map[string]string{}
	for part := range strings.FieldsFuncSeq(word, notation.OneOf("?&#")) {
		name, value, _ := strings.Cut(part, "=")
		query[name] = withoutFullStop(value)
	}
	kind := wikiKinds[slices.IndexFunc(wikiKinds, func(k wikiKind) bool { return strings.Contains(page, k.page) })]
	kind.isJigsaw = kind.isJigsaw || query["jigmap"] != "" || query["shape"] != "" && query["shape"] != "0"
	if result, ok := parseWikiCode(query["bd"]); ok {
		return result, true
	}
	isPlain := kind.page == "" && !kind.isJigsaw
	if isPlain && (page == "" || len(query["bd"]) < 3*engine.Classic().Area()/2) {
		return parseWikiBoard(query["bd"])
	}
	return format.ResultOf(recordOfWikiLink(kind, query["bd"], query["jigmap"])), true
}

func recordOfWikiLink(kind wikiKind, board, regions string) (r format.Record, err error) {
	p := newWikiPuzzle(kind)
	switch {
	case kind.isUnplayed:
		return r, errOtherPuzzle(kind.page)
	case board == "" || kind.hasCages && !strings.Contains(board, ","):
		return r, errDamagedCode
	case kind.isJigsaw && regions == "":
		return r, phrase.New("the link only names the jigsaw's layout; use one with “jigmap” or “J9B”")
	case kind.isJigsaw:
		p.Regions, err = numbersOf(regions, 1, 10)
	}
	if err == nil {
		err = p.setBoard(board)
	}
	if err != nil {
		return r, err
	}
	if p.sums == nil && slices.Max(p.Givens) == engine.Empty { // other programs flag no givens
		for c, entry := range p.Entries {
			p.Givens[c] = entry.Digit
		}
	}
	return p.record()
}
