package screen

import "image/color"

// A colourTable holds 16 bits of red, of green and of blue for each index.
type colourTable [3][256]uint16

// A palette has the picture's flat colours exactly, and a colour cube and greys
// for the edges of text.
type palette struct {
	colours color.Palette
	nearest [1 << 15]uint16 // by five bits a channel: the index plus one, once known
}

func newPalette(flat []color.NRGBA) *palette {
	// Index 0 also colours the border around the picture.
	p := &palette{colours: color.Palette{color.NRGBA{A: 0xff}}}
	for _, c := range flat {
		p.colours = append(p.colours, c)
		p.nearest[bucket(c.R, c.G, c.B)] = uint16(len(p.colours))
	}
	for i := 1; i < 6*6*6; i++ {
		p.colours = append(p.colours, color.NRGBA{uint8(i / 36 * 51), uint8(i / 6 % 6 * 51), uint8(i % 6 * 51), 0xff})
	}
	for left, i := 256-len(p.colours), 1; i <= left; i++ {
		p.colours = append(p.colours, color.Gray{uint8(i * 255 / (left + 1))})
	}
	return p
}

func bucket(r, g, b uint8) int { return int(r>>3)<<10 | int(g>>3)<<5 | int(b>>3) }

func (p *palette) index(r, g, b uint8) uint8 {
	known := &p.nearest[bucket(r, g, b)]
	if *known == 0 {
		*known = uint16(p.colours.Index(color.NRGBA{r&^7 | 4, g&^7 | 4, b&^7 | 4, 0xff})) + 1
	}
	return uint8(*known - 1)
}

func (p *palette) table() *colourTable {
	var t colourTable
	for i, c := range p.colours[:256] {
		r, g, b, _ := c.RGBA()
		t[0][i], t[1][i], t[2][i] = uint16(r), uint16(g), uint16(b)
	}
	return &t
}

// ramp returns the table that makes direct colour behave as true colour.
func (l layout) ramp() *colourTable {
	var t colourTable
	for channel, field := range []bitfield{l.red, l.green, l.blue} {
		for i := range uint32(256) {
			t[channel][i] = uint16(min(i, field.highest()) * 0xffff / min(255, field.highest()))
		}
	}
	return &t
}

// tableLength returns how many entries the device's colour map has.
func (l layout) tableLength() uint32 {
	if l.visual == directColour {
		return 1 << min(8, max(l.red.length, l.green.length, l.blue.length))
	}
	return 256
}
