// Package fbdev writes pictures to a Linux framebuffer, in whatever mode it is.
package fbdev

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"os"
	"runtime"
	"runtime/debug"
	"strings"
	"unsafe"

	"golang.org/x/sys/unix"
)

// Why a framebuffer cannot be had, for now.
var (
	ErrGone    = errors.New("the framebuffer is gone")
	ErrCovered = errors.New("another program owns the screen")
	ErrInUse   = errors.New("another instance uses the framebuffer")
)

// A Device is an open framebuffer.
type Device struct {
	frame
	file    *os.File
	claimed bool
}

// Open maps a framebuffer, and changes nothing on it yet. The colours are those
// that a palette should have exactly.
func Open(path string, colours []color.NRGBA) (*Device, error) {
	file, err := os.OpenFile(path, os.O_RDWR|unix.O_NONBLOCK|unix.O_NOCTTY, 0)
	if err != nil {
		return nil, err
	}
	d := &Device{file: file}
	if err := d.mapMemory(colours); err != nil {
		file.Close()
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return d, nil
}

func (d *Device) mapMemory(colours []color.NRGBA) error {
	l, err := d.readLayout()
	if err != nil {
		return err
	}
	memory, err := unix.Mmap(int(d.file.Fd()), 0, l.mapped, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_SHARED)
	if err != nil {
		return fmt.Errorf("cannot map its memory: %w", err)
	}
	d.frame = newFrame(l, memory, colours)
	if l.visual != trueColour {
		_ = d.colourMap(getColourMap, d.found) // at worst, the console sets its own again
	}
	return nil
}

func (d *Device) readLayout() (layout, error) {
	var v variableInfo
	var f fixedInfo
	err := d.ioctl(getVariableInfo, unsafe.Pointer(&v))
	if err == nil {
		err = d.ioctl(getFixedInfo, unsafe.Pointer(&f))
	}
	if errors.Is(err, unix.ENODEV) {
		return layout{}, ErrGone
	} else if err != nil {
		return layout{}, fmt.Errorf("not a framebuffer: %w", err)
	}
	return layoutOf(v, f, os.Getpagesize())
}

// Size returns the visible size in pixels.
func (d *Device) Size() image.Point { return d.size }

// HasAlpha reports whether the driver says that its pixels have alpha bits.
func (d *Device) HasAlpha() bool { return d.alpha.length > 0 && !d.guessed }

// CarriesAlpha reports whether a pixel has room for alpha, said or not.
func (d *Device) CarriesAlpha() bool { return d.alpha.length > 0 || d.spareByte().length > 0 }

// Guessed reports whether the driver left the pixel format to our guess.
func (d *Device) Guessed() bool { return d.guessed }

// Current reports whether the device is still there, in the mode that Open found.
func (d *Device) Current() bool {
	l, err := d.readLayout()
	return err == nil && l == d.layout
}

// Reserve keeps other instances off the device until Close. It also fails while
// a program such as X or Kodi owns the screen, where our picture would stay invisible.
func (d *Device) Reserve() error {
	var screen uint32
	if errors.Is(d.ioctl(waitForVsync, unsafe.Pointer(&screen)), unix.EBUSY) {
		return ErrCovered
	}
	if unix.Flock(int(d.file.Fd()), unix.LOCK_EX|unix.LOCK_NB) == unix.EWOULDBLOCK {
		return ErrInUse
	}
	return nil
}

// String describes the mode.
func (d *Device) String() string {
	kind := map[uint32]string{pseudoColour: ", palette", directColour: ", direct colour"}[d.visual]
	if d.HasAlpha() {
		kind += ", alpha"
	}
	return fmt.Sprintf("%dx%d, %d bits a pixel%s", d.size.X, d.size.Y, 8*d.step, kind)
}

// Capture returns what the screen shows now, or nil if the device is gone.
func (d *Device) Capture() (s *Snapshot) {
	_ = touch(func() { s = d.capture() })
	return s
}

// Claim wakes the screen and loads our colours. The snapshot, which may be nil,
// is what OverSnapshot blends with.
func (d *Device) Claim(s *Snapshot) error {
	d.snapshot, d.claimed = s, true
	_ = unix.IoctlSetInt(int(d.file.Fd()), setBlanking, 0) // not every driver can
	switch d.visual {
	case pseudoColour:
		return d.colourMap(putColourMap, d.packer.palette.table())
	case directColour:
		return d.colourMap(putColourMap, d.ramp())
	}
	return nil
}

// Write copies rectangles of a picture of the device's size.
func (d *Device) Write(picture *image.NRGBA, rects []image.Rectangle, alpha Alpha) error {
	if len(rects) == 0 {
		return nil
	}
	defer d.file.Sync() // starts deferred IO at once; other drivers refuse it
	return touch(func() {
		for _, r := range rects {
			d.write(picture, r, alpha)
		}
	})
}

// PutBack shows the snapshot again, for a box without a console to redraw the screen.
func (d *Device) PutBack() {
	if s := d.snapshot; s != nil && s.layout == d.layout {
		_ = touch(func() {
			for y, row := range s.rows {
				copy(d.row(d.memory, image.Rectangle{Max: d.size}, y), row)
			}
		})
	}
}

// Close puts back the colours that Claim replaced.
func (d *Device) Close() {
	if d.claimed && d.visual != trueColour {
		_ = d.colourMap(putColourMap, d.found)
	}
	_ = unix.Munmap(d.memory)
	d.file.Close()
}

// touch runs code that reaches into the mapping, which faults once the device is removed.
func touch(access func()) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		cause := recover()
		// Going by the fault's address would be finer, but under emulation ARM has none.
		if fault, ok := cause.(runtime.Error); ok && strings.Contains(fault.Error(), "invalid memory address") {
			err = ErrGone
		} else if cause != nil {
			panic(cause)
		}
	}()
	access()
	return nil
}

func (d *Device) colourMap(request uintptr, t *colourTable) error {
	return d.ioctl(request, unsafe.Pointer(&colourMap{length: d.tableLength(), red: &t[0][0], green: &t[1][0], blue: &t[2][0]}))
}

func (d *Device) ioctl(request uintptr, argument unsafe.Pointer) error {
	if _, _, errno := unix.Syscall(unix.SYS_IOCTL, d.file.Fd(), request, uintptr(argument)); errno != 0 {
		return errno
	}
	return nil
}
