package code

import (
	"regexp"
	"strconv"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/format/notation"
)

var sumoCueCell = regexp.MustCompile(`([=+])(\d\d?)(?:J(\d))?`)

// parseSumoCue reads SumoCueV1, D for the diagonals, and for each cell = and its cage's sum, or + and the number of
// the cell that has the sum. J and the region follow in a jigsaw. Where no cells are joined, the sums are givens.
func parseSumoCue(word string) (result format.Result, ok bool) {
	_, text, ok := strings.Cut(word, "SumoCueV1")
	if !ok || !strings.Contains(text, "=") {
		return result, false
	}
	shape := engine.Classic()
	k, sums := Killer{Givens: make(engine.Grid, shape.Area())}, map[string]int{}
	text, hasDiagonals := strings.CutPrefix(strings.TrimSuffix(text, "."), "D")
	if hasDiagonals {
		k.Rules = notation.Diagonals
	}
	cells := sumoCueCell.FindAllStringSubmatch(text, -1)
	switch {
	case len(cells) != shape.Area():
		return format.Result{Err: notation.WrongCount(len(cells), shape)}, true
	case sumoCueCell.ReplaceAllString(text, "") != "":
		return format.Result{Err: errDamagedCode}, true
	}
	for c, cell := range cells {
		number, _ := strconv.Atoi(cell[2]) // the pattern has checked it
		switch {
		case cell[1] == "+" && (number >= len(cells) || cells[number][1] == "+"):
			return format.Result{Err: notation.NoSum(shape, engine.Cell(c))}, true
		case cell[1] == "+":
			k.Labels = append(k.Labels, shape.Name(engine.Cell(number)))
		case strings.Contains(text, "+"):
			k.Labels = append(k.Labels, shape.Name(engine.Cell(c)))
			sums[k.Labels[c]] = number
		default:
			k.Givens[c] = engine.Digit(number)
		}
		if cell[3] != "" {
			k.Regions = append(k.Regions, int(cell[3][0]))
		}
	}
	if k.Labels == nil {
		return format.ResultOf(k.record(shape.Size())), true
	}
	for c, label := range k.Labels {
		if sums[label] == 0 { // an area that the cages leave out
			k.Labels[c] = ""
		}
	}
	return format.ResultOf(k.WithSums(sums)), true
}
