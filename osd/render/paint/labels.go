package paint

import (
	"image"
	"slices"
	"strconv"

	"tvsudoku/osd/view"
	"tvsudoku/osd/view/layout"
	"tvsudoku/setup"
)

const labelsWidth, labelsHeight = 3.0, 2.8

// In large print the labels reach a little into the margin. Any larger, they would make the board smaller.
const largeLabelEm, largeLabelsHeight = 1.2 * smallEm, labelsHeight + gap/2

// labels numbers a board's rows at its left, and its columns above it.
func (s *scene) labels(p *plan, highlighted view.Labels) {
	whole := s.areaOf(inset(p.cover(image.Rectangle{Max: p.Size}), p.thick.Div(-2)))
	t, height := s.quietType(), labelsHeight
	if rows, _ := p.shape.Extent(); p.largePrint {
		t = s.orSmaller(typeface{s.bold, largeLabelEm, t.colour}, smallEm, strconv.Itoa(rows), area{w: labelsWidth - gap/3})
		height = largeLabelsHeight
	}
	var rows, columns []int
	for _, c := range p.Cells {
		place, cell := layout.PlaceOf(p.shape, c), s.areaOf(p.cellLayouts[c].whole)
		if !slices.Contains(rows, place.Y) {
			rows = append(rows, place.Y)
			beside := area{whole.x - labelsWidth, cell.y, labelsWidth - gap/3, cell.h}
			s.label(beside, place.Y, highlighted.Rows, t)
		}
		if !slices.Contains(columns, place.X) {
			columns = append(columns, place.X)
			above := area{cell.x, whole.y - height, cell.w, height - gap/4}
			s.label(above, place.X, highlighted.Columns, t)
		}
	}
}

func (s *scene) label(a area, line int, highlighted []int, t typeface) {
	if slices.Contains(highlighted, line) {
		s.rounded(a.centred(min(a.w, 1.5*labelsWidth), min(a.h, 1.5*labelsHeight)), s.colour(setup.WarningPaint))
		t = typeface{s.bold, t.em, s.colour(setup.BackdropPaint)}
	}
	s.text(a, strconv.Itoa(line+1), t, centre)
}
