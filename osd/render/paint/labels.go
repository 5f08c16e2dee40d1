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

// labelRoom returns how far a board moves to make room for its labels. That is whole pixels, so it keeps its size.
func (s *scene) labelRoom() area {
	pixels := s.point(labelsWidth, labelsHeight)
	return area{w: float64(pixels.X) / s.scaleX, h: float64(pixels.Y) / s.scaleY}
}

// labels numbers a board's rows at its left, and its columns above it.
func (s *scene) labels(p *plan, standingOut view.Labels) {
	whole := s.areaOf(inset(p.cover(image.Rectangle{Max: p.Size}), p.thick.Div(-2)))
	var rows, columns []int
	for _, c := range p.Cells {
		place, cell := layout.PlaceOf(p.shape, c), s.areaOf(p.places[c].whole)
		if !slices.Contains(rows, place.Y) {
			rows = append(rows, place.Y)
			beside := area{whole.x - labelsWidth, cell.y, labelsWidth - gap/3, cell.h}
			s.label(beside, place.Y, standingOut.Rows)
		}
		if !slices.Contains(columns, place.X) {
			columns = append(columns, place.X)
			above := area{cell.x, whole.y - labelsHeight, cell.w, labelsHeight - gap/4}
			s.label(above, place.X, standingOut.Columns)
		}
	}
}

func (s *scene) label(a area, line int, standingOut []int) {
	t := s.smallType(s.colour(setup.QuietTextPaint))
	if slices.Contains(standingOut, line) {
		s.rounded(a.centred(min(a.w, 1.5*labelsWidth), min(a.h, 1.5*labelsHeight)), s.colour(setup.WarningPaint))
		t = typeface{s.bold, smallEm, s.colour(setup.BackdropPaint)}
	}
	s.text(a, strconv.Itoa(line+1), t, centre)
}

func (s *scene) areaOf(r image.Rectangle) area {
	x, y := float64(r.Min.X)/s.scaleX, float64(r.Min.Y)/s.scaleY
	return area{x, y, float64(r.Dx()) / s.scaleX, float64(r.Dy()) / s.scaleY}
}
