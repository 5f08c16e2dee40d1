package ui

import (
	"time"

	"tvsudoku/engine"
	"tvsudoku/osd/locale"
	"tvsudoku/osd/view"
	"tvsudoku/setup/looks/ani"
)

// longestRun ends an animation however often its file repeats it, so that the game can go idle.
const longestRun = time.Minute

// An animation plays the pictures that stand for the numbers. It never delays a key.
type animation struct {
	view.Pictures
	starts [ani.Count]time.Time // zero for a picture at rest
	due    time.Time            // the next frame, or zero if nothing moves
	late   int                  // late frames in a row
}

// PicturesChanged says that someone wrote the .ani file.
type PicturesChanged struct{}

func (PicturesChanged) apply(m *Machine) { m.host.Settings.ReadPictures() }

// PicturesPath returns the path of the .ani file, or "" if the settings name none.
func (m *Machine) PicturesPath() string { return m.host.Settings.PicturesPath() }

func (a *animation) play(d engine.Digit, now time.Time) { a.starts[d-1] = now }

func (a *animation) playAll(now time.Time) {
	for i := range a.starts {
		a.starts[i] = now
	}
}

func (a *animation) stop() { *a = animation{Pictures: view.Pictures{Set: a.Set}} }

// advancePictures plays newly loaded pictures once, and stops them all when nobody would see them move.
func (m *Machine) advancePictures() {
	h, a := m.host, &m.animation
	if set := h.Settings.Pictures(); set != a.Set {
		a.Set = set
		a.playAll(h.Now)
	}
	watched := m.surface.TV && !m.surface.Hidden && !m.rest.away && m.shade() == view.Lit && m.board.InPlay()
	shown := a.Set != nil && h.Match.Started() && locale.Pictured(h.Match.Shape(), m.Settings())
	if !watched || !shown || !m.Settings().Animations {
		a.stop()
		return
	}
	a.advance(h.Now, h.Match.Shape().Size())
}

// advance skips the frames that are past, and gives up on a box that cannot keep up.
func (a *animation) advance(now time.Time, count int) {
	switch {
	case a.due.IsZero() || now.Before(a.due):
	case now.Sub(a.due) <= frameTime:
		a.late = 0
	default:
		a.late++
	}
	if a.late == lateLimit {
		a.stop()
		return
	}
	wait := time.Duration(0)
	for i, start := range a.starts[:count] {
		a.Frames[i] = 0
		if start.IsZero() || now.Sub(start) >= longestRun {
			continue
		}
		frame, left := a.Set[i].At(now.Sub(start))
		a.Frames[i] = frame
		left = min(left, longestRun-now.Sub(start))
		if left > 0 && (wait == 0 || left < wait) {
			wait = left
		}
	}
	a.due = time.Time{}
	if wait > 0 {
		a.due = now.Add(max(wait, frameTime))
	}
}
