//go:build box

package boxtest

import (
	"encoding/binary"
	"fmt"
	"image"
	"io"
	"testing"
)

// replug connects a screen of another size. Only a virtio card can, and QEMU takes the size only from a VNC viewer.
func (b *box) replug(size image.Point) {
	viewer := b.dial("vnc")
	b.Cleanup(func() { viewer.Close() })
	// The handshake of RFC 6143: the version, no password, and sharing the screen.
	for _, step := range []struct {
		heard int64
		reply string
	}{{12, "RFB 003.008\n"}, {2, "\x01"}, {4, "\x01"}} {
		_, err := io.CopyN(io.Discard, viewer.Reader, step.heard)
		b.check(err)
		_, err = io.WriteString(viewer.Conn, step.reply)
		b.check(err)
	}
	const setDesktopSize, oneScreen = 251 << 8, 1 << 8
	width, height := uint16(size.X), uint16(size.Y)
	message := []uint16{setDesktopSize, width, height, oneScreen, 0, 0, 0, 0, width, height, 0, 0}
	b.check(binary.Write(viewer.Conn, binary.BigEndian, message))
}

// expectWholeGameAt waits for a mode, and for a picture that is made for it.
func (b *box) expectWholeGameAt(size image.Point) {
	b.Helper()
	b.eventually("the screen changes its mode", func() error {
		if got := b.screenshot().Bounds().Size(); got != size {
			return fmt.Errorf("it is %v, not %v", got, size)
		}
		return nil
	})
	b.expectScreen("blue")
}

func TestScreensOfOtherSizes(t *testing.T) {
	if testing.Short() {
		t.Skip("not in the short run")
	}
	b := newBox(t, video{card: "virtio-vga,xres=3840,yres=2160"}, "rc6_mce")
	fullHD, small := image.Pt(1920, 1080), image.Pt(1280, 720)

	b.part("a 4K screen gets 1080p, and a smaller one the whole game", func() {
		b.expect("cat /sys/class/graphics/fb0/virtual_size", "3840,2160")
		b.start(as("tv", "tvsudoku "+puzzle))
		b.infrared("BLUE") // the clock stops, so only the watches can notice
		b.expectWholeGameAt(fullHD)
		b.replug(small)
		b.expectWholeGameAt(small)
		b.replug(fullHD)
		b.expectWholeGameAt(fullHD)
	})
	b.part("so does a smaller one on the framebuffer", func() {
		b.start(as("tv", "tvsudoku --display /dev/fb0 "+puzzle))
		b.infrared("BLUE")
		b.expectWholeGameAt(fullHD)
		b.replug(small)
		b.expectWholeGameAt(small)
		b.replug(fullHD)
		b.expectWholeGameAt(fullHD)
	})
}
