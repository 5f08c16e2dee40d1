package osd

import (
	"errors"
	"image"
	"io/fs"
	"time"

	"tvsudoku/osd/display/console"
	"tvsudoku/osd/display/screen"
	"tvsudoku/osd/files/watch"
	"tvsudoku/osd/render/paint"
	"tvsudoku/osd/ui"
	"tvsudoku/osd/view"
	"tvsudoku/setup"
)

// anyScreen, in place of a path, takes whichever there is at the time.
const anyScreen = ""

// busyRetry applies while another program has the screen, or its driver fails,
// since nothing announces the end of that.
const busyRetry = 3 * time.Second

// A tv shows the game on a screen, over a borrowed console.
type tv struct {
	loop     *loop
	path     string
	console  *console.Console // nil where there is none to be had
	snapshot *screen.Snapshot
	palette  setup.Palette
	trouble  string // the last one that was told

	yielding bool // another console or program is in front, and gets the keys
	blocked  bool // our console has never come to the front
	retrying bool
	closed   bool

	screen  screen.Screen // nil while yielding, or while it is gone
	painter *paint.Painter
	stale   bool // the screen does not hold the painter's picture
	alpha   screen.Alpha
}

func openTV(l *loop, path string) (display, error) {
	t := &tv{loop: l, path: path, palette: setup.Defaults().Palette()}
	// Refuse before touching the console, which may be the other program's.
	err := t.openScreen(path)
	if errors.Is(err, screen.ErrInUse) || err != nil && !l.Service {
		return nil, screenTrouble(err)
	}
	t.detach()
	if err := t.takeConsole(); err != nil {
		return nil, err
	}
	t.attach()
	devices := watch.Devices(screen.Framebuffers, screen.Cards)
	if path != anyScreen {
		devices = watch.Devices(path)
	}
	l.watch("the screens", devices, t.replugged)
	l.watch("the cables", watch.Cables, t.replugged)
	return t, nil
}

func (t *tv) replugged() {
	if t.screen != nil {
		t.screen.Replugged()
	}
	t.attach()
}

// attach opens the screen in its present mode, if it is there and ours to use.
func (t *tv) attach() {
	if t.closed || t.screen != nil && t.screen.Current() {
		return
	}
	t.detach()
	t.yielding = t.console != nil && !t.console.InFront()
	t.blocked = t.blocked && t.yielding
	if t.blocked {
		t.console.ComeForward()
		t.retryLater()
	}
	if t.yielding {
		t.loop.update(ui.Surface{Hidden: true})
		return
	}
	if err := t.takeScreen(); err != nil {
		t.wait(err)
		return
	}
	if t.painter == nil || t.painter.Picture().Rect.Size() != t.screen.Size() {
		t.painter = paint.New(t.screen.Size())
	}
	t.stale = true
	t.trouble = ""
	t.loop.update(t.surface())
}

func (t *tv) surface() ui.Surface {
	format := t.screen.Format()
	surface := ui.Surface{TV: true, Alpha: format.HasAlpha}
	if t.snapshot != nil {
		surface.Backdrops = append(surface.Backdrops, setup.BackdropScreen)
	}
	if format.CarriesAlpha {
		surface.Backdrops = append(surface.Backdrops, setup.BackdropVideo)
	}
	return surface
}

// takeScreen opens and claims it. A card of our own choosing that cannot show a
// picture, as for want of memory, makes way for its framebuffer.
func (t *tv) takeScreen() error {
	if err := t.openScreen(t.path); err != nil {
		return err
	}
	framebuffers := screen.FramebuffersOf(t.screen.Path())
	err := t.claimScreen()
	if err == nil || t.path != anyScreen || len(framebuffers) == 0 {
		return err
	}
	if err := t.openScreen(framebuffers[0]); err != nil {
		return err
	}
	return t.claimScreen()
}

// claimScreen closes it if that fails.
func (t *tv) claimScreen() error {
	err := t.screen.Claim(t.snapshot)
	if errors.Is(err, screen.ErrColours) {
		t.loop.log.warn(t.screen.Path() + ": " + err.Error())
	} else if err != nil {
		return t.drop(err)
	}
	return nil
}

func (t *tv) openScreen(path string) (err error) {
	colours := paint.Colours(t.palette)
	if path == anyScreen {
		t.screen, err = screen.Find(colours)
	} else {
		t.screen, err = screen.Open(path, colours)
	}
	if err != nil || t.snapshot != nil {
		return err
	}
	t.snapshot = t.screen.Capture()
	if t.screen.Format().Guessed {
		t.loop.log.warn(t.screen.Path() + " does not tell its pixel format; taking it for ARGB8888")
	}
	return nil
}

// drop closes a screen that has failed, and returns the failure with its path.
func (t *tv) drop(cause error) error {
	failure := &fs.PathError{Op: "draw", Path: t.screen.Path(), Err: cause}
	t.detach()
	return failure
}

// wait goes on without a screen. The watches bring a missing one back.
func (t *tv) wait(cause error) {
	if text := screenTrouble(cause).Error(); text != t.trouble {
		t.trouble = text
		t.loop.log.warn(text + " Waiting for it.")
	}
	t.loop.update(ui.Surface{Hidden: true})
	t.yielding = errors.Is(cause, screen.ErrCovered) || errors.Is(cause, screen.ErrInUse)
	watched := isMissing(cause) || errors.Is(cause, fs.ErrPermission) || errors.Is(cause, screen.ErrUnplugged)
	if !watched {
		t.retryLater()
	}
}

func (t *tv) retryLater() {
	if t.retrying {
		return
	}
	t.retrying = true
	t.loop.spawn(func() {
		time.Sleep(busyRetry)
		t.loop.post(t.loop.ctx, func() {
			t.retrying = false
			t.attach()
		})
	})
}

func (t *tv) detach() {
	if t.screen != nil {
		t.screen.Close()
		t.screen = nil
	}
}

func (t *tv) show(v view.View) {
	recoloured := v.Style.Palette != t.palette
	t.palette = v.Style.Palette
	if t.screen != nil && recoloured && t.screen.Format().Indexed { // its table is loaded when it is opened
		t.detach()
		t.attach()
	}
	if t.screen != nil && !t.screen.Current() {
		t.attach()
	}
	if t.screen == nil {
		return
	}
	changed := t.painter.Paint(v)
	alpha := alphaOf(v.Style)
	if t.stale || alpha != t.alpha {
		changed = []image.Rectangle{t.painter.Picture().Rect}
	}
	t.alpha = alpha
	t.stale = false
	if err := t.screen.Write(t.painter.Picture(), changed, alpha); err != nil {
		failure := t.drop(err)
		t.wait(failure)
	}
}

func alphaOf(s view.Style) screen.Alpha {
	switch {
	case s.Backdrop == setup.BackdropScreen:
		return screen.OverSnapshot
	case s.Backdrop == setup.BackdropVideo && s.Premultiplied:
		return screen.Premultiplied
	}
	return screen.Straight
}

func (t *tv) wantsRemotes() bool { return !t.yielding }

func (t *tv) close() error {
	t.closed = true
	if t.screen != nil {
		t.screen.PutBack()
	}
	t.detach()
	if t.console == nil {
		return nil
	}
	return t.console.Restore()
}
