package drm

import (
	"errors"
	"fmt"
	"image"
	"slices"

	"golang.org/x/sys/unix"
)

// A Buffer is the picture on an output, as XRGB8888.
type Buffer struct {
	Memory []byte // valid until Close; touching it faults once the card is removed
	Pitch  int    // from one row to the next, in bytes

	card       Card
	ours, kept crtcInfo
}

// Show puts a new, black buffer on an output. After an error, close the card,
// which frees whatever was made.
func (c Card) Show(o Output) (*Buffer, error) {
	b := &Buffer{card: c, kept: crtcInfo{id: o.crtc}}
	if err := call(c, getCRTC, &b.kept); err != nil {
		return nil, err
	}
	if b.kept.hasMode != 0 && b.kept.framebuffer != 0 && len(o.fed) > 0 {
		b.kept.connectors, b.kept.connectorCount = pointerTo(o.fed), uint32(len(o.fed))
	} else {
		b.kept = crtcInfo{id: o.crtc} // switched off
	}

	framebuffer, err := b.allocate(uint32(o.mode.width), uint32(o.mode.height))
	if err != nil {
		return nil, fmt.Errorf("cannot make a buffer for %v: %w", o, err)
	}
	b.ours = crtcInfo{
		id: o.crtc, framebuffer: framebuffer, hasMode: 1, mode: o.mode,
		connectors: pointerTo([]id{o.connector}), connectorCount: 1,
	}
	if err := b.ShowAgain(); err != nil {
		_ = unix.Munmap(b.Memory)
		return nil, fmt.Errorf("cannot show %v: %w", o, err)
	}
	return b, nil
}

func (b *Buffer) allocate(width, height uint32) (framebuffer id, err error) {
	dumb := dumbBuffer{width: width, height: height, bitsPerPixel: 32}
	if err := call(b.card, createDumb, &dumb); err != nil {
		return 0, err
	}
	info := framebufferInfo{
		width: width, height: height, pitch: dumb.pitch, bitsPerPixel: 32, depth: 24, handle: dumb.handle,
	}
	if err := call(b.card, addFramebuffer, &info); err != nil {
		return 0, err
	}
	mapping := dumbMapping{handle: dumb.handle}
	if err := call(b.card, mapDumb, &mapping); err != nil {
		return 0, err
	}
	const access = unix.PROT_READ | unix.PROT_WRITE
	b.Pitch = int(dumb.pitch)
	b.Memory, err = unix.Mmap(int(b.card.File.Fd()), mapping.offset, int(dumb.size), access, unix.MAP_SHARED)
	return info.id, err
}

// ShowAgain sets the mode once more, which does nothing unless it was lost.
func (b *Buffer) ShowAgain() error { return call(b.card, setCRTC, new(b.ours)) }

// Flush tells the driver what has changed. Some show nothing new without it.
func (b *Buffer) Flush(rects []image.Rectangle) error {
	for part := range slices.Chunk(rects, clipLimit) {
		clips := make([]clip, len(part))
		for i, r := range part {
			clips[i] = clip{uint16(r.Min.X), uint16(r.Min.Y), uint16(r.Max.X), uint16(r.Max.Y)}
		}
		dirty := dirtyInfo{framebuffer: b.ours.framebuffer, clips: pointerTo(clips), clipCount: uint32(len(clips))}
		err := call(b.card, markDirty, &dirty)
		if err != nil && !errors.Is(err, unix.ENOSYS) { // the others need no telling
			return err
		}
	}
	return nil
}

// Close shows what the output showed before.
func (b *Buffer) Close() {
	_ = call(b.card, setCRTC, &b.kept) // the card or that buffer may be gone
	_ = unix.Munmap(b.Memory)
}
