package remote

import (
	"context"
	"errors"
	"os"
	"strings"
	"syscall"
	"time"

	"tvsudoku/remote/internal/evdev"
)

const (
	// releaseLimit bounds the wait for all buttons to come up. A grab that starts
	// or ends with one down hides its release from the console, or leaks it there.
	releaseLimit = 2 * time.Second
	repeatDelay  = 400 * time.Millisecond
	repeatEvery  = 125 * time.Millisecond
)

// A node is an open event device. One goroutine runs it.
type node struct {
	translator
	device  *evdev.Device
	options Options

	keys     evdev.Keys // what it could send when we last asked
	playable bool       // else we only listen, in case someone wants to teach it

	sentScancode, sentKey bool // a receiver that sends only scancodes lacks a keymap

	grabbed  bool
	grabErr  error
	grabBy   time.Time // when to stop waiting for the buttons to come up
	repeatAt time.Time // for a device that does not repeat by itself
}

// openNode returns nil for a device that is no remote and cannot become one.
func openNode(path string, options Options) (input, error) {
	device, err := evdev.Open(path)
	if err != nil {
		return nil, err
	}
	n := &node{device: device, options: options}
	n.cec = device.IsCEC()
	n.keyUps = options.CECKeyUps
	has := n.classify(device.Keys())
	if !n.playable && !device.IsReceiver() && !has.teachable() {
		return nil, device.Close()
	}
	n.resync(device.Held())
	n.grab() // now, so that the first survey knows how it went
	return n, nil
}

func (n *node) classify(keys evdev.Keys) buttons {
	has := buttonsIn(keys)
	n.keys = keys
	n.keymap = has.keymap(n.options.Bindings)
	n.keyboard = has.keyboard()
	if n.cec {
		n.keymap.adaptToCEC(n.options.Bindings)
	}
	n.playable = len(n.options.Devices) > 0 || has.playable(n.options.Bindings)
	if !n.playable {
		n.keymap = n.options.Bindings
	}
	if has.anyOf(gamepadKeys) {
		n.axes = axesOf(n.device)
	}
	n.sentScancode = false
	n.grabBy = time.Now().Add(releaseLimit)
	return has
}

func (n *node) status() Device {
	d := Device{Path: n.device.Path(), Name: n.device.Name(), Err: n.grabErr}
	switch {
	case n.sentScancode && !n.sentKey:
		d.Err = ErrNoKeymap
	case !n.playable:
		d.Err = ErrNoKnownKeys
	}
	return d
}

// route names the device by its port and serial number, which its other nodes share, and which outlast a restart.
// Gamepads without a serial number may share a port, as those of one wireless receiver do.
func (n *node) route() route {
	r := route{path: n.device.Path(), sender: Sender(n.device.Path())}
	switch has := buttonsIn(n.keys); {
	case has.anyOf(gamepadKeys):
		r.kind = gamepadRoute
	case has.keyboard():
		r.kind = keyboardRoute
	}
	port, serial := n.device.Identity()
	if serial != "" || port != "" && r.kind != gamepadRoute {
		r.sender = Sender("device " + strings.TrimSpace(port+" "+serial))
	}
	return r
}

func (n *node) run(ctx context.Context, source source) {
	defer n.device.Close()
	defer context.AfterFunc(ctx, func() { n.device.SetDeadline(time.Now()) })()
	for told := n.status(); ; {
		n.grab()
		if n.status() != told {
			told = n.status()
			source.describe(told)
		}
		n.device.SetDeadline(n.deadline())
		if ctx.Err() != nil {
			n.awaitRelease()
			return
		}
		if err := n.read(source.emit); err != nil {
			return
		}
	}
}

func (n *node) wantsGrab() bool { return !n.grabbed && n.playable && !n.options.Share }

func (n *node) grab() {
	if !n.wantsGrab() || len(n.held) > 0 && time.Now().Before(n.grabBy) {
		return
	}
	n.grabErr = n.device.Grab()
	n.grabbed = n.grabErr == nil
	if errors.Is(n.grabErr, syscall.EBUSY) {
		n.grabErr = ErrGrabbed
	}
}

func (n *node) deadline() time.Time {
	switch {
	case !n.device.Repeats() && n.repeat(n.last) != nil:
		return n.repeatAt
	case n.wantsGrab() && time.Now().Before(n.grabBy):
		return n.grabBy
	}
	return time.Time{}
}

// read waits for one batch of kernel events, or for the deadline.
func (n *node) read(emit func(Event)) error {
	events, dropped, err := n.device.Read()
	if errors.Is(err, os.ErrDeadlineExceeded) {
		if !n.device.Repeats() && !time.Now().Before(n.repeatAt) {
			n.repeatAt = time.Now().Add(repeatEvery)
			emit(n.repeat(n.last))
		}
		return nil
	}
	if err != nil {
		return err
	}
	// A keymap can be loaded into a receiver at any time, and nothing announces it.
	if n.device.IsReceiver() {
		if keys := n.device.Keys(); keys != n.keys {
			n.classify(keys)
		}
	}
	n.grabErr = nil // or nothing would have come
	for _, e := range events {
		n.sentScancode = n.sentScancode || e.Type == evdev.TypeMisc && n.device.IsReceiver()
		n.sentKey = n.sentKey || e.Type == evdev.TypeKey
		if event := n.translate(e); event != nil {
			n.repeatAt = time.Now().Add(repeatDelay)
			emit(event)
		}
	}
	if dropped {
		n.resync(n.device.Held())
	}
	return nil
}

// awaitRelease keeps the grab until the buttons are up.
func (n *node) awaitRelease() {
	limit := time.Now().Add(releaseLimit)
	for n.grabbed && len(n.held) > 0 && time.Now().Before(limit) {
		n.device.SetDeadline(limit)
		if err := n.read(func(Event) {}); err != nil {
			return
		}
	}
}
