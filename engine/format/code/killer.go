package code

import (
	"regexp"
	"strconv"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/format/notation"
	"tvsudoku/engine/rules"
	"tvsudoku/internal/phrase"
)

// A killer is gathered cell by cell.
type killer struct {
	cages  []engine.Rule
	labels map[int]int // the place in cages
}

// add puts a cell into the cage with a label. A cage without a sum only has different numbers.
func (k *killer) add(label int, c engine.Cell, sum int) {
	if _, known := k.labels[label]; !known {
		k.labels[label] = len(k.cages)
		k.cages = append(k.cages, engine.Rule{Kind: rules.Cage})
	}
	cage := &k.cages[k.labels[label]]
	cage.Cells = append(cage.Cells, c)
	if sum > 0 {
		cage.Kind, cage.Value = rules.Sum, int64(sum)
	}
}

func (k *killer) record(list ...engine.Rule) (format.Record, error) {
	for _, cage := range k.cages {
		if cage.Kind == rules.Sum || len(cage.Cells) > 1 {
			list = append(list, cage)
		}
	}
	shape, err := engine.NewShape(engine.Classic().Size(), nil, append(list, notation.DistinctCages)...)
	if err != nil {
		return format.Record{}, err
	}
	return format.NewRecord(shape, make(engine.Grid, shape.Area()), nil)
}

var killerHead = regexp.MustCompile(`^3x3:(d?):k:`)

// parseKillerColons reads 3x3::k: and, for each cell, 256 times its cage's sum plus the cage's number.
func parseKillerColons(word string) (o format.Result, ok bool) {
	head := killerHead.FindStringSubmatch(word)
	if head == nil {
		return o, false
	}
	numbers := strings.FieldsFunc(word[len(head[0]):], notation.OneOf(":"))
	if len(numbers) != engine.Classic().Area() {
		return format.Result{Err: notation.WrongCount(len(numbers), engine.Classic())}, true
	}
	k := killer{labels: map[int]int{}}
	for c, text := range numbers {
		number, err := strconv.ParseUint(text, 10, 16)
		if err != nil {
			return format.Result{Err: phrase.New("%.20q is no number", text)}, true
		}
		if sum := int(number / 256); sum > 0 {
			k.add(int(number), engine.Cell(c), sum)
		}
	}
	if head[1] == "d" {
		return format.ResultOf(k.record(notation.Diagonals...)), true
	}
	return format.ResultOf(k.record()), true
}

const killerSums = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij"

// killerArrows point to a neighbour in the same cage.
var killerArrows = map[byte]engine.Place{
	'<': {Column: -1}, '>': {Column: 1}, '^': {Row: -1}, 'v': {Row: 1},
	'`': {Row: -1, Column: -1}, '\'': {Row: -1, Column: 1}, ',': {Row: 1, Column: -1}, '.': {Row: 1, Column: 1},
}

// parseKillerArrows reads a character for each cell: its cage's sum, or an arrow that leads there.
func parseKillerArrows(word string) (o format.Result, ok bool) {
	shape := engine.Classic()
	lefts, ups := strings.Count(word, "<"), strings.Count(word, "^")
	switch {
	case len(word) < shape.Area()*3/4 || lefts == 0 || ups == 0 || lefts+ups < shape.Size():
		return o, false
	case !notation.ConsistsOf(word, killerSums+"<>^v`',."):
		return o, false
	case len(word) != shape.Area():
		return format.Result{Err: notation.WrongCount(len(word), shape)}, true
	}
	k := killer{labels: map[int]int{}}
	for c := range shape.Cells() {
		head := c
		for steps := 0; strings.IndexByte(killerSums, word[head]) < 0; steps++ {
			row, column := shape.Locate(head)
			arrow := killerArrows[word[head]]
			head = shape.At(row+arrow.Row, column+arrow.Column)
			if head < 0 || steps > shape.Area() {
				return format.Result{Err: phrase.New("the cage of %s has no sum", shape.Name(c))}, true
			}
		}
		k.add(int(head), c, strings.IndexByte(killerSums, word[head]))
	}
	return format.ResultOf(k.record()), true
}
