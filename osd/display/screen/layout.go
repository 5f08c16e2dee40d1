package screen

import (
	"errors"
	"fmt"
	"image"
)

// sideLimit is far beyond any TV, and keeps a picture's size within an int32.
const sideLimit = 16384

// A layout says where each pixel is in the mapped memory, and how it is packed.
type layout struct {
	size                    image.Point
	origin, stride, step    int // of the first visible pixel, of a row, of a pixel
	red, green, blue, alpha bitfield
	visual                  uint32
	guessed                 bool // the driver gave no bitfields
	mapped                  int
}

func layoutOf(v variableInfo, f fixedInfo, pageSize int) (layout, error) {
	l := layout{
		size: image.Pt(int(v.width), int(v.height)), step: int(v.bitsPerPixel+7) / 8, stride: int(f.lineLength),
		red: v.red, green: v.green, blue: v.blue, alpha: v.alpha, visual: f.visual,
	}
	if l.step == 4 && l.red.length|l.green.length|l.blue.length == 0 {
		l.red, l.green, l.blue, l.alpha = bitfield{16, 8, 0}, bitfield{8, 8, 0}, bitfield{0, 8, 0}, bitfield{24, 8, 0}
		l.guessed = true
	}
	if l.stride == 0 {
		l.stride = l.size.X * l.step
	}
	// Rockchip's driver keeps the screen's size above the low byte, and drivers with
	// format codes keep those here too. Only 1 means grey.
	grey := v.grayscale&0xff == 1
	if f.kind != packedPixels || grey || !l.drawable(v.bitsPerPixel) {
		return l, fmt.Errorf(
			"its pixel format is not supported: %d bits, type %d, visual %d, grayscale %d, fields %v %v %v %v",
			v.bitsPerPixel, f.kind, f.visual, v.grayscale, v.red, v.green, v.blue, v.alpha)
	}
	if l.visual == pseudoColour {
		l.alpha = bitfield{}
	}

	lead := uint64(f.start) % uint64(pageSize)
	origin := uint64(v.yOffset)*uint64(l.stride) + uint64(v.xOffset)*uint64(l.step)
	end := origin + uint64(v.height-1)*uint64(l.stride) + uint64(v.width)*uint64(l.step)
	badSize := min(v.width, v.height) == 0 || max(v.width, v.height) > sideLimit
	rowsOverlap := l.stride < l.size.X*l.step
	outOfReach := end > uint64(f.length) || lead+end >= 1<<31
	if badSize || rowsOverlap || outOfReach {
		return l, errors.New("its visible area does not lie inside its memory")
	}
	l.origin, l.mapped = int(lead+origin), int(lead+end)
	return l, nil
}

func (l layout) drawable(bits uint32) bool {
	if l.visual == pseudoColour {
		return bits == 8
	}
	for _, f := range []bitfield{l.red, l.green, l.blue, l.alpha} {
		if f.length > 0 && (f.msbRight != 0 || f.length > 16 || f.offset+f.length > uint32(8*l.step)) {
			return false
		}
	}
	return (l.visual == trueColour || l.visual == directColour) && bits >= 8 && bits <= 32 &&
		min(l.red.length, l.green.length, l.blue.length) > 0
}

// row returns the memory of one row of a rectangle.
func (l layout) row(memory []byte, r image.Rectangle, y int) []byte {
	return memory[l.origin+y*l.stride+r.Min.X*l.step:][:r.Dx()*l.step]
}

// spareByte returns the field of a 32-bit pixel's unused top or bottom byte,
// which some hardware takes for alpha without saying so.
func (l layout) spareByte() bitfield {
	used := l.red.mask() | l.green.mask() | l.blue.mask()
	for _, spare := range []bitfield{{24, 8, 0}, {0, 8, 0}} {
		if l.step == 4 && used&spare.mask() == 0 {
			return spare
		}
	}
	return bitfield{}
}

func (f bitfield) highest() uint32 { return 1<<f.length - 1 }
func (f bitfield) mask() uint32    { return f.highest() << f.offset }

func (f bitfield) pack(level uint8) uint32 {
	return (uint32(level)*f.highest() + 127) / 255 << f.offset
}

func (f bitfield) unpack(pixel uint32) uint8 {
	return uint8(pixel >> f.offset & f.highest() * 255 / max(1, f.highest()))
}
