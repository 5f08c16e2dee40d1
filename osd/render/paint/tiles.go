package paint

import (
	"image"
	"image/color"
	"slices"

	"tvsudoku/osd/view"
	"tvsudoku/setup"
)

const (
	tileGap  = 1.4
	tileRim  = 1.0
	iconSide = 9.0
	dotSide  = 5.6
)

func (s *scene) tiles(a area, tiles []view.Tile, grid image.Point) {
	// Labels beside each other stand in one line. Large print gives an unused line of details to the icons.
	detailed := s.zoom == 1 || slices.ContainsFunc(tiles, func(t view.Tile) bool { return t.Detail != "" })
	tiles, heights := s.visibleTiles(&a, tiles, grid.Y, detailed)
	w := (a.w + tileGap) / float64(grid.X)
	for _, t := range tiles {
		from, to := t.Place.Min, t.Place.Max
		x, y := a.x+w*float64(from.X), a.y+sum(heights[:from.Y])
		s.tile(area{x, y, w*float64(t.Place.Dx()) - tileGap, sum(heights[from.Y:to.Y]) - tileGap}, t, detailed)
	}
}

func (s *scene) tile(a area, t view.Tile, detailed bool) {
	if t.Bare {
		s.text(a, t.Label, s.smallType(s.colour(setup.DimTextPaint)), centre)
		return
	}
	if t.Small {
		width := s.width(t.Label, s.rowType(s.colour(setup.TextPaint))) + 4*padding
		a = a.centred(min(a.w, width), min(a.h, buttonPitch-gap))
	}
	illustrated := isIllustrated(t)
	label, detail := s.tileSurface(a, t, illustrated)
	if t.Lines != nil {
		s.listTile(a.inset(padding, padding), t, label)
		return
	}
	if t.Done {
		side := min(a.h-padding, 3.6/s.zoom)
		tick, ink := a.inset(padding/(s.zoom*s.zoom), 0), s.colourIf(t.Focus, setup.FocusTextPaint, setup.SuccessPaint)
		s.icon(tick.cutRight(side).centred(side, side), view.TickIcon, ink)
	}
	a = a.inset(min(padding, a.w/20), 0)
	if illustrated {
		a = a.inset(0, padding/s.zoom)
		words := rowEm * lineSpacing
		if t.Detail != "" || detailed && t.Picture == nil && t.Badge == (view.Badge{}) {
			words += smallEm * lineSpacing
		}
		rest := s.illustrate(a, t, a.h-words-s.pictureGap())
		s.text(rest.cutTop(rowEm*lineSpacing), t.Label, s.orSmaller(s.rowType(label), smallEm, t.Label, rest), centre)
		s.text(rest.cutTop(smallEm*lineSpacing), t.Detail, s.smallType(detail), centre)
		return
	}
	face := s.rowType(label)
	if t.Main {
		face.em = titleEm
	}
	s.text(a, t.Label, face, centre)
}

func isIllustrated(t view.Tile) bool {
	return t.Picture != nil || t.Icon != view.NoIcon || t.Dots != nil || t.Badge != view.Badge{} || t.Lines != nil ||
		t.Figure != "" || t.People != nil
}

// tileSurface gives an illustrated tile the focus as a wide rim, so that its picture keeps its colours.
func (s *scene) tileSurface(a area, t view.Tile, illustrated bool) (label, detail color.NRGBA) {
	if !t.Focus || !illustrated {
		return s.buttonSurface(a, t.Focus, t.Chosen, t.Dim)
	}
	s.rounded(a.inset(-focusRimWidth, -focusRimWidth), s.either(setup.TextPaint, setup.RegionLinePaint))
	s.rimmed(a, tileRim, s.colour(setup.FocusPaint), s.colour(setup.SurfacePaint))
	return s.colour(setup.TextPaint), s.colour(setup.QuietTextPaint)
}

// pictureGap lies between a tile's picture and its words.
func (s *scene) pictureGap() float64 { return gap / (s.zoom * s.zoom) }

// illustrate draws what a tile has above its words, in at most a height, and returns the area below it.
func (s *scene) illustrate(a area, t view.Tile, room float64) area {
	side := min(room, iconSide*max(1, room*s.zoom/20))
	if t.Picture != nil || t.Badge != (view.Badge{}) || colourIcons[t.Icon] != nil {
		side = min(room, a.w)
	}
	if t.Confetti {
		s.confetti(area{a.x, a.y, a.w, room})
		side *= 0.75
	}
	a.cutTop((room - side) / 2)
	strip := a.cutTop(side)
	a.cutTop(s.pictureGap())
	if t.Confetti { // the words stay below it
		a.cutTop((room - side) / 2)
	}
	switch {
	case t.Picture != nil:
		own := s.theme
		if t.Style != nil {
			s.theme = themeOf(*t.Style)
		}
		s.board(strip.centred(side, side), *t.Picture)
		s.theme = own
	case t.Badge != view.Badge{}:
		s.badge(strip.centred(side, side), t.Badge)
	case colourIcons[t.Icon] != nil:
		s.colourIcon(strip.centred(side, side), t.Icon)
	case t.Dots != nil:
		s.dots(strip, t.Dots)
	default:
		ink := s.either(setup.SuccessPaint, setup.CellTextPaint)
		s.emblem(strip, t, ink)
	}
	return a
}

// dots draws a row of discs for what is done, and rings for what is not.
func (s *scene) dots(a area, dots []view.Dot) {
	a = a.centred(min(a.w, float64(len(dots))*(dotSide+2*gap)), a.h)
	for i, d := range dots {
		place := a.column(i, len(dots))
		side := min(dotSide, place.w, place.h)
		shape, fill, ink := ring, setup.QuietTextPaint, setup.QuietTextPaint
		if d.Done {
			shape, fill, ink = disc, setup.SuccessPaint, setup.SurfacePaint
		}
		s.Add(shape.in(s.rect(place.centred(side, side)), s.colour(fill)))
		s.text(place, d.Label, typeface{s.bold, smallEm, s.colour(ink)}, centre)
	}
}

// listTile draws a tile's label at the top, its picture and lines below that, and its detail at the foot.
func (s *scene) listTile(a area, t view.Tile, label color.NRGBA) {
	title := a.cutTop(rowEm * lineSpacing)
	if t.Done {
		s.icon(title.cutRight(rowEm).centred(rowEm, rowEm), view.TickIcon, s.colour(setup.SuccessPaint))
	}
	s.text(title, t.Label, s.orSmaller(s.rowType(label), smallEm, t.Label, title), left)
	a.cutTop(gap)
	if t.Picture != nil {
		side := min(a.w, a.h/s.ifTight(3, 2))
		s.board(a.cutTop(side).centred(side, side), *t.Picture)
		a.cutTop(gap)
	}
	if t.Detail != "" {
		s.text(a.cutBottom(smallEm*lineSpacing), t.Detail, s.quietType(), left)
	}
	// A line without a badge keeps close to the one above it.
	for i, line := range t.Lines {
		height := smallEm * lineSpacing
		if s.tight && line.Badge != (view.Badge{}) && i > 0 && a.h < linePitch+1.6*gap+float64(min(2, len(t.Lines)-i-1))*height {
			s.text(a.cutTop(min(a.h, height)), "…", s.quietType(), left) // OK on the tile lists them all
			break
		}
		if line.Badge != (view.Badge{}) {
			height = linePitch
			a.cutTop(1.6 * gap)
		}
		s.personLine(a.cutTop(height), line)
	}
	if a.h < -gap {
		s.overflows++
	}
}
