package paint

import (
	"image"
	"math"

	"tvsudoku/osd/view"
	"tvsudoku/setup"
)

const (
	// readableCell is the size of a 16×16's cells. With smaller cells, one grid is shown large beside an overview.
	readableCell = 5.0
	// An overview stands beside the large grid if it can be leastOverview wide, and else in a strip below.
	leastOverview, overviewStrip = 30.0, 20.0
)

// boardBeside draws a board at the left of an area, and cuts that part off. It leaves a width for the panel,
// and returns a rectangle of which it paints every pixel.
func (s *scene) boardBeside(a *area, panel float64, b view.Board) image.Rectangle {
	if b.Photo != nil {
		return s.boardAndPhoto(a, panel, b)
	}
	rows, columns := b.Shape.Extent()
	aspect, room := float64(columns)/float64(rows), a.w-columnGap-panel
	// These choices ignore a wide panel, so that a menu does not rearrange the board.
	usualRoom := a.w - columnGap - narrowPanel
	isFine := min(a.h/float64(rows), usualRoom/float64(columns)) < readableCell
	if len(b.Shape.Grids()) <= 1 || b.Grid == 0 || !isFine {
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
	s.Add(border(inset(p.cover(p.Grids()[b.Grid-1]), rim.Mul(-1)), rim, s.colour(setup.WarningPaint)))
}
