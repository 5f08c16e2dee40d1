package setup

import (
	"slices"

	"github.com/lucasb-eyer/go-colorful"
)

const black, white RGB = 0x000000, 0xffffff

// textContrast is the least contrast that text has in any theme.
const textContrast = 4.5

// cursorContrast tells the cursor from a wrong cell, whatever their hues.
const cursorContrast = 3

// contrastRules says which inks are drawn on which grounds. The first ground decides between dark and light ink.
var contrastRules = []struct {
	inks, grounds []Paint
	contrast      float64
}{
	{
		[]Paint{CellTextPaint, GivenTextPaint, AmbiguousTextPaint, QuietTextPaint},
		[]Paint{CellPaint, GivenPaint, PeerPaint, AmbiguousPaint, Pen1Paint, Pen2Paint, Pen3Paint, Pen4Paint},
		textContrast,
	},
	{
		[]Paint{TextPaint, QuietTextPaint, DimTextPaint, WarningPaint, SuccessPaint},
		[]Paint{CellPaint, PeerPaint, SurfacePaint, BackdropPaint},
		textContrast,
	},
	{[]Paint{IncorrectTextPaint}, []Paint{IncorrectPaint, StruckPaint}, textContrast},
	{[]Paint{FocusTextPaint}, []Paint{FocusPaint}, textContrast},
	{[]Paint{PatternTextPaint}, []Paint{OddPaint, EvenPaint, LinkPaint, PlacedPaint}, textContrast},
	{[]Paint{RegionLinePaint}, []Paint{CellPaint}, 3},
	{[]Paint{CellLinePaint, RulePaint}, []Paint{CellPaint}, 1.4},
}

// legible makes a whole palette of some wanted colours. The rest come from the theme paper or night, whichever
// matches the cells. Each colour is then lightened or darkened until it has enough contrast.
func legible(wanted [paintCount]override) (Theme, Palette) {
	theme := Theme("paper")
	if cell := wanted[CellPaint]; cell.set && inkOn(cell.colour) == white {
		theme = "night"
	}
	p := Settings{Theme: theme, overrides: wanted, ownColours: true}.Palette()
	c := &p.colours
	c[PeerPaint] = c[CellPaint].towards(inkOn(c[CellPaint]), 6)
	c[RulePaint] = c[CellPaint].towards(inkOn(c[CellPaint]), 20)
	if wanted[FocusPaint].set {
		c[FocusPaint] = c[FocusPaint].withContrast(inkOn(c[IncorrectPaint]), cursorContrast, c[IncorrectPaint])
		c[FocusTextPaint] = inkOn(c[FocusPaint])
	}
	for _, r := range contrastRules {
		ink := inkOn(c[r.grounds[0]])
		var grounds []RGB
		for _, paint := range r.grounds {
			c[paint] = c[paint].withContrast(ink^white, r.contrast, ink)
			grounds = append(grounds, c[paint])
		}
		for _, paint := range r.inks {
			c[paint] = c[paint].withContrast(ink, r.contrast, grounds...)
		}
	}
	return theme, p
}

// inkOn returns black or white, whichever stands out more.
func inkOn(ground RGB) RGB {
	if ground.contrast(black) > ground.contrast(white) {
		return black
	}
	return white
}

// withContrast moves a colour towards a goal until it has the given contrast to each of the others.
func (c RGB) withContrast(goal RGB, contrast float64, others ...RGB) RGB {
	for percent := range 100 {
		moved := c.towards(goal, percent)
		if !slices.ContainsFunc(others, func(other RGB) bool { return moved.contrast(other) < contrast }) {
			return moved
		}
	}
	return goal
}

func (c RGB) towards(goal RGB, percent int) (mixed RGB) {
	for _, shift := range [...]int{0, 8, 16} {
		from, to := int(uint8(c>>shift)), int(uint8(goal>>shift))
		mixed |= RGB(from+(to-from)*percent/100) << shift
	}
	return mixed
}

// contrast is the ratio that WCAG 2 defines, from 1 to 21.
func (c RGB) contrast(other RGB) float64 {
	a, b := c.luminance()+0.05, other.luminance()+0.05
	return max(a/b, b/a)
}

func (c RGB) luminance() float64 {
	level := func(shift int) float64 { return float64(uint8(c>>shift)) / 255 }
	r, g, b := colorful.Color{R: level(16), G: level(8), B: level(0)}.LinearRgb()
	return 0.2126*r + 0.7152*g + 0.0722*b
}
