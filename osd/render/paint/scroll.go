package paint

import (
	"slices"

	"tvsudoku/internal/step"
	"tvsudoku/osd/view"
	"tvsudoku/setup"
)

const (
	fewestRows     = 4 // of a menu that scrolls
	scrollBarWidth = 0.7
)

func focusedRow(rows []view.Row) int {
	return slices.IndexFunc(rows, func(r view.Row) bool { return r.Focus })
}

// leastRows returns how many of a menu's rows have to be shown at once.
func (s *scene) leastRows(rows []view.Row) int {
	if s.zoom == 1 || focusedRow(rows) < 0 || slices.ContainsFunc(rows, func(r view.Row) bool { return r.Fixed }) {
		return len(rows)
	}
	if s.tight {
		return 1
	}
	return min(len(rows), fewestRows)
}

// pitchOf gives a menu that can scroll two lines a row, if a label needs them in large print.
func (s *scene) pitchOf(rows []view.Row, width float64) float64 {
	t, room := s.rowType(s.colour(setup.TextPaint)), area{w: width - 3*padding - scrollBarWidth - gap}
	tooLong := func(r view.Row) bool { return !s.fitsSqueezed(r.Label, t, room) }
	hasValue := func(r view.Row) bool { return r.Value != "" }
	if s.zoom > 1 && focusedRow(rows) >= 0 && !slices.ContainsFunc(rows, hasValue) && slices.ContainsFunc(rows, tooLong) {
		return 2*rowEm*lineSpacing + 2*gap
	}
	return rowPitch
}

// noteRoom is kept free for a note, so that rows and buttons stay in place while it changes.
func (s *scene) noteRoom() float64 { return s.ifTight(0, 2*smallEm*lineSpacing) }

// visibleRows returns the rows around the focus for which an area has room, and their part of its width.
func (s *scene) visibleRows(a area, p view.Panel, pitch, noteHeight float64) ([]view.Row, area) {
	foot := max(noteHeight, s.noteRoom()) + float64(len(p.Buttons))*rowPitch
	count := max(s.leastRows(p.Rows), int((a.h-foot+0.01)/pitch))
	if count >= len(p.Rows) {
		return p.Rows, a
	}
	first := step.Clamp(focusedRow(p.Rows)-count/2, len(p.Rows)-count)
	s.scrollBar(&a, float64(count)*pitch-gap, first, count, len(p.Rows))
	return p.Rows[first : first+count], a
}

// visibleButtons returns the rows of buttons around the focus that fit a height, and their part of an area's width.
func (s *scene) visibleButtons(a area, height float64, rows [][]view.Button, pitch func([]view.Button) float64) ([][]view.Button, area) {
	focus := slices.IndexFunc(rows, func(row []view.Button) bool {
		return slices.ContainsFunc(row, func(b view.Button) bool { return b.Focus })
	})
	first, end, needed := 0, len(rows), -gap
	for _, row := range rows {
		needed += pitch(row)
	}
	for s.tight && needed > height+0.01 && end-first > fewestRows {
		if end-1 > focus {
			end--
			needed -= pitch(rows[end])
		} else {
			needed -= pitch(rows[first])
			first++
		}
	}
	if end-first < len(rows) {
		s.scrollBar(&a, needed, first, end-first, len(rows))
	}
	return rows[first:end], a
}

// visibleTiles returns the tiles around the focus for which an area has room, and the heights of the grid's rows that they fill.
func (s *scene) visibleTiles(a *area, tiles []view.Tile, rows int, detailed bool) (shown []view.Tile, heights []float64) {
	needs := make([]float64, rows)
	if s.zoom == 1 || len(tiles) == 0 {
		return tiles, shareOut(a.h, needs)
	}
	for _, t := range tiles {
		for row := t.Place.Min.Y; row < t.Place.Max.Y; row++ {
			needs[row] = max(needs[row], leastHeight(t, detailed)/float64(t.Place.Dy()))
		}
	}
	if sum(needs) <= a.h {
		return tiles, shareOut(a.h, needs)
	}
	count := int(a.h / slices.Max(needs))
	at := slices.IndexFunc(tiles, func(t view.Tile) bool { return t.Focus })
	if at < 0 || 2*count < rows || a.h < leastHeight(tiles[at], detailed) {
		s.overflows++
		return tiles, shareOut(a.h, make([]float64, rows))
	}
	focus := tiles[at].Place
	first := step.Clamp((focus.Min.Y+focus.Max.Y-count)/2, rows-count)
	for _, t := range tiles {
		t.Place.Min.Y, t.Place.Max.Y = max(0, t.Place.Min.Y-first), min(count, t.Place.Max.Y-first)
		if a.h*float64(t.Place.Dy())/float64(count) >= leastHeight(t, detailed) {
			shown = append(shown, t)
		} else if t.Focus {
			s.overflows++
		}
	}
	if len(shown) < len(tiles) {
		s.scrollBar(a, a.h-tileGap, first, count, rows)
	}
	return shown, shareOut(a.h, make([]float64, count))
}

// shareOut divides a height among rows, as equally as their needs allow.
func shareOut(height float64, needs []float64) (heights []float64) {
	rest, others := height, float64(len(needs))
	for _, need := range slices.Backward(slices.Sorted(slices.Values(needs))) {
		if others > 1 && need > rest/others {
			rest -= need
			others--
		}
	}
	for _, need := range needs {
		heights = append(heights, max(need, rest/others))
	}
	return heights
}

func sum(lengths []float64) (total float64) {
	for _, length := range lengths {
		total += length
	}
	return total
}

// leastHeight returns what a tile needs for its words and a small picture, with the gap below it.
func leastHeight(t view.Tile, detailed bool) float64 {
	if !isIllustrated(t) {
		return rowEm + gap + tileGap
	}
	words := rowEm
	if detailed || t.Lines != nil {
		words += smallEm
	}
	return words*lineSpacing + 2*padding + gap + iconSide/3 + tileGap
}

// scrollBar shows at an area's right edge which of all rows are shown, and cuts that edge off.
func (s *scene) scrollBar(a *area, height float64, first, count, all int) {
	bar := a.cutRight(scrollBarWidth)
	a.cutRight(gap)
	bar = bar.cutTop(height)
	s.Rect(s.rect(bar.inset(scrollBarWidth/3, 0)), s.colour(setup.CellLinePaint))
	bar.cutTop(height * float64(first) / float64(all))
	s.Add(border(s.rect(bar.cutTop(height*float64(count)/float64(all))), s.line(scrollBarWidth), s.colour(setup.TextPaint)))
}
