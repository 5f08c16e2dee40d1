package setup

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tvsudoku/engine/phrase"
	"tvsudoku/setup/internal/tomledit"
)

// A Theme is a set of colours, by its name.
type Theme string

// A Paint is something on the screen that has a colour of its own.
type Paint uint8

// The paints. Each cell's text follows its ground.
const (
	CellPaint Paint = iota
	CellTextPaint
	GivenPaint
	GivenTextPaint
	MarkedPaint
	MarkedTextPaint
	IncorrectPaint
	IncorrectTextPaint
	AmbiguousPaint
	AmbiguousTextPaint
	OddPaint
	EvenPaint
	PatternTextPaint
	CellLinePaint
	RegionLinePaint
	RulePaint
	LinkPaint
	StruckPaint
	PlacedPaint
	BackdropPaint
	SurfacePaint
	FocusPaint
	TextPaint
	QuietTextPaint
	DimTextPaint
	WarningPaint
	RedKeyPaint
	GreenKeyPaint
	YellowKeyPaint
	BlueKeyPaint
	paintCount
)

// An RGB is a colour as 0xRRGGBB.
type RGB uint32

// A Palette has the colours in force.
type Palette struct{ colours [paintCount]RGB }

// Of returns a paint's colour.
func (p Palette) Of(paint Paint) RGB { return p.colours[paint] }

// All returns each colour once.
func (p Palette) All() []RGB { return slices.Compact(slices.Sorted(slices.Values(p.colours[:]))) }

var themes = []Theme{"classic", "high-contrast", "colour-blind"}

// paints has each one's key, what it colours, and its colour in each of the themes.
var paints = [paintCount]struct {
	key, what string
	colours   [3]RGB
}{
	CellPaint:          {"cell", "An ordinary cell", [3]RGB{0x000000, 0x000000, 0x000000}},
	CellTextPaint:      {"cell_text", "Its number", [3]RGB{0xffffff, 0xffffff, 0xffffff}},
	GivenPaint:         {"given", "A given's cell", [3]RGB{0x10d0dc, 0xffffff, 0x8fd0f8}},
	GivenTextPaint:     {"given_text", "Its number", [3]RGB{0x000000, 0x000000, 0x000000}},
	MarkedPaint:        {"marked", "A marked cell", [3]RGB{0x0a7828, 0x30ff50, 0xf0e442}},
	MarkedTextPaint:    {"marked_text", "Its number", [3]RGB{0xffffff, 0x000000, 0x000000}},
	IncorrectPaint:     {"incorrect", "An incorrect cell", [3]RGB{0xdc1414, 0xb00000, 0xb84a00}},
	IncorrectTextPaint: {"incorrect_text", "Its number", [3]RGB{0xffffff, 0xffffff, 0xffffff}},
	AmbiguousPaint:     {"ambiguous", "An ambiguous cell", [3]RGB{0xc010c0, 0xff80ff, 0x4a3080}},
	AmbiguousTextPaint: {"ambiguous_text", "Its number", [3]RGB{0xffffff, 0x000000, 0xffffff}},
	OddPaint:           {"odd", "The pattern's odd numbers", [3]RGB{0xffe000, 0xffff00, 0xf5f0b0}},
	EvenPaint:          {"even", "The pattern's even numbers", [3]RGB{0xff8c00, 0xff8c00, 0x3f8fe0}},
	PatternTextPaint: {"pattern_text", "Small digits on the pattern, and on a hint's marks",
		[3]RGB{0x000000, 0x000000, 0x000000}},
	CellLinePaint:   {"cell_line", "The lines between cells", [3]RGB{0x707a88, 0x909090, 0x707a88}},
	RegionLinePaint: {"region_line", "The regions' borders", [3]RGB{0xffffff, 0xffd800, 0xffffff}},
	RulePaint:       {"rule", "A variant's lines and shadings", [3]RGB{0x747c88, 0x808080, 0x747c88}},
	LinkPaint:       {"link", "A hint's pattern and links", [3]RGB{0x70b8ff, 0x80d0ff, 0x70b8ff}},
	StruckPaint:     {"struck", "A candidate that a hint removes", [3]RGB{0xdc1414, 0xb00000, 0xb84a00}},
	PlacedPaint:     {"placed", "A number that a hint places", [3]RGB{0x40e060, 0x30ff50, 0xf0e442}},
	BackdropPaint:   {"backdrop", "The plain backdrop", [3]RGB{0x0e1520, 0x000000, 0x0e1520}},
	SurfacePaint:    {"surface", "Rows and buttons", [3]RGB{0x212b3b, 0x202020, 0x212b3b}},
	FocusPaint:      {"focus", "The cursor, and the chosen row or button", [3]RGB{0x1f5cff, 0x0030f0, 0x1f5cff}},
	TextPaint:       {"text", "Titles and labels", [3]RGB{0xffffff, 0xffffff, 0xffffff}},
	QuietTextPaint:  {"quiet_text", "Help and values", [3]RGB{0xb4c0d2, 0xffffff, 0xb4c0d2}},
	DimTextPaint:    {"dim_text", "Numbers that are all placed", [3]RGB{0x98a0ac, 0xb0b0b0, 0x98a0ac}},
	WarningPaint: {"warning", "Warnings, cages, signs and a hint's outlines",
		[3]RGB{0xffd866, 0x00ffff, 0xffd866}},
	RedKeyPaint:    {"key_red", "The bar's first dot", [3]RGB{0xf03030, 0xff3030, 0xf03030}},
	GreenKeyPaint:  {"key_green", "The bar's second dot", [3]RGB{0x28b848, 0x20e040, 0x28b848}},
	YellowKeyPaint: {"key_yellow", "The bar's third dot", [3]RGB{0xffd000, 0xffff00, 0xffd000}},
	BlueKeyPaint:   {"key_blue", "The bar's fourth dot", [3]RGB{0x3070ff, 0x4080ff, 0x3070ff}},
}

// An override is a colour of the user's, if it is set.
type override struct {
	colour RGB
	set    bool
}

// Palette returns the theme's colours, with the user's in place.
func (s Settings) Palette() (p Palette) {
	for paint, own := range s.overrides {
		p.colours[paint] = own.colour
		if !own.set {
			p.colours[paint] = paints[paint].colours[max(0, slices.Index(themes, s.Theme))]
		}
	}
	return p
}

// colour is the value of a setting that overrides a paint.
type colour Paint

func (v colour) allowed() error          { return phrase.New(`"theme", or a colour like "#ff8800" in quotes`) }
func (v colour) copy(to, from *Settings) { to.overrides[v] = from.overrides[v] }

func (v colour) literal(s *Settings) string {
	if own := s.overrides[v]; own.set {
		return tomledit.Quote(fmt.Sprintf("#%06x", own.colour))
	}
	return `"theme"`
}

func (v colour) parse(s *Settings, text string) error {
	if strings.EqualFold(text, "theme") {
		s.overrides[v] = override{}
		return nil
	}
	digits := strings.TrimPrefix(text, "#")
	if len(digits) == 3 && digits != text {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	n, err := strconv.ParseUint(digits, 16, 24)
	if err != nil || len(digits) != 6 {
		return notAllowed(v)
	}
	s.overrides[v] = override{RGB(n), true}
	return nil
}
