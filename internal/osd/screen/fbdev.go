package screen

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"os"

	"golang.org/x/sys/unix"

	"tvsudoku/internal/ioctl"
)

// A framebuffer is an open /dev/fbN.
type framebuffer struct {
	frame
	file    *os.File
	claimed bool
}

func openFramebuffer(file *os.File, colours []color.NRGBA) (Screen, error) {
	f := &framebuffer{file: file}
	l, err := f.readLayout()
	if err != nil {
		return nil, err
	}
	// While X or Kodi owns the screen, our writes would succeed and stay invisible.
	if errors.Is(ioctl.Call(file, waitForVsync, new(uint32)), unix.EBUSY) {
		return nil, ErrCovered
	}
	memory, err := unix.Mmap(int(file.Fd()), 0, l.mapped, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_SHARED)
	if err != nil {
		return nil, fmt.Errorf("cannot map its memory: %w", err)
	}
	f.frame = newFrame(l, memory, colours)
	if l.visual != trueColour {
		_ = f.colourMap(getColourMap, f.found) // at worst, the console sets its own again
	}
	return f, nil
}

func (f *framebuffer) readLayout() (layout, error) {
	var variable variableInfo
	var fixed fixedInfo
	err := ioctl.Call(f.file, getVariableInfo, &variable)
	if err == nil {
		err = ioctl.Call(f.file, getFixedInfo, &fixed)
	}
	switch {
	case errors.Is(err, unix.ENODEV):
		return layout{}, ErrGone
	case err != nil:
		return layout{}, fmt.Errorf("not a framebuffer or a DRM card: %w", err)
	}
	return layoutOf(variable, fixed, os.Getpagesize())
}

func (f *framebuffer) Path() string      { return f.file.Name() }
func (f *framebuffer) Size() image.Point { return f.size }

func (f *framebuffer) Format() Format {
	return Format{
		Indexed:      f.visual == pseudoColour,
		HasAlpha:     f.alpha.length > 0 && !f.guessed,
		CarriesAlpha: f.alpha.length > 0 || f.spareByte().length > 0,
		Guessed:      f.guessed,
	}
}

func (f *framebuffer) String() string {
	kind := map[uint32]string{pseudoColour: ", palette", directColour: ", direct colour"}[f.visual]
	if f.Format().HasAlpha {
		kind += ", alpha"
	}
	return fmt.Sprintf("%dx%d, %d bits a pixel%s", f.size.X, f.size.Y, 8*f.step, kind)
}

func (f *framebuffer) Current() bool {
	l, err := f.readLayout()
	return err == nil && l == f.layout
}

// Replugged has nothing to do, since the kernel follows the cable for a framebuffer.
func (f *framebuffer) Replugged() {}

func (f *framebuffer) Capture() (s *Snapshot) {
	_ = touch(func() { s = f.capture() })
	return s
}

func (f *framebuffer) Claim(s *Snapshot) error {
	f.snapshot = s
	f.claimed = true
	_ = ioctl.Set(f.file, setBlanking, 0) // not every driver can
	var err error
	switch f.visual {
	case pseudoColour:
		err = f.colourMap(putColourMap, f.packer.palette.table())
	case directColour:
		err = f.colourMap(putColourMap, f.ramp())
	}
	if err != nil {
		return fmt.Errorf("%w: %w", ErrColours, err)
	}
	return nil
}

func (f *framebuffer) Write(picture *image.NRGBA, rects []image.Rectangle, alpha Alpha) error {
	if len(rects) == 0 {
		return nil
	}
	defer f.file.Sync() // starts deferred IO at once; other drivers refuse it
	return f.draw(picture, rects, alpha)
}

func (f *framebuffer) PutBack() {
	if s := f.snapshot; s != nil && s.layout == f.layout {
		_ = touch(func() {
			for y, row := range s.rows {
				copy(f.row(f.memory, image.Rectangle{Max: f.size}, y), row)
			}
		})
	}
}

func (f *framebuffer) Close() {
	if f.claimed && f.visual != trueColour {
		_ = f.colourMap(putColourMap, f.found)
	}
	_ = unix.Munmap(f.memory)
	f.file.Close()
}

func (f *framebuffer) colourMap(request ioctl.Request, t *colourTable) error {
	m := colourMap{start: 0, alpha: nil, length: f.tableLength(), red: &t[0][0], green: &t[1][0], blue: &t[2][0]}
	return ioctl.Call(f.file, request, &m)
}
