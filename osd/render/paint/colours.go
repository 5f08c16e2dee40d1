package paint

import (
	"image/color"

	"tvsudoku/engine"
	"tvsudoku/osd/view"
	"tvsudoku/setup"
)

// These are what a rule calls a black and a white dot, and standby's colours.
var black, white, grey = rgb(0x000000), rgb(0xffffff), rgb(0x98a0ac)

func rgb(hex setup.RGB) color.NRGBA {
	return color.NRGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xff}
}

// A theme is a palette as the shapes use it. They hold it by pointer, so a new
// one has them all drawn again.
type theme struct {
	setup.Palette
	calm    bool
	printed bool // printedColour takes the palette's place
}

// themeOf returns the same pointer for as long as a style is in use.
func (p *Painter) themeOf(style view.Style) *theme {
	const limit = 16 // against growing while someone tries colours out
	wanted := theme{Palette: style.Palette, calm: style.Calm}
	if p.themes[wanted] == nil {
		if p.themes == nil || len(p.themes) == limit {
			p.themes = map[theme]*theme{}
		}
		p.themes[wanted] = &wanted
	}
	return p.themes[wanted]
}

// either returns a colour of the plug-in's look, or that of a calm one.
func (t *theme) either(classic color.NRGBA, calm setup.Paint) color.NRGBA {
	if t.calm {
		return t.colour(calm)
	}
	return classic
}

// signInk is for a variant's cages and signs, and signText for what stands on them.
func (t *theme) signInk() color.NRGBA {
	return t.either(t.colour(setup.WarningPaint), setup.QuietTextPaint)
}
func (t *theme) signText() color.NRGBA {
	if t.printed {
		return black
	}
	return t.either(t.colour(setup.PatternTextPaint), setup.CellPaint)
}

// blackDotRim sets it off from a dark cell, which paper never has.
func (t *theme) blackDotRim() color.NRGBA {
	if t.printed {
		return black
	}
	return white
}

// A wash is a cell's ground, and the ink of its numbers.
type wash struct{ ground, ink color.NRGBA }

// A nearness is how a cell lies to the cursor.
type nearness uint8

const (
	farOff nearness = iota
	peer
	underCursor
)

func (t *theme) washOf(c view.Cell, near nearness) wash {
	var w wash
	w.ground, w.ink = t.tone(c.Tone)
	quiet := c.Tone == view.Plain || c.Tone == view.Given || c.Tone == view.Ambiguous
	switch {
	case t.calm && c.Dim:
		w = wash{t.colour(setup.BackdropPaint), t.colour(setup.DimTextPaint)}
	case !t.calm || !quiet:
	case near == underCursor:
		w = wash{t.colour(setup.FocusPaint), t.colour(setup.FocusTextPaint)}
	case c.Colour != 0:
		w.ground, _ = t.tone(view.ToneOf(c.Colour))
	case near == peer && c.Tone != view.Ambiguous:
		w.ground = t.colour(setup.PeerPaint)
	}
	w.ground = mix(w.ground, t.colour(setup.PlacedPaint), c.Glow, 3*view.FullGlow)
	return w
}

// mix adds some parts of a whole of another colour.
func mix(a, b color.NRGBA, parts, whole uint8) color.NRGBA {
	level := func(a, b uint8) uint8 { return uint8((int(a)*int(whole-parts) + int(b)*int(parts)) / int(whole)) }
	return color.NRGBA{level(a.R, b.R), level(a.G, b.G), level(a.B, b.B), a.A}
}

// colourFigures tell the player's colours apart by shape too.
var colourFigures = [engine.LastColour + 1]figure{1: disc, 2: square, 3: diamond, 4: triangle}

func (t *theme) colour(p setup.Paint) color.NRGBA {
	if t.printed {
		return printedColour(p)
	}
	return rgb(t.Of(p))
}

// tone returns a cell's colour, and its number's.
func (t *theme) tone(tone view.Tone) (ground, ink color.NRGBA) {
	below, above := tone.Paint()
	return t.colour(below), t.colour(above)
}

// roles has the look of a hint's candidates. Struck ones differ in shape too, and false ones are hollow.
var roles = [...]struct {
	figure      figure
	ground, ink setup.Paint
}{
	view.KeyRole:    {disc, setup.LinkPaint, setup.PatternTextPaint},
	view.StruckRole: {square, setup.StruckPaint, setup.IncorrectTextPaint},
	view.PlacedRole: {disc, setup.PlacedPaint, setup.PatternTextPaint},
	view.FalseRole:  {disc, setup.CellPaint, setup.WarningPaint},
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
