package notation

import (
	"slices"

	"tvsudoku/engine"
)

// Boxes returns a label for each cell of a grid whose boxes have a width.
func Boxes(size, width int) []int {
	height, labels := size/width, make([]int, size*size)
	for c := range labels {
		labels[c] = c/size/height*height + c%size/width
	}
	return labels
}

// IsRegionMap reports whether labels make as many areas as a row has cells. In a solution no
// cell has its neighbour's digit, and in a map most do.
func IsRegionMap(labels engine.Grid) bool {
	size, joined := SideOf(len(labels)), 0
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
	// A region with a cell too many or too few passes, so that the shape's error can name it.
	isOff := func(count int) bool { return count != 0 && (count > size+1 || count < size-1) }
	return joined > len(labels)/2 && !slices.ContainsFunc(counts[:], isOff)
}

// JigsawShape returns the shape whose regions are the cells with equal labels.
func JigsawShape(regions engine.Grid) (*engine.Shape, error) {
	labels := make([]int, len(regions))
	for c, label := range regions {
		labels[c] = int(label)
	}
	return engine.NewShape(SideOf(len(regions)), labels)
}
