// Package console borrows a Linux virtual console for graphics, and gives it back.
package console

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"time"

	"tvsudoku/internal/ioctl"

	"golang.org/x/sys/unix"
)

// The kernel's console interface, which x/sys lacks.
const (
	setDrawMode    = 0x4B3A // KDSETMODE
	getDrawMode    = 0x4B3B
	setSwitchMode  = 0x5602 // VT_SETMODE
	getState       = 0x5603
	releaseDisplay = 0x5605
	activate       = 0x5606

	textMode, graphicsMode   = 0, 1
	autoSwitch, askingSwitch = 0, 1
	released, acquired       = 1, 2

	releaseSignal, acquireSignal = unix.SIGUSR1, unix.SIGUSR2
)

// switchMode is vt_mode.
type switchMode struct {
	mode, _          uint8
	release, acquire int16
	_                int16
}

// A Console is an open virtual console.
type Console struct {
	file     *os.File
	number   int
	previous int // the one that was shown before we took the screen
	signals  chan os.Signal
}

// Controlling reports whether the program was started on a virtual console.
func Controlling() bool {
	c, err := open("/dev/tty")
	if err == nil {
		c.file.Close()
	}
	return err == nil
}

// Open finds the console that the program was started on, or else the one that
// the screen shows. It changes nothing.
func Open() (*Console, error) {
	if c, err := open("/dev/tty"); err == nil {
		return c, nil
	}
	shown, err := open("/dev/tty0")
	if err != nil {
		return nil, err
	}
	defer shown.file.Close()
	return open(shown.Shown())
}

func open(path string) (*Console, error) {
	file, err := os.OpenFile(path, os.O_RDWR|unix.O_NOCTTY, 0)
	if err != nil {
		return nil, err
	}
	c := &Console{file: file}
	device, err := unix.IoctlGetUint32(c.fd(), unix.TIOCGDEV)
	if _, modeErr := unix.IoctlGetUint32(c.fd(), getDrawMode); err != nil || modeErr != nil {
		file.Close()
		return nil, fmt.Errorf("%s is no virtual console", path)
	}
	c.number = int(unix.Minor(uint64(device)))
	return c, nil
}

func (c *Console) fd() int { return int(c.file.Fd()) }

// Borrow stops the console's text and brings it to the front. From now on each
// switch away or back comes as a signal, for Leaving to tell apart.
func (c *Console) Borrow() (<-chan os.Signal, error) {
	c.signals = make(chan os.Signal, 4)
	signal.Notify(c.signals, releaseSignal, acquireSignal)
	// In graphics mode the kernel refuses every switch that it may not ask us about.
	err := c.setSwitchMode(switchMode{mode: askingSwitch, release: int16(releaseSignal), acquire: int16(acquireSignal)})
	if err == nil {
		err = unix.IoctlSetInt(c.fd(), setDrawMode, graphicsMode)
	}
	if err == nil && !c.InFront() {
		c.previous = c.shown()
		err = c.SwitchTo(c.number)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", c, err)
	}
	return c.signals, nil
}

// AwaitFront reports whether the console comes to the front in time, after Borrow.
// The kernel ignores the request while the one in front is stuck in graphics mode.
func (c *Console) AwaitFront(timeout time.Duration) bool {
	limit := time.After(timeout)
	for !c.InFront() {
		select {
		case <-c.signals:
			c.Resume()
		case <-limit:
			return false
		}
	}
	return true
}

// ComeForward asks for the screen again.
func (c *Console) ComeForward() { _ = c.SwitchTo(c.number) }

// Shown returns the path of the console on the screen.
func (c *Console) Shown() string { return pathOf(c.shown()) }

func pathOf(number int) string { return fmt.Sprintf("/dev/tty%d", number) }

// ReturnTo names the console that Restore switches to, if Borrow found ours in
// front already or was never called.
func (c *Console) ReturnTo(number int) { c.previous = cmp.Or(c.previous, number) }

// String returns the console's path.
func (c *Console) String() string { return pathOf(c.number) }

// Close lets go of a console that was not borrowed.
func (c *Console) Close() { c.file.Close() }

// Leaving reports whether a signal asks to switch away, which waits for LetGo.
// Any other tells that the console is back in front, and calls for Resume.
func Leaving(s os.Signal) bool { return s == releaseSignal }

// LetGo lets the switch away happen. It fails if none was asked for.
func (c *Console) LetGo() error { return unix.IoctlSetInt(c.fd(), releaseDisplay, released) }

// Resume acknowledges the switch back.
func (c *Console) Resume() { _ = unix.IoctlSetInt(c.fd(), releaseDisplay, acquired) }

// InFront reports whether the screen shows this console.
func (c *Console) InFront() bool { return c.shown() == c.number }

// SwitchTo asks for another console.
func (c *Console) SwitchTo(number int) error { return unix.IoctlSetInt(c.fd(), activate, number) }

// Restore gives the console back in text mode, whatever mode it was found in,
// without the keys that reached it meanwhile.
func (c *Console) Restore() error {
	defer c.Close()
	err := c.restore()
	if errors.Is(err, unix.EIO) {
		// A hang-up, as at logout, has made our descriptor useless.
		if again, openErr := open(c.String()); openErr == nil {
			c.file.Close()
			c.file = again.file
			err = c.restore()
		}
	}
	signal.Stop(c.signals)
	return err
}

func (c *Console) restore() error {
	// A job in the background would be stopped for touching its terminal.
	signal.Ignore(unix.SIGTTOU)
	err := cmp.Or(unix.IoctlSetInt(c.fd(), setDrawMode, textMode), c.setSwitchMode(switchMode{mode: autoSwitch}))
	_ = unix.IoctlSetInt(c.fd(), unix.TCFLSH, unix.TCIFLUSH)
	if c.previous != 0 && c.InFront() {
		_ = c.SwitchTo(c.previous)
	}
	return err
}

// shown returns the number of the console on the screen.
func (c *Console) shown() int {
	var state struct{ active, _, _ uint16 }
	_ = ioctl.Call(c.file, getState, &state)
	return int(state.active)
}

func (c *Console) setSwitchMode(mode switchMode) error {
	return ioctl.Call(c.file, setSwitchMode, &mode)
}
