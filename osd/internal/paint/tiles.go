package paint

import (
	"tvsudoku/osd/internal/view"
	"tvsudoku/setup"
)

// tiles share an area evenly.
func (s *scene) tiles(a area, rows [][]view.Tile) {
	pitch := a.h / float64(len(rows))
	for _, row := range rows {
		strip := a.cutTop(pitch)
		strip.cutBottom(gap)
		for i, t := range row {
			s.tile(strip.column(i, len(row)), t)
		}
	}
}

func (s *scene) tile(a area, t view.Tile) {
	s.surface(a, t.Focus)
	a = a.inset(padding, padding)
	if t.Detail != "" {
		detail := s.colour(setup.QuietTextPaint)
		if t.Focus {
			detail = s.colour(setup.TextPaint)
		}
		s.text(a.cutBottom(smallEm*lineSpacing), t.Detail, s.smallType(detail), centre)
	}
	if t.Picture != nil {
		picture := a.cutTop(a.h - rowPitch)
		side := min(picture.w, picture.h)
		s.board(picture.centred(side, side), *t.Picture)
	}
	s.text(a, t.Label, s.rowType(s.colour(setup.TextPaint)), centre)
}
