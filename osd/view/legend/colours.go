package legend

import (
	"image/color"
	"slices"
	"strings"
	"unicode"

	"github.com/lucasb-eyer/go-colorful"

	"tvsudoku/osd/locale"
)

// A Hue is a colour as a puzzle's prose would name it.
type Hue uint8

// The hues, in the order in which they get their letters.
const (
	Grey Hue = iota // or black or white
	Red
	Green
	Blue
	Yellow
	Orange
	Purple
	Turquoise
	Brown
	Pink
	hueCount
)

var hueNames = [hueCount]locale.Message{
	Red: "red", Green: "green", Blue: "blue", Yellow: "yellow", Orange: "orange", Purple: "purple",
	Turquoise: "turquoise", Brown: "brown", Pink: "pink",
}

const (
	lighterText locale.Message = "%s: lighter"
	betweenText locale.Message = "%s: between %s and %s"
)

// OnWhite returns a colour as its author saw it.
func OnWhite(c color.NRGBA) colorful.Color {
	opaque := colorful.Color{R: float64(c.R) / 0xff, G: float64(c.G) / 0xff, B: float64(c.B) / 0xff}
	return colorful.Color{R: 1, G: 1, B: 1}.BlendRgb(opaque, float64(c.A)/0xff)
}

// HueOf names a colour.
func HueOf(c color.NRGBA) Hue {
	_, chroma, _ := OnWhite(c).OkLch()
	c.A = 0xff
	angle, saturation, value := OnWhite(c).Hsv()
	switch {
	case chroma < 0.022:
		return Grey
	case angle >= 345 || angle < 14:
		return Red
	case angle < 43 && value < 0.82:
		return Brown
	case angle < 43:
		return Orange
	case angle < 75:
		return Yellow
	case angle < 160:
		return Green
	case angle < 188:
		return Turquoise
	case angle < 252:
		return Blue
	case angle < 290, angle < 315 && (saturation > 0.45 || value < 0.9):
		return Purple
	}
	return Pink
}

// letters gives each hue the first letter of its name that no earlier hue has, so it is the same in every puzzle.
// The spare ones are those that no hue has.
func letters() (all [hueCount]rune, spare []rune) {
	taken := "XVOI" // which are clues, or look like digits
	for hue := Red; hue < hueCount; hue++ {
		for _, char := range strings.ToUpper(hueNames[hue].Say()) + "ABCDEFGHJK" {
			if char <= unicode.MaxASCII && unicode.IsLetter(char) && !strings.ContainsRune(taken, char) {
				all[hue] = char
				taken += string(char)
				break
			}
		}
	}
	return all, slices.DeleteFunc([]rune("ABCDEFGHJKLMNPQRTUWY"), func(char rune) bool { return strings.ContainsRune(taken, char) })
}
