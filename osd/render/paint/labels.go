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

// labels numbers a board's rows at its left, and its columns above it.
func (s *scene) labels(p *plan, highlighted view.Labels) {
	whole := s.areaOf(inset(p.cover(image.Rectangle{Max: p.Size}), p.thick.Div(-2)))
	var rows, columns []int
	for _, c := range p.Cells {
		place, cell := layout.PlaceOf(p.shape, c), s.areaOf(p.cellLayouts[c].whole)
		if !slices.Contains(rows, place.Y) {
			rows = append(rows, place.Y)
			beside := area{whole.x - labelsWidth, cell.y, labelsWidth - gap/3, cell.h}
			s.label(beside, place.Y, highlighted.Rows)
		}
		if !slices.Contains(columns, place.X) {
			columns = append(columns, place.X)
			above := area{cell.x, whole.y - labelsHeight, cell.w, labelsHeight - gap/4}
			s.label(above, place.X, highlighted.Columns)
		}
	}
}

func (s *scene) label(a area, line int, highlighted []int) {
	t := s.quietType()
	if slices.Contains(highlighted, line) {
		s.rounded(a.centred(min(a.w, 1.5*labelsWidth), min(a.h, 1.5*labelsHeight)), s.colour(setup.WarningPaint))
		t = typeface{s.bold, smallEm, s.colour(setup.BackdropPaint)}
	}
	s.text(a, strconv.Itoa(line+1), t, centre)
}
