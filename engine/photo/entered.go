package photo

import (
	"cmp"
	"image"
	"image/color"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/photo/grey"
	"tvsudoku/engine/photo/grid"
)

// coloured returns the numbers that are clearly more colourful than the givens. Programs show the player's so.
func (s scene) coloured(g grid.Grid, seen gridOdds) (cells []engine.Cell) {
	const clearly = 40
	colourfulness := map[engine.Cell]int{}
	for c := range seen {
		if seen[c].likeliestGiven() != engine.Empty {
			ink := s.inkOf(g, c)
			cells = append(cells, engine.Cell(c))
			colourfulness[engine.Cell(c)] = int(max(ink.R, ink.G, ink.B) - min(ink.R, ink.G, ink.B))
		}
	}
	slices.SortStableFunc(cells, func(a, b engine.Cell) int { return cmp.Compare(colourfulness[a], colourfulness[b]) })
	for i := fewestGivens(g.Size); i < len(cells); i++ {
		if colourfulness[cells[i]] > colourfulness[cells[i-1]]+clearly/2 && colourfulness[cells[i]] > colourfulness[cells[i/2]]+clearly {
			return cells[i:]
		}
	}
	return nil
}

// unshaded returns the numbers that stand on the ground of the empty cells, if enough others do not. Some programs shade the givens.
func unshaded(backgrounds [][]float32, seen gridOdds) (cells []engine.Cell) {
	grounds, givens := slices.Concat(backgrounds...), seen.likeliestGivens()
	var ofEmpty []float32
	for c, d := range givens {
		if d == engine.Empty {
			ofEmpty = append(ofEmpty, grounds[c])
		}
	}
	const alike = 3 // which only a screenshot's cells are
	if len(ofEmpty) == 0 || grey.Quantile(ofEmpty, 0.75)-grey.Quantile(ofEmpty, 0.25) > alike {
		return nil
	}
	plain := grey.Median(ofEmpty)
	for c, d := range givens {
		if d != engine.Empty && max(grounds[c]-plain, plain-grounds[c]) <= alike {
			cells = append(cells, engine.Cell(c))
		}
	}
	if givens.Filled()-len(cells) < fewestGivens(len(backgrounds)) {
		return nil
	}
	return cells
}

// inkOf returns the colour in a cell's middle whose brightness is farthest from the paper's.
func (s scene) inkOf(g grid.Grid, c int) color.RGBA {
	const samples = 24
	var pixels []color.RGBA
	corner := grid.Place{float32(c%g.Size) + 0.15, float32(c/g.Size) + 0.15}
	origin := g.At(corner)
	right := g.At(grid.Place{corner[0] + 0.7, corner[1]}).Sub(origin).Mul(1.0 / samples)
	down := g.At(grid.Place{corner[0], corner[1] + 0.7}).Sub(origin).Mul(1.0 / samples)
	for i := range samples * samples {
		at := origin.Add(right.Mul(float32(i % samples))).Add(down.Mul(float32(i / samples)))
		pixel := image.Pt(int(at.X), int(at.Y)).Add(s.colours.Rect.Min)
		pixels = append(pixels, s.colours.RGBAAt(pixel.X, pixel.Y))
	}
	brightness := func(p color.RGBA) int { return int(p.R) + 2*int(p.G) + int(p.B) }
	slices.SortFunc(pixels, func(a, b color.RGBA) int { return brightness(a) - brightness(b) })
	const few = samples / 2
	dark, paper, light := pixels[:few], brightness(pixels[len(pixels)/2]), pixels[len(pixels)-few:]
	if brightness(light[0])-paper > paper-brightness(dark[few-1]) {
		return meanOf(light)
	}
	return meanOf(dark)
}

func meanOf(pixels []color.RGBA) color.RGBA {
	var r, g, b int
	for _, p := range pixels {
		r, g, b = r+int(p.R), g+int(p.G), b+int(p.B)
	}
	return color.RGBA{R: uint8(r / len(pixels)), G: uint8(g / len(pixels)), B: uint8(b / len(pixels))}
}
