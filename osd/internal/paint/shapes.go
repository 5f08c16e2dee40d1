package paint

import (
	"image"
	"image/color"
	"math"

	"tvsudoku/fonts"
)

// A box is a filled rectangle, with round corners if it has a radius.
type box struct {
	rect   image.Rectangle
	colour color.NRGBA
	radius image.Point
}

func (b box) bounds() image.Rectangle { return b.rect }

func (b box) draw(c canvas) {
	wide, tall := inset(b.rect, image.Pt(0, b.radius.Y)), inset(b.rect, image.Pt(b.radius.X, 0))
	c.fill(wide, b.colour)
	c.fillBetween(tall, tall.Intersect(wide), b.colour)
	if b.radius.X == 0 || b.radius.Y == 0 {
		return
	}
	round := c.stamps.of(disc, b.radius.Mul(2))
	for _, corner := range []image.Point{{0, 0}, {1, 0}, {0, 1}, {1, 1}} {
		reach := func(size image.Point) image.Point {
			room := b.rect.Size().Sub(size)
			return b.rect.Min.Add(image.Pt(corner.X*room.X, corner.Y*room.Y))
		}
		quarter := image.Rectangle{Max: b.radius}.Add(reach(b.radius))
		c.within(quarter).blend(round, reach(round.Rect.Size()), b.colour)
	}
}

// A backdrop fills the screen, but for a hole that the board covers anyway.
type backdrop struct {
	rect, hole image.Rectangle
	colour     color.NRGBA
}

func (b backdrop) bounds() image.Rectangle { return b.rect }
func (b backdrop) draw(c canvas)           { c.fillBetween(b.rect, b.hole, b.colour) }

// A frame is the rim of a rectangle.
type frame struct {
	rect      image.Rectangle
	thickness image.Point
	colour    color.NRGBA
}

func (f frame) bounds() image.Rectangle { return f.rect }
func (f frame) draw(c canvas)           { c.fillBetween(f.rect, inset(f.rect, f.thickness), f.colour) }

// A veil darkens all that lies below it.
type veil struct {
	rect    image.Rectangle
	divisor uint8
}

func (v veil) bounds() image.Rectangle { return v.rect }

func (v veil) draw(c canvas) {
	r := v.rect.Intersect(c.clip)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for row := c.row(r, y); len(row) > 0; row = row[4:] {
			row[0], row[1], row[2] = row[0]/v.divisor, row[1]/v.divisor, row[2]/v.divisor
		}
	}
}

// A label is one line of text.
type label struct {
	text   string
	face   *fonts.Face
	pen    image.Point
	colour color.NRGBA
	ink    image.Rectangle
}

func (l label) bounds() image.Rectangle { return l.ink }
func (l label) draw(c canvas)           { c.write(l.text, l.face, l.pen, l.colour) }

// A sign is a figure stretched over a rectangle.
type sign struct {
	rect   image.Rectangle
	figure figure
	colour color.NRGBA
}

func (s sign) bounds() image.Rectangle { return s.rect }
func (s sign) draw(c canvas)           { c.blend(c.stamps.of(s.figure, s.rect.Size()), s.rect.Min, s.colour) }

type figure uint8

const (
	disc figure = iota
	ring
	square
	topRightCorner
	bottomLeftCorner
	leftArrow
	rightArrow
)

// covers tells the figure's points in the square from -1 to 1.
func (f figure) covers(x, y float64) bool {
	switch f {
	case disc:
		return x*x+y*y <= 1
	case ring:
		return x*x+y*y <= 1 && x*x+y*y >= 0.82
	case square:
		return true
	case topRightCorner:
		return x >= y
	case bottomLeftCorner:
		return x <= y
	case leftArrow:
		return math.Abs(y) <= (1+x)/2
	}
	return math.Abs(y) <= (1-x)/2
}

// stamps keeps each figure's mask at each size.
type stamps map[stamp]*image.Alpha

type stamp struct {
	figure figure
	size   image.Point
}

func (s stamps) of(f figure, size image.Point) *image.Alpha {
	if mask := s[stamp{f, size}]; mask != nil {
		return mask
	}
	const samples = 4 // each way, in a pixel
	mask := image.NewAlpha(image.Rectangle{Max: size})
	for i := range mask.Pix {
		covered := 0
		for n := range samples * samples {
			x := (float64(i%size.X*samples+n%samples) + 0.5) / float64(size.X*samples)
			y := (float64(i/size.X*samples+n/samples) + 0.5) / float64(size.Y*samples)
			if f.covers(2*x-1, 2*y-1) {
				covered++
			}
		}
		mask.Pix[i] = uint8(covered * 0xff / (samples * samples))
	}
	s[stamp{f, size}] = mask
	return mask
}
