package paint

import (
	"image/color"

	"tvsudoku/engine"
	"tvsudoku/osd/view"
	"tvsudoku/setup"
)

// These colours are the same in every theme. They are for Kropki dots, QR codes and standby.
var black, white, grey = rgb(0x000000), rgb(0xffffff), rgb(0x98a0ac)

func rgb(hex setup.RGB) color.NRGBA {
	return color.NRGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xff}
}

// A theme is a palette, and the style that it is used in.
type theme struct {
	setup.Palette
	calm    bool
	printed bool // printedColour takes the palette's place
}

func themeOf(style view.Style) theme { return theme{Palette: style.Palette, calm: style.Calm} }

func (t *theme) colourIf(condition bool, then, otherwise setup.Paint) color.NRGBA {
	if condition {
		return t.colour(then)
	}
	return t.colour(otherwise)
}

// either chooses a colour by whether the theme is the classic kind or a calm one.
func (t *theme) either(classic, calm setup.Paint) color.NRGBA {
	return t.colourIf(t.calm, calm, classic)
}

// accent is for headings and the caret.
func (t *theme) accent() color.NRGBA { return t.either(setup.WarningPaint, setup.TextPaint) }

// signInk is for a variant's cages and signs, and signText for what stands on them.
func (t *theme) signInk() color.NRGBA { return t.either(setup.WarningPaint, setup.QuietTextPaint) }

func (t *theme) signText() color.NRGBA {
	return t.blackOnPaper(t.either(setup.PatternTextPaint, setup.CellPaint))
}

func (t *theme) blackOnPaper(onScreen color.NRGBA) color.NRGBA {
	if t.printed {
		return black
	}
	return onScreen
}

// cellColours are a cell's background, and the colour of its numbers.
type cellColours struct{ background, ink color.NRGBA }

// A cursorRelation says whether a cell has the cursor, or is a peer of the cell that has.
type cursorRelation uint8

const (
	unrelated cursorRelation = iota
	peer
	underCursor
)

func (t *theme) coloursOf(c view.Cell, near cursorRelation) cellColours {
	var w cellColours
	w.background, w.ink = t.tone(c.Tone)
	quiet := c.Tone == view.Plain || c.Tone == view.Given || c.Tone == view.Ambiguous
	switch {
	case t.calm && c.Dim:
		w = cellColours{t.colour(setup.BackdropPaint), t.colour(setup.DimTextPaint)}
	case !t.calm || !quiet:
	case near == underCursor:
		w = cellColours{t.colour(setup.FocusPaint), t.colour(setup.FocusTextPaint)}
	case c.Colour != 0:
		w.background, _ = t.tone(view.ToneOf(c.Colour))
	case near == peer && c.Tone != view.Ambiguous:
		w.background = t.colour(setup.PeerPaint)
	}
	w.background = mix(w.background, t.colour(setup.PlacedPaint), c.Glow, 3*view.FullGlow)
	return w
}

// mix blends b into a, by the fraction parts/whole.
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

// tone returns the colours of a cell and of its number.
func (t *theme) tone(tone view.Tone) (background, ink color.NRGBA) {
	below, above := tone.Paint()
	return t.colour(below), t.colour(above)
}

// roles has the look of a hint's candidates. Struck candidates differ in shape too, and false ones are hollow.
var roles = [...]struct {
	figure          figure
	background, ink setup.Paint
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
