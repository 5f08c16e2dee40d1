package paint

import (
	"image/color"

	"tvsudoku/osd/internal/view"
)

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xff}
}

var (
	black = rgb(0x000000)
	white = rgb(0xffffff)

	backdropColour = rgb(0x0e1520)
	surfaceColour  = rgb(0x212b3b)
	focusColour    = rgb(0x1f5cff)
	quietColour    = rgb(0xb4c0d2)
	warningColour  = rgb(0xffd866)
	dimColour      = rgb(0x98a0ac)
	cellLineColour = rgb(0x707a88)

	oddColour  = rgb(0xffe000)
	evenColour = rgb(0xff8c00)

	linkColour = rgb(0x70b8ff)
	ruleColour = rgb(0x747c88)

	// Struck candidates differ in shape too.
	roles = [...]struct {
		figure      figure
		ground, ink color.NRGBA
	}{
		view.KeyRole:    {disc, linkColour, black},
		view.StruckRole: {square, rgb(0xdc1414), white},
		view.PlacedRole: {disc, rgb(0x40e060), black},
	}

	keyColours = [4]color.NRGBA{rgb(0xf03030), rgb(0x28b848), rgb(0xffd000), rgb(0x3070ff)}

	tones = [...]struct{ ground, ink color.NRGBA }{
		view.Plain:     {black, white},
		view.Given:     {rgb(0x10d0dc), black},
		view.Marked:    {rgb(0x0a7828), white},
		view.Incorrect: {rgb(0xdc1414), white},
		view.Ambiguous: {rgb(0xc010c0), white},
	}
)

// Colours returns every flat colour that is painted, for a screen with a palette.
func Colours() []color.NRGBA {
	all := []color.NRGBA{white, backdropColour, surfaceColour, focusColour, quietColour, warningColour, dimColour, cellLineColour, oddColour, evenColour, linkColour, ruleColour}
	for _, tone := range tones {
		all = append(all, tone.ground)
	}
	return append(all, keyColours[:]...)
}

func withAlpha(c color.NRGBA, alpha uint8) color.NRGBA {
	c.A = alpha
	return c
}
