package code

import (
	"regexp"
	"strconv"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/format/notation"
)

var killerHead = regexp.MustCompile(`^3x3:(d?):k:`)

// parseKillerColons reads 3x3::k: and, for each cell, 256 times its cage's sum plus the cage's number.
func parseKillerColons(word string) (result format.Result, ok bool) {
	head := killerHead.FindStringSubmatch(word)
	if head == nil {
		return result, false
	}
	numbers := strings.FieldsFunc(word[len(head[0]):], notation.OneOf(":"))
	if len(numbers) != engine.Classic().Area() {
		return format.Result{Err: notation.WrongCount(len(numbers), engine.Classic())}, true
	}
	k, sums := Killer{Labels: make([]string, engine.Classic().Area())}, map[string]int{}
	for c, text := range numbers {
		number, err := strconv.ParseUint(text, 10, 16)
		if err != nil {
			return format.Result{Err: notation.NoNumber(text)}, true
		}
		if sum := int(number / 256); sum > 0 {
			k.Labels[c] = strconv.Itoa(int(number))
			sums[k.Labels[c]] = sum
		}
	}
	if head[1] == "d" {
		k.Rules = notation.Diagonals
	}
	return format.ResultOf(k.WithSums(sums)), true
}

const killerSums = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij"

// killerArrows point to a neighbour in the same cage.
var killerArrows = map[byte]engine.Place{
	'<': {Column: -1}, '>': {Column: 1}, '^': {Row: -1}, 'v': {Row: 1},
	'`': {Row: -1, Column: -1}, '\'': {Row: -1, Column: 1}, ',': {Row: 1, Column: -1}, '.': {Row: 1, Column: 1},
}

// parseKillerArrows reads a character for each cell: its cage's sum, or an arrow that leads there.
func parseKillerArrows(word string) (result format.Result, ok bool) {
	shape := engine.Classic()
	lefts, ups := strings.Count(word, "<"), strings.Count(word, "^")
	switch {
	case len(word) < shape.Area()*3/4 || lefts == 0 || ups == 0 || lefts+ups < shape.Size():
		return result, false
	case !notation.ConsistsOf(word, killerSums+"<>^v`',."):
		return result, false
	case len(word) != shape.Area():
		return format.Result{Err: notation.WrongCount(len(word), shape)}, true
	}
	k, sums := Killer{Labels: make([]string, engine.Classic().Area())}, map[string]int{}
	for c := range shape.Cells() {
		head := c
		for steps := 0; strings.IndexByte(killerSums, word[head]) < 0; steps++ {
			row, column := shape.Locate(head)
			arrow := killerArrows[word[head]]
			head = shape.At(row+arrow.Row, column+arrow.Column)
			if head < 0 || steps > shape.Area() {
				return format.Result{Err: notation.NoSum(shape, c)}, true
			}
		}
		k.Labels[c] = shape.Name(head)
		sums[k.Labels[c]] = strings.IndexByte(killerSums, word[head])
	}
	return format.ResultOf(k.WithSums(sums)), true
}
