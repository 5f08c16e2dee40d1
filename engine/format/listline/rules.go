package listline

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/phrase"
	"tvsudoku/engine/rules"
)

// Our own spelling follows from a rule's fields, so a new kind needs nothing here:
//
//	KIND[@CELL,…][=VALUE][#VALUE,…]
//
// Two more words have the same outline. "grids@" is followed by the row and the column
// of each grid's corner, and "regions@" by a label for each cell. All count from 0.
const (
	gridsWord   = "grids"
	regionsWord = "regions"
)

// A term is one word in that spelling.
type term struct {
	name   string
	places []int64
	value  int64
	values []int64
}

func (t term) String() string {
	text := t.name + listAfter("@", t.places)
	if t.value != 0 {
		text += fmt.Sprint("=", t.value)
	}
	return text + listAfter("#", t.values)
}

// rule returns the term as a rule that fits a shape.
func (t term) rule(shape *engine.Shape) (engine.Rule, error) {
	r := engine.Rule{Kind: rules.ByID(t.name), Cells: converted[engine.Cell](t.places), Value: t.value, Values: t.values}
	if r.Kind == nil {
		return r, fmt.Errorf("there is no rule %q", t.name)
	}
	return r, shape.Check(r)
}

// complete reports whether a word about the layout has its places, and nothing else.
func (t term) complete() bool {
	if t.name != gridsWord && t.name != regionsWord {
		return true
	}
	paired := t.name != gridsWord || len(t.places)%2 == 0
	return len(t.places) > 0 && paired && t.value == 0 && len(t.values) == 0
}

func listAfter(sign string, numbers []int64) string {
	var text strings.Builder
	for _, n := range numbers {
		fmt.Fprint(&text, sign, n)
		sign = ","
	}
	return text.String()
}

func parseTerm(word string) (term, error) {
	rest, valuesText, _ := strings.Cut(word, "#")
	rest, valueText, _ := strings.Cut(rest, "=")
	name, placesText, _ := strings.Cut(rest, "@")
	places, placesOK := parseList(placesText, placeLimit)
	value, valueOK := parseList(cmp.Or(valueText, "0"), valueLimit)
	values, valuesOK := parseList(valuesText, valueLimit)
	if placesOK && valueOK && valuesOK && len(value) == 1 {
		if t := (term{name, places, value[0], values}); t.complete() {
			return t, nil
		}
	}
	return term{}, phrase.New("cannot read the rule %.40q", word)
}

const (
	placeLimit = 1 << 20 // beyond every board, and within an int of 32 bits
	valueLimit = 1e17    // a product has room for one more factor
)

func parseList(text string, limit int64) (numbers []int64, ok bool) {
	for word := range strings.FieldsFuncSeq(text, func(char rune) bool { return char == ',' }) {
		n, err := strconv.ParseInt(word, 10, 64)
		if err != nil || n < 0 || n > limit {
			return nil, false
		}
		numbers = append(numbers, n)
	}
	return numbers, true
}

func converted[To, From engine.Cell | int | int64](numbers []From) (all []To) {
	for _, n := range numbers {
		all = append(all, To(n))
	}
	return all
}

// OwnVersion starts a line whose rules are in this spelling.
const OwnVersion = "tv2"

// OwnHead returns what stands before the cells in such a line.
func OwnHead(shape *engine.Shape) string {
	words := []string{OwnVersion, strconv.Itoa(shape.Size())}
	if len(shape.Grids()) > 1 {
		grids := term{name: gridsWord}
		for _, g := range shape.Grids() {
			grids.places = append(grids.places, int64(g.Row), int64(g.Column))
		}
		words = append(words, grids.String())
	}
	if shape.Jigsaw() {
		regions := term{name: regionsWord}
		for c := range shape.Cells() {
			regions.places = append(regions.places, int64(shape.Region(c)))
		}
		words = append(words, regions.String())
	}
	for _, r := range shape.Rules() {
		words = append(words, term{r.Kind.ID, converted[int64](r.Cells), r.Value, r.Values}.String())
	}
	return strings.Join(words, "|") + "|"
}

// ParseOwnRules takes the words between such a line's size and its cells.
func ParseOwnRules(size int, words []string) (*engine.Shape, error) {
	grids := []engine.Place{{}}
	var regions []int
	var terms []term
	for _, word := range words {
		t, err := parseTerm(word)
		switch {
		case err != nil:
			return nil, err
		case t.name == gridsWord:
			grids = nil
			for corner := range slices.Chunk(converted[int](t.places), 2) {
				grids = append(grids, engine.Place{Row: corner[0], Column: corner[1]})
			}
		case t.name == regionsWord:
			regions = converted[int](t.places)
		default:
			terms = append(terms, t)
		}
	}
	bare, err := engine.NewLayout(size, grids, nil)
	if err != nil {
		return nil, err
	}
	var rules []engine.Rule
	for _, t := range terms {
		r, err := t.rule(bare)
		if err != nil {
			return nil, phrase.New("%.40q: %w", t.String(), err)
		}
		rules = append(rules, r)
	}
	return engine.NewLayout(size, grids, regions, rules...)
}
