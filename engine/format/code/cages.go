package code

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/format/notation"
	"tvsudoku/engine/rules"
	"tvsudoku/internal/phrase"
)

// A Killer is a puzzle whose cages are written as a map. Its methods add the sums, in each way that files have them.
// A cage whose sum is 0 only has different numbers.
type Killer struct {
	// Labels has the cage of each cell, row by row. A blank, such as "." or "0", is no cage unless it has a sum.
	Labels []string

	// These may be nil.
	Regions []int
	Givens  engine.Grid
	Entries []engine.Entry
	Rules   []engine.Rule
}

func isBlankLabel(label string) bool {
	return label == "" || label == "-1" || notation.ConsistsOf(label, "0._-*")
}

func (k Killer) usualShape() (*engine.Shape, error) {
	if notation.SideOf(len(k.Labels)) == 0 {
		return nil, notation.WrongCount(len(k.Labels), engine.Classic())
	}
	return notation.UsualShape(notation.SideOf(len(k.Labels)))
}

// WithSums makes the record, with a sum for each label.
func (k Killer) WithSums(sums map[string]int) (format.Record, error) {
	shape, err := k.usualShape()
	if err != nil {
		return format.Record{}, err
	}
	cells := map[string][]engine.Cell{}
	for c, label := range k.Labels {
		cells[label] = append(cells[label], engine.Cell(c))
	}
	all := []engine.Rule{notation.DistinctCages}
	for _, label := range distinct(k.Labels) {
		switch sum, hasSum := sums[label]; {
		case sum != 0:
			all = append(all, engine.Rule{Kind: rules.Sum, Cells: cells[label], Value: int64(sum)})
		case isBlankLabel(label):
		case !hasSum:
			return format.Record{}, notation.NoSum(shape, cells[label][0])
		case len(cells[label]) > 1:
			all = append(all, engine.Rule{Kind: rules.Cage, Cells: cells[label]})
		}
	}
	for label, sum := range sums {
		if cells[label] == nil && sum != 0 {
			return format.Record{}, errSumCount(len(sums), len(cells))
		}
	}
	return k.record(shape.Size(), all...)
}

// record makes the record without looking at Labels. The cages, if any, are among the further rules.
func (k Killer) record(size int, more ...engine.Rule) (format.Record, error) {
	shape, err := engine.NewShape(size, k.Regions, slices.Concat(k.Rules, more)...)
	if err != nil {
		return format.Record{}, err
	}
	if k.Givens == nil {
		k.Givens = make(engine.Grid, shape.Area())
	}
	return format.NewRecord(shape, k.Givens, k.Entries)
}

// WithSumList makes the record, with the sums in the order of the labels' numbers or letters.
func (k Killer) WithSumList(list []int) (format.Record, error) {
	labels := inOrder(distinct(k.Labels))
	if len(labels) != len(list) {
		labels = slices.DeleteFunc(labels, isBlankLabel)
	}
	if len(labels) != len(list) {
		return format.Record{}, errSumCount(len(list), len(labels))
	}
	sums := map[string]int{}
	for i, label := range labels {
		sums[label] = list[i]
	}
	return k.WithSums(sums)
}

// WithSumGrid makes the record, with each sum in one cell of its cage or in all of them, and 0 in the others.
// Cages that do not touch may share a label, as they share a colour.
func (k Killer) WithSumGrid(grid []int) (format.Record, error) {
	shape, err := k.usualShape()
	if err != nil {
		return format.Record{}, err
	}
	if len(grid) != shape.Area() {
		return format.Record{}, notation.WrongCount(len(grid), shape)
	}
	areas := Areas(k.Labels)
	sums, areasWithSum := map[string]int{}, map[string][]string{} // by area, and by label
	for c, sum := range grid {
		switch known := sums[areas[c]]; {
		case sum == 0 || sum == known:
		case known != 0:
			return format.Record{}, phrase.New("the cage of %s has two sums", shape.Name(engine.Cell(c)))
		default:
			sums[areas[c]] = sum
			areasWithSum[k.Labels[c]] = append(areasWithSum[k.Labels[c]], areas[c])
		}
	}
	for c, label := range k.Labels {
		switch summed := areasWithSum[label]; {
		case len(summed) == 0 && isBlankLabel(label):
			areas[c] = ""
		case len(summed) == 1: // a cage in several parts
			areas[c] = summed[0]
		}
	}
	k.Labels = areas
	return k.WithSums(sums)
}

// Areas labels the cells of a square map anew, so that equal labels which do not touch become different.
func Areas(labels []string) []string {
	size, areas := notation.SideOf(len(labels)), make([]string, len(labels))
	var fill func(c, first int)
	fill = func(c, first int) {
		if c < 0 || c >= len(labels) || areas[c] != "" || labels[c] != labels[first] {
			return
		}
		areas[c] = strconv.Itoa(first + 1)
		fill(c-size, first)
		fill(c+size, first)
		if c%size > 0 {
			fill(c-1, first)
		}
		if c%size < size-1 {
			fill(c+1, first)
		}
	}
	for c := range size * size {
		fill(c, c)
	}
	return areas
}

// distinct returns each element once, in the order in which they first occur.
func distinct[E comparable](list []E) (once []E) {
	seen := map[E]bool{}
	for _, e := range list {
		if !seen[e] {
			once = append(once, e)
		}
		seen[e] = true
	}
	return once
}

// inOrder sorts labels as people count them: 9 before 10, and Z before AA. Numbers, capitals and small
// letters each stay together, in the order in which they first occur.
func inOrder(labels []string) []string {
	kindOf := func(label string) int {
		return slices.IndexFunc([]func(rune) bool{unicode.IsUpper, unicode.IsLower, unicode.IsDigit},
			func(is func(rune) bool) bool { return strings.ContainsFunc(label, is) })
	}
	firstOfKind := map[int]int{}
	for i, label := range slices.Backward(labels) {
		firstOfKind[kindOf(label)] = i
	}
	return slices.SortedFunc(slices.Values(labels), func(a, b string) int {
		return cmp.Or(firstOfKind[kindOf(a)]-firstOfKind[kindOf(b)], len(a)-len(b), cmp.Compare(a, b))
	})
}

func errSumCount(sums, cages int) error { return phrase.New("found %d sums for %d cages", sums, cages) }
