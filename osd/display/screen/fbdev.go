package screen

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"os"

	"golang.org/x/sys/unix"

	"tvsudoku/internal/ioctl"
	"tvsudoku/osd/display/drm"
)

// A framebuffer is an open /dev/fbN.
type framebuffer struct {
	frame
	file     *os.File
	reported layout // by the driver; the frame has only the part that the screen shows
	claimed  bool
	outdated bool
}

func openFramebuffer(file *os.File, colours []color.NRGBA) (Screen, error) {
	l, err := readLayout(file)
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
	f := &framebuffer{file: file, reported: l}
	l.size = shownPart(file.Name(), l.size)
	f.frame = newFrame(l, memory, colours)
	if l.visual != trueColour {
		_ = f.colourMap(getColourMap, f.found) // at worst, the console sets its own again
	}
	return f, nil
}

// shownPart returns how much of a framebuffer is on the screen. That of a card keeps
// its size when a smaller screen is plugged in, which then shows its top left corner.
func shownPart(path string, size image.Point) image.Point {
	shown := image.Rectangle{Max: size}
	for _, cardPath := range cardsOf(path) {
		file, err := os.Open(cardPath)
		if err != nil {
			continue
		}
		for _, mode := range (drm.Card{File: file}).ShownSizes() {
			shown = shown.Intersect(image.Rectangle{Max: mode})
		}
		file.Close() // at once, since whoever has a card open owns it
	}
	return shown.Size()
}

// captureFramebuffer reads one that we do not draw on, or returns nil.
func captureFramebuffer(file *os.File) *Snapshot {
	l, err := readLayout(file)
	if err != nil || l.visual != trueColour {
		return nil
	}
	memory, err := unix.Mmap(int(file.Fd()), 0, l.mapped, unix.PROT_READ, unix.MAP_SHARED)
	if err != nil {
		return nil
	}
	defer unix.Munmap(memory)
	f := framebuffer{frame: newFrame(l, memory, nil)}
	return f.Capture()
}

func readLayout(file *os.File) (layout, error) {
	var variable variableInfo
	var fixed fixedInfo
	err := ioctl.Call(file, getVariableInfo, &variable)
	if err == nil {
		err = ioctl.Call(file, getFixedInfo, &fixed)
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
	l, err := readLayout(f.file)
	return err == nil && l == f.reported && !f.outdated
}

// Replugged matters only beside a card, which may now show another part, or be the better choice.
func (f *framebuffer) Replugged() { f.outdated = len(matching(Cards)) > 0 }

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
