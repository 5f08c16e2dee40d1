package osd

import (
	"errors"
	"image"
	"io/fs"
	"os"
	"time"

	"tvsudoku/osd/internal/console"
	"tvsudoku/osd/internal/fbdev"
	"tvsudoku/osd/internal/locale"
	"tvsudoku/osd/internal/paint"
	"tvsudoku/osd/internal/ui"
	"tvsudoku/osd/internal/view"
	"tvsudoku/setup"
)

const (
	// loginConsole is where a service leaves the screen, if it knows no better.
	loginConsole = 1
	// busyRetry applies while another program has the screen, or its driver
	// fails, since nothing announces the end of that.
	busyRetry = 3 * time.Second
)

// A tv shows the game on a framebuffer, over a borrowed console.
type tv struct {
	loop     *loop
	path     string
	console  *console.Console // nil where there is none to be had
	snapshot *fbdev.Snapshot
	palette  setup.Palette
	trouble  string // the last one that was told

	yielding bool // another console or program is in front, and gets the keys
	retrying bool
	closed   bool

	device  *fbdev.Device // nil while yielding, or while the framebuffer is gone
	painter *paint.Painter
	stale   bool // the device does not hold the painter's picture
	alpha   fbdev.Alpha
}

func openTV(l *loop, path string) (display, error) {
	t := &tv{loop: l, path: path, palette: setup.Defaults().Palette()}
	// Refuse before touching the console, which may be the other program's.
	if err := t.openDevice(); err != nil && (!l.Service || err == fbdev.ErrInUse) {
		return nil, screenTrouble(path, err)
	}
	t.detach()
	if err := t.borrowConsole(); err != nil {
		l.log.warn(locale.NoConsole.Say(err))
	}
	t.attach()
	l.watch(path, t.attach)
	return t, nil
}

func (t *tv) borrowConsole() error {
	c, err := console.Open()
	if err != nil {
		return err
	}
	switches, err := c.Borrow()
	if err != nil {
		_ = c.Restore() // it is refused what Borrow was
		return err
	}
	if t.console = c; t.loop.Service {
		c.ReturnTo(loginConsole)
	}
	t.loop.spawn(func() {
		for {
			select {
			case s := <-switches:
				t.loop.post(t.loop.ctx, func() { t.followSwitch(s) })
			case <-t.loop.ctx.Done():
				return
			}
		}
	})
	return nil
}

func (t *tv) switchConsole(number int) {
	if t.console != nil {
		_ = t.console.SwitchTo(number) // there may be no such console
	}
}

func (t *tv) followSwitch(s os.Signal) {
	if t.closed {
		return
	}
	if console.Leaving(s) {
		t.loop.remotes.stop()
		t.detach()
		_ = t.console.LetGo() // for a stray signal it fails, and we stay in front
	} else {
		t.console.Resume()
	}
	t.attach()
}

// attach opens the framebuffer in its present mode, if it is there and ours to use.
func (t *tv) attach() {
	if t.closed || t.device != nil && t.device.Current() {
		return
	}
	t.detach()
	if t.yielding = t.console != nil && !t.console.InFront(); t.yielding {
		t.loop.update(ui.Surface{Hidden: true})
		return
	}
	if err := t.openDevice(); err != nil {
		t.wait(err)
		return
	}
	if err := t.device.Claim(t.snapshot); err != nil {
		t.loop.log.warn(t.path + " does not take our colours: " + err.Error())
	}
	if t.painter == nil || t.painter.Picture().Rect.Size() != t.device.Size() {
		t.painter = paint.New(t.device.Size())
	}
	t.stale, t.trouble = true, ""
	surface := ui.Surface{TV: true, Alpha: t.device.HasAlpha(), Backdrops: []setup.Backdrop{setup.BackdropScreen}}
	if t.device.CarriesAlpha() {
		surface.Backdrops = append(surface.Backdrops, setup.BackdropVideo)
	}
	t.loop.update(surface)
}

func (t *tv) openDevice() error {
	device, err := fbdev.Open(t.path, paint.Colours(t.palette))
	if err != nil {
		return err
	}
	if err := device.Reserve(); err != nil {
		device.Close()
		return err
	}
	if t.device = device; t.snapshot == nil {
		if t.snapshot = device.Capture(); device.Guessed() {
			t.loop.log.warn(t.path + " does not tell its pixel format; taking it for ARGB8888")
		}
	}
	return nil
}

// wait goes on without a screen. The watch on its path brings a missing one back.
func (t *tv) wait(cause error) {
	if text := screenTrouble(t.path, cause).Error(); text != t.trouble {
		t.trouble = text
		t.loop.log.warn(text + " Waiting for it.")
	}
	t.loop.update(ui.Surface{Hidden: true})
	t.yielding = cause == fbdev.ErrCovered || cause == fbdev.ErrInUse
	if watched := isMissing(cause) || errors.Is(cause, fs.ErrPermission); !watched && !t.retrying {
		t.retrying = true
		t.loop.spawn(func() {
			time.Sleep(busyRetry)
			t.loop.post(t.loop.ctx, func() { t.retrying = false; t.attach() })
		})
	}
}

func (t *tv) detach() {
	if t.device != nil {
		t.device.Close()
		t.device = nil
	}
}

func (t *tv) show(v view.View) {
	if t.device != nil && v.Style.Palette != t.palette { // a colour table is loaded when the device is opened
		t.palette = v.Style.Palette
		t.detach()
		t.attach()
	}
	if t.device != nil && !t.device.Current() {
		t.attach()
	}
	if t.device == nil {
		return
	}
	changed, alpha := t.painter.Paint(v), alphaOf(v.Style)
	if t.stale || alpha != t.alpha {
		changed = []image.Rectangle{t.painter.Picture().Rect}
	}
	t.alpha, t.stale = alpha, false
	if err := t.device.Write(t.painter.Picture(), changed, alpha); err != nil {
		t.detach()
		t.wait(err)
	}
}

func alphaOf(s view.Style) fbdev.Alpha {
	switch {
	case s.Backdrop == setup.BackdropScreen:
		return fbdev.OverSnapshot
	case s.Backdrop == setup.BackdropVideo && s.Premultiplied:
		return fbdev.Premultiplied
	}
	return fbdev.Straight
}

func (t *tv) wantsRemotes() bool { return !t.yielding }

func (t *tv) close() error {
	t.closed = true
	if t.device != nil {
		t.device.PutBack()
	}
	t.detach()
	if t.console == nil {
		return nil
	}
	return t.console.Restore()
}
