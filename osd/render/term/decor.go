package term

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"tvsudoku/engine"
	"tvsudoku/osd/view/layout"
)

// A decorator draws a board's decorations on the lines between its cells. What does
// not fit there is spelt out below the board, for the cursor's cell.
type decorator struct {
	*page
	layout.Board
}

// corner returns the place to the top left of a cell.
func (d decorator) corner(c engine.Cell) (x, y int) {
	spot := d.Spot(c)
	return spot.X * cellColumns(d.Shape), spot.Y * cellLines
}

// between returns the place halfway between two cells, the step from a to b, and whether they touch
// outside the fog.
func (d decorator) between(a, b engine.Cell) (x, y, rows, columns int, touch bool) {
	ax, ay := d.corner(a)
	bx, by := d.corner(b)
	rows, columns = (by-ay)/cellLines, (bx-ax)/cellColumns(d.Shape)
	x = (ax+bx)/2 + 2
	if columns != 0 {
		x = max(ax, bx)
	}
	return x, (ay+by)/2 + 1, rows, columns, max(rows, -rows, columns, -columns) == 1 && !(d.Fog.Hides(a) && d.Fog.Hides(b))
}

// drawAreas draws cages and tints, over which lines and signs are written.
func (d decorator) drawAreas() {
	for _, one := range d.Decorations {
		if one.Form == engine.Cage {
			d.cage(one.Cells)
		}
		if one.Form == engine.Tint {
			d.tint(one.Cells)
		}
	}
}

func (d decorator) draw() {
	clues := map[engine.Anchor][]string{}
	for _, one := range d.Decorations {
		switch one.Form {
		case engine.Cage:
			d.label(one.Cells[0], one.Label)
		case engine.Sign:
			if x, y, rows, columns, touch := d.between(one.Cells[0], one.Cells[1]); touch {
				d.put(x, y, signOf(one, rows, columns), warning)
			}
		case engine.Clue:
			if c, inCell := d.CellOf(one.Anchor); inCell && len(d.Drawings) > 0 {
				d.label(c, one.Label)
				continue
			}
			clues[one.Anchor] = append(clues[one.Anchor], d.clueOf(one))
			d.clue(one.Anchor, strings.Join(clues[one.Anchor], ""))
		case engine.Line:
			for i, c := range one.Cells[1:] {
				if x, y, rows, columns, touch := d.between(one.Cells[i], c); touch {
					d.put(x, y, slant(image.Pt(columns, rows)), warning)
				}
			}
		}
	}
}

// label writes a cell's label on the line above it.
func (d decorator) label(c engine.Cell, words string) {
	if x, y := d.corner(c); !d.Fog.Hides(c) {
		d.put(x+1, y, shorten(words, cellColumns(d.Shape)), warning)
	}
}

// tint joins the cells with waves, since they may all hold numbers.
func (d decorator) tint(cells []engine.Cell) {
	for _, a := range cells {
		for _, b := range cells {
			if x, y, rows, columns, touch := d.between(a, b); touch && rows*columns == 0 && !d.Fog.Hides(a) && !d.Fog.Hides(b) {
				d.put(x, y, "~", warning)
			}
		}
	}
}

// clue centres a label on its anchor, in a cell's width. The line below the board has it whole.
func (d decorator) clue(at engine.Anchor, label string) {
	halves, columns := d.Halves(at), cellColumns(d.Shape)
	if halves.Y%2 != 0 {
		label = shorten(label, columns)
	}
	d.put(max(0, halves.X*columns/2-uniseg.StringWidth(label)/2), halves.Y*cellLines/2, label, warning)
}

// clueOf returns a clue's label with signs for its figure. A wedge's slant tells a diagonal from a line.
func (d decorator) clueOf(one engine.Decoration) string {
	halves, label := d.Halves(one.Anchor), one.Label
	switch one.Figure {
	case engine.Square:
		label = "[" + label + "]"
	case engine.Diamond:
		label = "<" + label + ">"
	case engine.Ring:
		if halves.Y%2 != 0 {
			label = "(" + label + ")"
		}
	case engine.Wedge:
		way := d.Spot(one.Cells[0]).Sub(halves.Div(2))
		label += [...]string{"/", "", `\`}[way.X*way.Y+1]
	}
	return label
}

// cage draws dotted lines around a cage, and opens a region's border where the cage crosses it.
func (d decorator) cage(cells []engine.Cell) {
	for _, c := range cells {
		x, y := d.corner(c)
		for _, step := range [][2]int{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
			other, ok := d.Shape.Beside(c, step[0], step[1])
			if !ok || d.Fog.Hides(c) {
				continue
			}
			joined, border := slices.Contains(cells, other), d.Shape.Region(other) != d.Shape.Region(c)
			switch mx, my, _, _, _ := d.between(c, other); {
			case joined && border:
				d.put(mx, my, " ", normal)
			case joined || border:
			case step[0] == 0:
				d.put(mx, y+1, ":", quiet)
			default:
				d.put(x+1, my, "....."[:cellColumns(d.Shape)-1], quiet)
			}
		}
	}
}

func signOf(one engine.Decoration, rows, columns int) string {
	switch one.Figure {
	case engine.Disc:
		return "o"
	case engine.Ring:
		return "*"
	case engine.Wedge:
		return string("vvv> <^^^"[directionOf(image.Pt(columns, rows))])
	}
	return one.Label
}

var (
	shadingMarks = map[engine.Figure]string{engine.Disc: "o", engine.Square: "e", engine.Segments: "#", engine.Pips: "%"}
	lineMarks    = map[engine.Figure]string{engine.Disc: "@", engine.Ring: "O"}
)

func initialOf(label string) string {
	initial, _, _, _ := uniseg.FirstGraphemeClusterInString(label, -1)
	return initial
}

// emptyMarks returns what stands in each empty cell for its decorations.
func (d decorator) emptyMarks() map[engine.Cell]string {
	marks := map[engine.Cell]string{}
	for _, one := range d.Decorations {
		for i, c := range one.Cells {
			switch {
			case d.Fog.Hides(c):
			case one.Form == engine.Shading && strings.ContainsAny(one.Label, "123456789"):
				marks[c] = "^" // a digit would look like the cell's number
			case one.Form == engine.Shading, one.Form == engine.Tint:
				marks[c] = cmp.Or(shadingMarks[one.Figure], initialOf(one.Label), marks[c])
			case one.Form == engine.Line && (i < max(1, one.Bulb) || one.Ends != engine.NoFigure && i == len(one.Cells)-1):
				marks[c] = cmp.Or(initialOf(one.Label), lineMarks[one.Figure], marks[c])
			}
		}
	}
	return marks
}
