package paint

import (
	"image"
	"math"

	"tvsudoku/osd/view"
	"tvsudoku/setup"
)

const (
	// readableCell is that of a 16×16.
	readableCell = 5.0
	// An overview stands beside its grid if it can be as wide as the first, and else in a strip below.
	leastOverview, overviewStrip = 30.0, 20.0
)

// boardBeside takes a board's room off the left of an area that a panel shares, and returns a rectangle that it covers.
func (s *scene) boardBeside(a *area, panel float64, b view.Board) image.Rectangle {
	rows, columns := b.Shape.Extent()
	aspect, room := float64(columns)/float64(rows), a.w-columnGap-panel
	// These choices ignore a wide panel, so that a menu does not rearrange the board.
	usualRoom := a.w - columnGap - narrowPanel
	isFine := min(a.h/float64(rows), usualRoom/float64(columns)) < readableCell
	if len(b.Shape.Grids()) == 1 || b.Grid == 0 || !isFine {
		width := min(a.h*aspect, room)
		return s.board(a.cutLeft(width).centred(width, width/aspect), b)
	}
	side := min(a.h, room)
	var grid, overview area
	if usualRoom-a.h >= leastOverview {
		grid = a.cutLeft(side)
		if room-side >= leastOverview {
			a.cutLeft(columnGap)
			overview = a.cutLeft(room - side - columnGap)
			overview = overview.centred(overview.w, overview.w/aspect)
		}
	} else {
		strip := overviewStrip * math.Sqrt(aspect) // of twins, the other grid's numbers matter
		side = min(a.h-strip-gap, room)
		grid = a.cutLeft(side)
		overview = grid.cutBottom(strip).centred(min(side, strip*aspect), strip)
	}
	if overview.w > 0 {
		s.overview(overview, b)
	}
	return s.board(grid.centred(side, side), b.OneGrid())
}

// overview shows all grids, with a frame around the one that is large.
func (s *scene) overview(a area, b view.Board) {
	small := b.Overview()
	s.board(a, small)
	p, rim := s.planOf(a, small), s.line(focusRimWidth)
	s.Add(frame{inset(p.cover(p.Grids()[b.Grid-1]), rim.Mul(-1)), rim, s.colour(setup.WarningPaint)})
}
