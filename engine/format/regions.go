package format

import (
	"slices"
	"strings"

	"tvsudoku/engine"
)

// boxes returns a label for each cell of a grid whose boxes have a width.
func boxes(size, width int) []int {
	height, labels := size/width, make([]int, size*size)
	for c := range labels {
		labels[c] = c/size/height*height + c%size/width
	}
	return labels
}

// isRegionMap reports whether labels make as many areas as a row has cells. In a solution no
// cell has its neighbour's digit, and in a map most do.
func isRegionMap(labels engine.Grid) bool {
	size, joined := sideOf(len(labels)), 0
	if size == 0 {
		return false
	}
	var counts [256]int // by label
	for c, label := range labels {
		counts[label]++
		if c > 0 && labels[c-1] == label || c >= size && labels[c-size] == label {
			joined++
		}
	}
	// The shape names a region that is a little off.
	isOff := func(count int) bool { return count != 0 && (count > size+1 || count < size-1) }
	return joined > len(labels)/2 && !slices.ContainsFunc(counts[:], isOff)
}

func recordOfJigsaw(givens, regions engine.Grid) (Record, error) {
	shape, err := jigsawShape(regions)
	if err != nil {
		return Record{}, err
	}
	return recordOf(shape, givens, nil)
}

func jigsawShape(regions engine.Grid) (*engine.Shape, error) {
	labels := make([]int, len(regions))
	for c, label := range regions {
		labels[c] = int(label)
	}
	return engine.NewShape(sideOf(len(regions)), labels)
}

// parseJigsaw reads the givens and the region map of one line, in either order, apart or in one word.
func parseJigsaw(words []string) (o outcome, used []string) {
	for i, word := range words {
		pair := words[i:min(i+2, len(words))]
		halves := pair
		if len(word)%2 == 0 && sideOf(len(word)/2) > 0 {
			pair, halves = pair[:1], []string{word[:len(word)/2], word[len(word)/2:]}
		}
		if len(halves) < 2 || len(halves[0]) != len(halves[1]) || sideOf(len(halves[0])) < 4 {
			continue
		}
		for m, regions := range halves {
			if !isRegionMap(labelsOf(regions)) {
				continue
			}
			if cells := strings.Split(halves[1-m], ""); allSymbols(cells) {
				givens, err := gridOfSymbols(cells, sideOf(len(cells)))
				if err == nil {
					o.Record, err = recordOfJigsaw(givens, labelsOf(regions))
				}
				o.err = err
				return o, pair
			}
		}
	}
	return o, nil
}

func labelsOf(word string) engine.Grid {
	labels := make(engine.Grid, len(word))
	for c := range labels {
		labels[c] = engine.Digit(word[c])
	}
	return labels
}
