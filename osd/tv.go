package osd

import (
	"image"
	"os"

	"tvsudoku/osd/internal/console"
	"tvsudoku/osd/internal/fbdev"
	"tvsudoku/osd/internal/paint"
	"tvsudoku/osd/internal/ui"
	"tvsudoku/osd/internal/view"
	"tvsudoku/setup"
)

// A tv shows the game on a framebuffer, over a borrowed console.
type tv struct {
	loop     *loop
	path     string
	console  *console.Console // nil where there is none to be had
	snapshot *fbdev.Snapshot

	away    bool // another console is in front
	closed  bool
	device  *fbdev.Device // nil while away, or while the framebuffer is gone
	painter *paint.Painter
	stale   bool // the device does not hold the painter's picture
	alpha   fbdev.Alpha
}

func openTV(l *loop, path string) (display, error) {
	device, err := fbdev.Open(path, nil)
	if err != nil {
		return nil, err
	}
	if device.Guessed() {
		l.log.warn(path + " does not tell its pixel format; taking it for ARGB8888")
	}
	t := &tv{loop: l, path: path, snapshot: device.Capture()}
	device.Close()

	if err := t.borrowConsole(); err != nil {
		l.log.warn("playing without a console, whose cursor may blink through: " + err.Error())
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
	t.console = c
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
	t.away = t.console != nil && !t.console.InFront()
	if t.closed || t.device != nil && t.device.Current() {
		return
	}
	t.detach()
	surface := ui.Surface{Hidden: true}
	if !t.away {
		if err := t.openDevice(); err != nil {
			t.loop.log.warn(err.Error())
		} else {
			surface = ui.Surface{Alpha: t.device.HasAlpha(), Backdrops: []setup.Backdrop{setup.BackdropScreen}}
			if t.device.CarriesAlpha() {
				surface.Backdrops = append(surface.Backdrops, setup.BackdropVideo)
			}
		}
	}
	t.loop.update(surface)
}

func (t *tv) openDevice() error {
	device, err := fbdev.Open(t.path, paint.Colours())
	if err != nil {
		return err
	}
	if err := device.Claim(t.snapshot); err != nil {
		t.loop.log.warn(t.path + " does not take our colours: " + err.Error())
	}
	if t.painter == nil || t.painter.Picture().Rect.Size() != device.Size() {
		t.painter = paint.New(device.Size())
	}
	t.device, t.stale = device, true
	return nil
}

func (t *tv) detach() {
	if t.device != nil {
		t.device.Close()
		t.device = nil
	}
}

func (t *tv) show(v view.View) {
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
	if t.device.Write(t.painter.Picture(), changed, alpha) != nil {
		t.detach()
		t.loop.update(ui.Surface{Hidden: true})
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

func (t *tv) wantsRemotes() bool { return !t.away }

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
