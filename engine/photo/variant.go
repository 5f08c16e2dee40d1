package photo

import (
	"slices"

	"tvsudoku/engine/photo/cell"
	"tvsudoku/engine/photo/grey"
	"tvsudoku/engine/photo/grid"
)

// signs say how much a grid shows of a variant. A fold or a pencil stroke can look like a few.
type signs uint8

const (
	noSigns signs = iota
	fewSigns
	plainSigns
	cagesEverywhere
)

func signsOfVariant(g grid.Grid, guesses []cell.Guess, backgrounds [][]float32) signs {
	marked := 0
	for _, guess := range guesses {
		if guess.Variant > 0.8 {
			marked++
		}
	}
	last := g.Size - 1
	onDiagonal := func(x, y int) bool { return x == y || x+y == last }
	inWindow := func(x, y int) bool { return g.Size == 9 && x%4 != 0 && y%4 != 0 }
	grounds := slices.Concat(backgrounds...)
	isEven := grey.Quantile(grounds, 0.1) > 0.3*grey.Quantile(grounds, 0.9) // or else the cells' grounds make lines look heavy
	switch {
	case marked > len(guesses)/2:
		return cagesEverywhere
	case marked > g.Size/2, isEven && g.IsJigsaw(), isShaded(backgrounds, onDiagonal), isShaded(backgrounds, inWindow):
		return plainSigns
	case marked > 1:
		return fewSigns
	}
	return noSigns
}

// backgroundsOf returns the brightness of each cell's ground, by row and column.
func backgroundsOf(picture grey.Pyramid, g grid.Grid) [][]float32 {
	layer := picture.For(g.Side() / float32(g.Size) / 16)
	spots := [...]float32{0.15, 0.25, 0.75, 0.85} // clear of the lines, and mostly of the number
	backgrounds := make([][]float32, g.Size)
	for y := range backgrounds {
		for x := range g.Size {
			var samples []float32
			for i := range 16 {
				samples = append(samples, layer.Sample(g.At(grid.Place{float32(x) + spots[i%4], float32(y) + spots[i/4]})))
			}
			backgrounds[y] = append(backgrounds[y], grey.Median(samples))
		}
	}
	return backgrounds
}

// isShaded reports whether some cells are nearly all darker, or nearly all lighter, than their other neighbours.
func isShaded(backgrounds [][]float32, isIn func(x, y int) bool) bool {
	var steps []float32
	for y, row := range backgrounds {
		for x, paper := range row {
			for _, beside := range [][2]int{{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}} {
				bx, by := beside[0], beside[1]
				if min(bx, by) >= 0 && max(bx, by) < len(row) && isIn(x, y) && !isIn(bx, by) {
					steps = append(steps, (paper-backgrounds[by][bx])/max(paper, backgrounds[by][bx], 60))
				}
			}
		}
	}
	const visible = 0.025
	return len(steps) > 0 && (grey.Quantile(steps, 0.15) > visible || grey.Quantile(steps, 0.85) < -visible)
}
