package ui

import (
	"time"

	"tvsudoku/engine"
	"tvsudoku/internal/ani"
	"tvsudoku/internal/osd/locale"
	"tvsudoku/internal/osd/view"
)

// longestRun ends the repetitions, however many a file asks for, so that the game gets to sleep.
const longestRun = time.Minute

// An animation plays the pictures that stand for the numbers. It is only drawn, so it holds up no key.
type animation struct {
	view.Pictures
	starts [ani.Count]time.Time // zero for a picture at rest
	due    time.Time            // the next frame, or zero if nothing moves
	late   int                  // frames in a row
}

// PicturesChanged says that someone wrote the .ani file.
type PicturesChanged struct{}

func (PicturesChanged) apply(m *Machine) { m.host.Settings.ReadPictures() }

// PicturesPath returns where that file is, or "" if the settings name none.
func (m *Machine) PicturesPath() string { return m.host.Settings.PicturesPath() }

func (r *animation) play(d engine.Digit, now time.Time) { r.starts[d-1] = now }

func (r *animation) playAll(now time.Time) {
	for i := range r.starts {
		r.starts[i] = now
	}
}

func (r *animation) stop() { *r = animation{Pictures: view.Pictures{Set: r.Set}} }

// advancePictures greets new pictures, and stops them all where nobody would see them move.
func (m *Machine) advancePictures() {
	h, r := m.host, &m.animation
	if set := h.Settings.Pictures(); set != r.Set {
		r.Set = set
		r.playAll(h.Now)
	}
	watched := m.surface.TV && !m.surface.Hidden && !m.rest.away && m.shade() == view.Lit && m.board.InPlay()
	shown := r.Set != nil && h.Match.Started() && locale.Pictured(h.Match.Shape(), m.Settings())
	if !watched || !shown || !m.Settings().Animations {
		r.stop()
		return
	}
	r.advance(h.Now, h.Match.Shape().Size())
}

// advance skips the frames that are past, and gives up on a box that cannot keep up.
func (r *animation) advance(now time.Time, count int) {
	switch {
	case r.due.IsZero() || now.Before(r.due):
	case now.Sub(r.due) <= frameTime:
		r.late = 0
	default:
		r.late++
	}
	if r.late == lateLimit {
		r.stop()
		return
	}
	wait := time.Duration(0)
	for i, start := range r.starts[:count] {
		r.Frames[i] = 0
		if start.IsZero() || now.Sub(start) >= longestRun {
			continue
		}
		frame, left := r.Set[i].At(now.Sub(start))
		r.Frames[i] = frame
		left = min(left, longestRun-now.Sub(start))
		if left > 0 && (wait == 0 || left < wait) {
			wait = left
		}
	}
	r.due = time.Time{}
	if wait > 0 {
		r.due = now.Add(max(wait, frameTime))
	}
}
