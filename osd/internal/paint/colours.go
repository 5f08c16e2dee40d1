package paint

import (
	"image/color"

	"tvsudoku/osd/internal/view"
	"tvsudoku/setup"
)

// These two are what a rule calls a black and a white dot, and standby's dark.
var black, white = rgb(0x000000), rgb(0xffffff)

func rgb(hex setup.RGB) color.NRGBA {
	return color.NRGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xff}
}

// A theme is a palette as the shapes use it. They hold it by pointer, so a new
// one has them all drawn again.
type theme struct{ setup.Palette }

func (t *theme) colour(p setup.Paint) color.NRGBA { return rgb(t.Of(p)) }

// tone returns a cell's colour, and its number's.
func (t *theme) tone(tone view.Tone) (ground, ink color.NRGBA) {
	below, above := tone.Paint()
	return t.colour(below), t.colour(above)
}

// roles has the look of a hint's candidates. Struck ones differ in shape too.
var roles = [...]struct {
	figure      figure
	ground, ink setup.Paint
}{
	view.KeyRole:    {disc, setup.LinkPaint, setup.PatternTextPaint},
	view.StruckRole: {square, setup.StruckPaint, setup.IncorrectTextPaint},
	view.PlacedRole: {disc, setup.PlacedPaint, setup.PatternTextPaint},
}

// Colours returns every flat colour that is painted, for a screen with a colour table.
func Colours(p setup.Palette) (all []color.NRGBA) {
	for _, colour := range p.All() {
		all = append(all, rgb(colour))
	}
	return all
}

func withAlpha(c color.NRGBA, alpha uint8) color.NRGBA {
	c.A = alpha
	return c
}
