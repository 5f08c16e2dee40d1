package screen

import (
	"bytes"
	"image"
	"image/color"
	"os"
	"path/filepath"
	"testing"

	"golang.org/x/sys/unix"
)

var orange = color.NRGBA{0xff, 0x84, 0x10, 0xff}

func mode(bits uint32, fields ...uint32) variableInfo {
	v := variableInfo{width: 3, height: 2, bitsPerPixel: bits}
	for i, field := range []*bitfield{&v.red, &v.green, &v.blue, &v.alpha}[:len(fields)/2] {
		*field = bitfield{fields[2*i], fields[2*i+1], 0}
	}
	return v
}

// written returns the memory after one pixel, at 1,1, is written over fill.
func written(t *testing.T, v variableInfo, f fixedInfo, pixel color.NRGBA, alpha Alpha, fill byte) []byte {
	t.Helper()
	l, err := layoutOf(v, f, 4096)
	if err != nil {
		t.Fatal(err)
	}
	frame := newFrame(l, bytes.Repeat([]byte{fill}, l.mapped), []color.NRGBA{orange})
	frame.snapshot = frame.capture()
	picture := image.NewNRGBA(image.Rectangle{Max: l.size})
	picture.SetNRGBA(1, 1, pixel)
	frame.write(picture, image.Rect(1, 1, 2, 2), alpha)
	return frame.memory
}

func TestPixelsFollowTheBitfields(t *testing.T) {
	for _, c := range []struct {
		name   string
		v      variableInfo
		visual uint32
		want   string
	}{
		{"RGB565", mode(16, 11, 5, 5, 6, 0, 5, 9, 0), trueColour, "\x22\xfc"},
		{"BGR565", mode(16, 0, 5, 5, 6, 11, 5), trueColour, "\x3f\x14"},
		{"RGB555", mode(15, 10, 5, 5, 5, 0, 5), trueColour, "\x02\xfe"},
		{"ARGB4444", mode(16, 8, 4, 4, 4, 0, 4, 12, 4), trueColour, "\x81\xff"},
		{"RGB332", mode(8, 5, 3, 2, 3, 0, 2), trueColour, "\xf0"},
		{"RGB888", mode(24, 16, 8, 8, 8, 0, 8), directColour, "\x10\x84\xff"},
		{"XRGB8888", mode(32, 16, 8, 8, 8, 0, 8), trueColour, "\x10\x84\xff\xff"},
		{"RGBX8888", mode(32, 24, 8, 16, 8, 8, 8), trueColour, "\xff\x10\x84\xff"},
		{"ABGR8888", mode(32, 0, 8, 8, 8, 16, 8, 24, 8), trueColour, "\xff\x84\x10\xff"},
		{"no fields", mode(32), trueColour, "\x10\x84\xff\xff"},
		{"palette", mode(8, 0, 8, 0, 8, 0, 8), pseudoColour, "\x01"},
	} {
		// Padded rows, both offsets, and memory that starts inside a page.
		c.v.xOffset, c.v.yOffset = 2, 3
		fixed := fixedInfo{start: 0x5010, length: 4000, lineLength: 40, visual: c.visual}
		memory := written(t, c.v, fixed, orange, Straight, 0)
		want := make([]byte, len(memory))
		copy(want[0x10+(1+3)*40+(1+2)*len(c.want):], c.want)
		if !bytes.Equal(memory, want) {
			t.Errorf("%s: got % x, want % x", c.name, bytes.Trim(memory, "\x00"), c.want)
		}
	}
}

func TestAlpha(t *testing.T) {
	fixed := fixedInfo{length: 24, visual: trueColour}
	translucent := color.NRGBA{200, 100, 0, 128}
	for alpha, want := range map[Alpha]string{
		Straight:      "\x00\x64\xc8\x80",
		Premultiplied: "\x00\x32\x64\x80",
		OverSnapshot:  "\x1f\x52\x84\xff",
	} {
		memory := written(t, mode(32, 16, 8, 8, 8, 0, 8, 24, 8), fixed, translucent, alpha, 0x40)
		if got := string(memory[16:20]); got != want {
			t.Errorf("%d: got % x, want % x", alpha, got, want)
		}
	}
}

func TestWhatCannotBeDrawnIsRefused(t *testing.T) {
	for name, spoil := range map[string]func(*variableInfo, *fixedInfo){
		"planes":         func(_ *variableInfo, f *fixedInfo) { f.kind = 1 },
		"monochrome":     func(_ *variableInfo, f *fixedInfo) { f.visual = 1 },
		"grey":           func(v *variableInfo, _ *fixedInfo) { v.grayscale = 1 },
		"reversed bits":  func(v *variableInfo, _ *fixedInfo) { v.red.msbRight = 1 },
		"field too wide": func(v *variableInfo, _ *fixedInfo) { v.red.length = 6 },
		"later page":     func(v *variableInfo, _ *fixedInfo) { v.yOffset = 1 },
		"overflow":       func(v *variableInfo, _ *fixedInfo) { v.yOffset = 1 << 31 },
		"no pixels":      func(v *variableInfo, _ *fixedInfo) { v.height = 0 },
	} {
		v, f := mode(16, 11, 5, 5, 6, 0, 5), fixedInfo{length: 12, lineLength: 6, visual: trueColour}
		if _, err := layoutOf(v, f, 4096); err != nil {
			t.Fatal(err)
		}
		spoil(&v, &f)
		if _, err := layoutOf(v, f, 4096); err == nil {
			t.Errorf("%s was accepted", name)
		}
	}
}

func TestAVanishedMappingIsAnError(t *testing.T) {
	file, err := os.Create(filepath.Join(t.TempDir(), "empty"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	memory, err := unix.Mmap(int(file.Fd()), 0, 8, unix.PROT_WRITE, unix.MAP_SHARED)
	if err != nil {
		t.Fatal(err)
	}
	defer unix.Munmap(memory)
	if err := touch(func() { memory[0] = 1 }); err != ErrGone {
		t.Errorf("got %v", err)
	}
}

func TestSkippingLikePiecesChangesNothing(t *testing.T) {
	v := mode(24, 16, 8, 8, 8, 0, 8)
	v.width, v.height = 100, 40
	l, err := layoutOf(v, fixedInfo{length: 12000, visual: trueColour}, 4096)
	if err != nil {
		t.Fatal(err)
	}
	picture := image.NewNRGBA(image.Rectangle{Max: l.size})
	for i := 0; i < len(picture.Pix); i += 531 {
		picture.Pix[i] = byte(i)
	}
	for _, alpha := range []Alpha{Straight, Premultiplied, OverSnapshot} {
		whole, byRows := newFrame(l, bytes.Clone(picture.Pix[7:]), nil), newFrame(l, bytes.Clone(picture.Pix[7:]), nil)
		whole.snapshot, byRows.snapshot = whole.capture(), byRows.capture()
		whole.write(picture, image.Rect(3, 0, 100, 40), alpha)
		for y := range 40 {
			byRows.write(picture, image.Rect(3, y, 100, y+1), alpha)
		}
		if !bytes.Equal(whole.memory, byRows.memory) {
			t.Errorf("alpha %d differs", alpha)
		}
	}
}

func TestRockchipsUseOfGrayscaleIsNoGrey(t *testing.T) {
	for _, code := range []uint32{1920<<8 | 1080<<20, 1920<<8 | 1080<<20 | 5} {
		v := mode(16, 11, 5, 5, 6, 0, 5)
		v.grayscale = code
		if _, err := layoutOf(v, fixedInfo{length: 12, visual: trueColour}, 4096); err != nil {
			t.Error(err)
		}
	}
}
