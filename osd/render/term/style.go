package term

import (
	"github.com/gdamore/tcell/v2"

	"tvsudoku/osd/view"
	"tvsudoku/setup"
)

// A shade is a paint, and its stand-in among the 8 basic colours.
type shade struct {
	paint setup.Paint
	basic tcell.Color
}

var (
	light    = shade{setup.TextPaint, tcell.ColorSilver}
	backdrop = shade{setup.CellPaint, tcell.ColorBlack}
	dark     = shade{setup.PatternTextPaint, tcell.ColorBlack}
	focus    = shade{setup.FocusPaint, tcell.ColorNavy}
	onFocus  = shade{setup.FocusTextPaint, tcell.ColorSilver}
	onPen    = shade{setup.PenTextPaint, tcell.ColorBlack}
	alert    = shade{setup.WarningPaint, tcell.ColorOlive}
)

var styles = [...]struct {
	ink, ground shade
	plain       tcell.AttrMask // without colours
}{
	normal:          {light, backdrop, 0},
	strong:          {light, backdrop, tcell.AttrBold},
	quiet:           {shade{setup.DimTextPaint, tcell.ColorSilver}, backdrop, 0},
	warning:         {alert, backdrop, tcell.AttrBold},
	entered:         {shade{setup.CellTextPaint, tcell.ColorSilver}, backdrop, tcell.AttrBold},
	success:         {shade{setup.SuccessPaint, tcell.ColorGreen}, backdrop, tcell.AttrBold},
	firstColour:     {onPen, shade{setup.Pen1Paint, tcell.ColorTeal}, 0},
	firstColour + 1: {onPen, shade{setup.Pen2Paint, tcell.ColorPurple}, 0},
	firstColour + 2: {onPen, shade{setup.Pen3Paint, tcell.ColorGreen}, 0},
	firstColour + 3: {onPen, shade{setup.Pen4Paint, tcell.ColorOlive}, 0},
	focused:         {onFocus, focus, tcell.AttrReverse},
	cursor:          {onFocus, focus, tcell.AttrReverse | tcell.AttrBold},
	caret:           {backdrop, alert, tcell.AttrReverse},
	given:           {shade{setup.GivenTextPaint, tcell.ColorBlack}, shade{setup.GivenPaint, tcell.ColorTeal}, 0},
	marked: {
		shade{setup.MarkedTextPaint, tcell.ColorSilver}, shade{setup.MarkedPaint, tcell.ColorGreen},
		tcell.AttrBold,
	},
	incorrect: {
		shade{setup.IncorrectTextPaint, tcell.ColorSilver}, shade{setup.IncorrectPaint, tcell.ColorMaroon},
		tcell.AttrReverse | tcell.AttrBold,
	},
	ambiguous: {
		shade{setup.AmbiguousTextPaint, tcell.ColorSilver}, shade{setup.AmbiguousPaint, tcell.ColorPurple},
		tcell.AttrBold,
	},
	inCode:     {light, backdrop, 0},
	redKey:     {dark, shade{setup.RedKeyPaint, tcell.ColorMaroon}, 0},
	redKey + 1: {dark, shade{setup.GreenKeyPaint, tcell.ColorGreen}, 0},
	redKey + 2: {dark, shade{setup.YellowKeyPaint, tcell.ColorOlive}, 0},
	redKey + 3: {light, shade{setup.BlueKeyPaint, tcell.ColorNavy}, 0},
}

// A styleSheet has each role's style, for one palette on one terminal.
type styleSheet struct {
	palette setup.Palette
	styles  [len(styles)]tcell.Style
}

func newStyleSheet(look view.Style, colours int) *styleSheet {
	palette := look.Palette
	var fixed []tcell.Color // users redefine the first 16
	for i := 16; i < 256; i++ {
		fixed = append(fixed, tcell.PaletteColor(i))
	}
	nearest := func(s shade) tcell.Color {
		return tcell.FindColor(tcell.NewHexColor(int32(palette.Of(s.paint))), fixed)
	}
	sheet := &styleSheet{palette: palette}
	for r, s := range styles {
		switch style := &sheet.styles[r]; {
		case colours < 8:
			*style = tcell.StyleDefault.Attributes(s.plain)
		case colours < 256:
			bright := s.ink.basic == tcell.ColorSilver && role(r) != normal && role(r) != quiet
			*style = tcell.StyleDefault.Foreground(s.ink.basic).Background(s.ground.basic).Bold(bright)
		default:
			coloured := tcell.StyleDefault.Foreground(nearest(s.ink)).Background(nearest(s.ground))
			bold := s.plain&tcell.AttrBold != 0
			if look.Calm && (role(r) == given || role(r) == entered) { // they share their ground
				bold = role(r) == given
			}
			*style = coloured.Bold(bold)
		}
	}
	if colours >= 8 { // a camera wants these in any theme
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
