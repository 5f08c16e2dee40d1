package screen

import (
	"bytes"
	"image"
	"image/color"
)

// Alpha says what becomes of a picture's alpha channel.
type Alpha uint8

// The ways to treat alpha.
const (
	Straight Alpha = iota // as it is, which suits an opaque picture too
	Premultiplied
	OverSnapshot // blended with what Snapshot saw
)

// A frame is a framebuffer's memory, real or not.
type frame struct {
	layout
	memory   []byte
	packer   *packer
	found    *colourTable // the colour map as it was before us
	snapshot *Snapshot
	scratch  []byte
}

func newFrame(l layout, memory []byte, colours []color.NRGBA) frame {
	return frame{
		layout:  l,
		memory:  memory,
		packer:  newPacker(l, colours),
		found:   new(colourTable),
		scratch: make([]byte, 4*l.size.X),
	}
}

// A Snapshot is what a screen showed at one time. Like rows share their memory,
// so that of a text console is small.
type Snapshot struct {
	layout
	rows    [][]byte
	palette *colourTable
}

func (f *frame) capture() *Snapshot {
	s := &Snapshot{f.layout, make([][]byte, f.size.Y), f.found}
	row := f.scratch[:f.size.X*f.step]
	var kept []byte
	for y := range s.rows {
		copy(row, f.row(f.memory, image.Rectangle{Max: f.size}, y))
		if !bytes.Equal(row, kept) {
			kept = bytes.Clone(row)
		}
		s.rows[y] = kept
	}
	return s
}

// write packs each row in ordinary memory, because a device's is slow to touch
// a pixel at a time. Most of a row is like the one above, and is packed already.
func (f *frame) write(picture *image.NRGBA, r image.Rectangle, alpha Alpha) {
	const piece = 24 // pixels
	var blended [4 * piece]byte
	var above []byte
	packed := f.scratch[:f.step*r.Dx()]
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row := picture.Pix[picture.PixOffset(r.Min.X, y):][:4*r.Dx()]
		for x := 0; x < r.Dx(); x += piece {
			far := min(x+8*piece, r.Dx())
			if x%(8*piece) == 0 && above != nil && bytes.Equal(row[4*x:4*far], above[4*x:4*far]) {
				x = far - piece // several pieces at one look
				continue
			}
			end := min(x+piece, r.Dx())
			pixels := row[4*x : 4*end]
			if above != nil && bytes.Equal(pixels, above[4*x:4*end]) {
				continue
			}
			if alpha != Straight {
				f.blend(blended[:], pixels, image.Pt(r.Min.X+x, y), alpha)
				pixels = blended[:len(pixels)]
			}
			f.packer.pack(packed[f.step*x:f.step*end], pixels)
		}
		copy(f.row(f.memory, r, y), packed)
		if alpha != OverSnapshot {
			above = row
		}
	}
}

func (f *frame) blend(to, from []byte, at image.Point, alpha Alpha) {
	s := f.snapshot
	for i := 0; i < len(from); i, at.X = i+4, at.X+1 {
		var below [3]uint8
		a := uint32(from[i+3])
		to[i+3] = uint8(a)
		if alpha == OverSnapshot {
			to[i+3] = 0xff
			if s != nil && at.X < s.size.X && at.Y < s.size.Y {
				below[0], below[1], below[2] = s.unpack(s.rows[at.Y][at.X*s.step:], s.palette)
			}
		}
		for c := range below {
			to[i+c] = uint8((uint32(from[i+c])*a + uint32(below[c])*(0xff-a)) / 0xff)
		}
	}
}
