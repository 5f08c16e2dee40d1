package setup

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tvsudoku/internal/phrase"
	"tvsudoku/setup/internal/tomledit"
)

// A Theme is a set of colours, by its name.
type Theme string

// A Paint is something on the screen that has a colour of its own.
type Paint uint8

// The paints. Each kind of cell is followed by its text.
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
	FocusTextPaint
	SuccessPaint
	PeerPaint
	Pen1Paint
	Pen2Paint
	Pen3Paint
	Pen4Paint
	PenTextPaint
	paintCount
)

func (p Paint) key() string { return "colour_" + paints[p].key }

// An RGB is a colour as 0xRRGGBB.
type RGB uint32

func (c RGB) hex() string { return fmt.Sprintf("#%06x", uint32(c)) }

// A Palette has the colours in force.
type Palette struct {
	colours [paintCount]RGB
	// ColourBlind is set if the colours of an author's drawings need letters and a legend.
	ColourBlind bool
}

// Of returns a paint's colour.
func (p Palette) Of(paint Paint) RGB { return p.colours[paint] }

// All returns each colour once.
func (p Palette) All() []RGB { return slices.Compact(slices.Sorted(slices.Values(p.colours[:]))) }

const ownColoursKey = "own_colours"

// OwnColours reports whether the user's colours replace the theme's.
func (s Settings) OwnColours() bool { return s.ownColours }

// An override is a colour that the user may have set.
type override struct {
	colour RGB
	set    bool
}

// Palette returns the theme's colours, with the user's in place.
func (s Settings) Palette() (p Palette) {
	p.ColourBlind = s.Theme == "colour-blind"
	for paint, own := range s.overrides {
		p.colours[paint] = own.colour
		if !own.set || !s.ownColours {
			p.colours[paint] = paints[paint].colours[max(0, slices.Index(themes[:], s.Theme))]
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
		return tomledit.Quote(own.colour.hex())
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
