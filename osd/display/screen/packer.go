package screen

import (
	"encoding/binary"
	"image/color"
	"math/bits"
)

// A packer turns rows of NRGBA pixels into a device's own.
type packer struct {
	step     int
	channels [4][256]uint32 // the device's bits for each level of R, G, B and A
	argb     bool           // the usual 32-bit format, which needs no tables
	palette  *palette
}

func newPacker(l layout, colours []color.NRGBA) *packer {
	p := &packer{step: l.step}
	if l.visual == pseudoColour {
		p.palette = newPalette(colours)
		return p
	}
	alpha := l.alpha
	if alpha.length == 0 {
		alpha = l.spareByte()
	}
	fields := [4]bitfield{l.red, l.green, l.blue, alpha}
	p.argb = fields == [4]bitfield{{16, 8, 0}, {8, 8, 0}, {0, 8, 0}, {24, 8, 0}}
	unused := ^(l.red.mask() | l.green.mask() | l.blue.mask() | alpha.mask())
	for i, field := range fields {
		for level := range 256 {
			p.channels[i][level] = field.pack(uint8(level)) | unused
		}
	}
	return p
}

func (p *packer) pack(to, from []byte) {
	switch {
	case p.argb:
		swapRedAndBlue(to, from)
	case p.palette != nil:
		for i := range to {
			to[i] = p.palette.index(from[4*i], from[4*i+1], from[4*i+2])
		}
	default:
		p.packByTable(to, from)
	}
}

func swapRedAndBlue(to, from []byte) {
	for ; len(from) >= 4 && len(to) >= 4; to, from = to[4:], from[4:] {
		binary.LittleEndian.PutUint32(to, bits.RotateLeft32(binary.BigEndian.Uint32(from), -8))
	}
}

func (p *packer) packByTable(to, from []byte) {
	for ; len(from) >= 4; to, from = to[p.step:], from[4:] {
		pixel := p.channels[0][from[0]] | p.channels[1][from[1]] | p.channels[2][from[2]] | p.channels[3][from[3]]
		switch p.step {
		case 4:
			binary.LittleEndian.PutUint32(to, pixel)
		case 3:
			to[0], to[1], to[2] = byte(pixel), byte(pixel>>8), byte(pixel>>16)
		case 2:
			binary.LittleEndian.PutUint16(to, uint16(pixel))
		default:
			to[0] = byte(pixel)
		}
	}
}

// unpack is the way back, for what the screen showed before us.
func (l layout) unpack(pixel []byte, palette *colourTable) (r, g, b uint8) {
	if l.visual == pseudoColour {
		i := pixel[0]
		return uint8(palette[0][i] >> 8), uint8(palette[1][i] >> 8), uint8(palette[2][i] >> 8)
	}
	var value uint32
	for i, b := range pixel[:l.step] {
		value |= uint32(b) << (8 * i)
	}
	return l.red.unpack(value), l.green.unpack(value), l.blue.unpack(value)
}
