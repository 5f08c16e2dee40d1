package term

import (
	"github.com/gdamore/tcell/v2"

	"tvsudoku/osd/view"
	"tvsudoku/setup"
)

// A termColour is a colour of the palette, and its substitute among the 8 basic colours.
type termColour struct {
	paint setup.Paint
	basic tcell.Color
}

var (
	light    = termColour{setup.TextPaint, tcell.ColorSilver}
	backdrop = termColour{setup.CellPaint, tcell.ColorBlack}
	dark     = termColour{setup.PatternTextPaint, tcell.ColorBlack}
	focus    = termColour{setup.FocusPaint, tcell.ColorNavy}
	onFocus  = termColour{setup.FocusTextPaint, tcell.ColorSilver}
	onPen    = termColour{setup.PenTextPaint, tcell.ColorBlack}
	alert    = termColour{setup.WarningPaint, tcell.ColorOlive}
)

var styles = [...]struct {
	foreground, background termColour
	plain                  tcell.AttrMask // without colours
}{
	normal:          {light, backdrop, 0},
	strong:          {light, backdrop, tcell.AttrBold},
	quiet:           {termColour{setup.DimTextPaint, tcell.ColorSilver}, backdrop, 0},
	warning:         {alert, backdrop, tcell.AttrBold},
	entered:         {termColour{setup.CellTextPaint, tcell.ColorSilver}, backdrop, tcell.AttrBold},
	success:         {termColour{setup.SuccessPaint, tcell.ColorGreen}, backdrop, tcell.AttrBold},
	firstColour:     {onPen, termColour{setup.Pen1Paint, tcell.ColorTeal}, 0},
	firstColour + 1: {onPen, termColour{setup.Pen2Paint, tcell.ColorPurple}, 0},
	firstColour + 2: {onPen, termColour{setup.Pen3Paint, tcell.ColorGreen}, 0},
	firstColour + 3: {onPen, termColour{setup.Pen4Paint, tcell.ColorOlive}, 0},
	focused:         {onFocus, focus, tcell.AttrReverse},
	cursor:          {onFocus, focus, tcell.AttrReverse | tcell.AttrBold},
	caret:           {backdrop, alert, tcell.AttrReverse},
	given:           {termColour{setup.GivenTextPaint, tcell.ColorBlack}, termColour{setup.GivenPaint, tcell.ColorTeal}, 0},
	marked: {
		termColour{setup.MarkedTextPaint, tcell.ColorSilver}, termColour{setup.MarkedPaint, tcell.ColorGreen},
		tcell.AttrBold,
	},
	incorrect: {
		termColour{setup.IncorrectTextPaint, tcell.ColorSilver}, termColour{setup.IncorrectPaint, tcell.ColorMaroon},
		tcell.AttrReverse | tcell.AttrBold,
	},
	ambiguous: {
		termColour{setup.AmbiguousTextPaint, tcell.ColorSilver}, termColour{setup.AmbiguousPaint, tcell.ColorPurple},
		tcell.AttrBold,
	},
	inCode:     {light, backdrop, 0},
	redKey:     {dark, termColour{setup.RedKeyPaint, tcell.ColorMaroon}, 0},
	redKey + 1: {dark, termColour{setup.GreenKeyPaint, tcell.ColorGreen}, 0},
	redKey + 2: {dark, termColour{setup.YellowKeyPaint, tcell.ColorOlive}, 0},
	redKey + 3: {light, termColour{setup.BlueKeyPaint, tcell.ColorNavy}, 0},
}

// A styleSheet has each role's style, for one palette on one terminal.
type styleSheet struct {
	palette setup.Palette
	styles  [len(styles)]tcell.Style
}

func newStyleSheet(look view.Style, colours int) *styleSheet {
	var fixed []tcell.Color // users redefine the first 16
	for i := 16; i < 256; i++ {
		fixed = append(fixed, tcell.PaletteColor(i))
	}
	nearest := func(s termColour) tcell.Color {
		return tcell.FindColor(tcell.NewHexColor(int32(look.Palette.Of(s.paint))), fixed)
	}
	sheet := &styleSheet{palette: look.Palette}
	for r, s := range styles {
		switch style := &sheet.styles[r]; {
		case colours < 8:
			*style = tcell.StyleDefault.Attributes(s.plain)
		case colours < 256:
			bright := s.foreground.basic == tcell.ColorSilver && role(r) != normal && role(r) != quiet
			*style = tcell.StyleDefault.Foreground(s.foreground.basic).Background(s.background.basic).Bold(bright)
		default:
			coloured := tcell.StyleDefault.Foreground(nearest(s.foreground)).Background(nearest(s.background))
			bold := s.plain&tcell.AttrBold != 0
			if look.Calm && (role(r) == given || role(r) == entered) { // both have the same background
				bold = role(r) == given
			}
			*style = coloured.Bold(bold)
		}
	}
	if colours >= 8 { // a camera needs white and black in any theme
		sheet.styles[inCode] = tcell.StyleDefault.Foreground(tcell.ColorWhite).Background(tcell.ColorBlack)
	}
	return sheet
}

func (s *styleSheet) of(r role) tcell.Style {
	if r&underlined != 0 {
		return s.styles[r&^underlined].Underline(true)
	}
	return s.styles[r]
}
