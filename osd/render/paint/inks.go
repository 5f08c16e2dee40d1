package paint

import (
	"image/color"
	"math"

	"github.com/lucasb-eyer/go-colorful"

	"tvsudoku/osd/render/drawing"
	"tvsudoku/osd/view/layout"
	"tvsudoku/osd/view/legend"
	"tvsudoku/setup"
)

// These are the least contrasts of fine lines, of numbers and labels, and of fine grey lines in the dark.
const visible, readable, bright = 3, 4.5, 7

// A colourUse is what an author's colour is for.
type colourUse uint8

const (
	asLine     colourUse = iota // or a figure, which stands out
	asFineLine                  // it needs more contrast, to be seen from a sofa
	asShade                     // it lies behind whole numbers, and lets a cell's own colour through
)

func opaque(c colorful.Color) color.NRGBA {
	r, g, b := c.Clamped().RGB255()
	return color.NRGBA{r, g, b, 0xff}
}

func fine(c color.NRGBA) colorful.Color { return legend.OnWhite(withAlpha(c, 0xff)) }

func luminanceOf(c color.NRGBA) float64 {
	_, y, _ := fine(c).Xyz()
	return y
}

// contrastOf is the ratio that WCAG 2 defines.
func contrastOf(a, b color.NRGBA) float64 {
	one, other := luminanceOf(a)+0.05, luminanceOf(b)+0.05
	return max(one/other, other/one)
}

func isDark(c color.NRGBA) bool { return contrastOf(c, white) > contrastOf(c, black) }

// withContrast makes an ink lighter or darker until it has a contrast to a ground.
func withContrast(ground, ink color.NRGBA, contrast float64) color.NRGBA {
	const steps = 20
	goal := black
	if isDark(ground) {
		goal = white
	}
	for step := range uint8(steps) {
		if moved := mix(ink, goal, step, steps); contrastOf(moved, ground) >= contrast {
			return moved
		}
	}
	return goal
}

// inGamut takes chroma from a colour until a screen can show it, so that it keeps its hue.
func inGamut(lightness, chroma, hue float64) color.NRGBA {
	for chroma > 0 && !colorful.OkLch(lightness, chroma, hue).IsValid() {
		chroma -= 0.005
	}
	return opaque(colorful.OkLch(lightness, max(0, chroma), hue))
}

// adapted returns how a colour that an author chose for white paper looks on an empty cell.
// Grey runs from the cell's colour to that of text. A hue is kept, and only gets another lightness.
func (t *theme) adapted(c color.NRGBA, u colourUse) color.NRGBA {
	const bluest = 262
	const leastChroma = 0.055 // a television, or a colour table, loses a paler hue
	ground, seen, name := t.colour(setup.CellPaint), legend.OnWhite(c), legend.HueOf(c)
	lightness, chroma, hue := seen.OkLch()
	if name == legend.Blue { // or it would turn purple as it darkens
		hue = min(hue, bluest)
	}
	switch {
	case u == asFineLine && isDark(ground) && name == legend.Grey: // it must be brighter than the grid
		return withContrast(ground, t.adapted(c, asLine), bright)
	case u == asFineLine:
		return withContrast(ground, t.adapted(c, asLine), visible)
	case name == legend.Grey:
		darkness := 1 - (seen.R+seen.G+seen.B)/3
		if isDark(ground) {
			darkness = math.Pow(darkness, 0.8)
		}
		return opaque(fine(ground).BlendRgb(fine(t.colour(setup.TextPaint)), darkness))
	case t.printed && t.ColourBlind: // pale enough for a pencil, and no hue is lost
		return inGamut(min(0.62+0.28*lightness, 0.87), 0, 0)
	case !isDark(ground):
		if name != legend.Yellow {
			lightness = min(lightness, 0.9)
		}
		pure := inGamut(min(lightness, 0.95), max(chroma, leastChroma), hue)
		return color.NRGBA{min(pure.R, ground.R), min(pure.G, ground.G), min(pure.B, ground.B), 0xff}
	case u == asShade:
		lightness, chroma = 0.14+0.32*lightness, min(max(1.3*chroma, 2*leastChroma), 0.14)
	default:
		lightness, chroma = 0.38+0.3*lightness, min(max(chroma, 2*leastChroma), 0.19)
	}
	// Dark yellow and orange would be olive and brown.
	lightness += map[legend.Hue]float64{legend.Yellow: 0.16, legend.Orange: 0.07, legend.Pink: 0.05}[name]
	return inGamut(lightness, chroma, hue)
}

// patchOf paints some paths in an author's colour. White uncovers the cell, with its cursor or its own colour.
func (t *theme) patchOf(c color.NRGBA, u colourUse, parts ...drawing.Path) drawing.Patch {
	const shadeOpacity = 0.5
	ground, opacity := t.colour(setup.CellPaint), float64(c.A)/0xff
	patch := drawing.Patch{Parts: parts, Erases: c.A == 0xff && !t.printed}
	switch {
	case c.A == 0:
		return drawing.Patch{}
	case layout.IsBlank(c) && patch.Erases:
		return patch
	case layout.IsBlank(c):
		patch.Colour = withAlpha(ground, c.A)
		return patch
	case u == asShade && !t.printed:
		opacity = min(opacity, shadeOpacity)
	}
	patch.Colour = translucent(t.adapted(c, u), ground, opacity)
	return patch
}

// translucent returns a colour that looks like the wanted one on a ground, and is as little more opaque as that takes.
func translucent(wanted, ground color.NRGBA, opacity float64) color.NRGBA {
	to, from := fine(wanted), fine(ground)
	for _, level := range [...][2]float64{{to.R, from.R}, {to.G, from.G}, {to.B, from.B}} {
		if way := level[0] - level[1]; way > 0 {
			opacity = max(opacity, way/(1-level[1]))
		} else if way < 0 {
			opacity = max(opacity, -way/level[1])
		}
	}
	return withAlpha(opaque(from.BlendRgb(to, 1/opacity)), uint8(0xff*opacity+0.5))
}

// isBlack reports whether prose would call a colour so.
func isBlack(c color.NRGBA) bool {
	lightness, _, _ := legend.OnWhite(c).OkLch()
	return lightness < 0.35 && legend.HueOf(c) == legend.Grey
}
