package term

import "github.com/gdamore/tcell/v2"

// A shade is a colour's number among the 8 basic ones, which users redefine, and
// among the 256, which keep their contrast.
type shade struct{ basic, fixed int }

var (
	black   = shade{0, 16}
	white   = shade{7, 231}
	grey    = shade{7, 248}
	red     = shade{1, 160}
	green   = shade{2, 28}
	yellow  = shade{3, 220}
	blue    = shade{4, 27}
	magenta = shade{5, 127}
	cyan    = shade{6, 44}
)

var styles = [...]struct {
	ink, ground shade
	plain       tcell.AttrMask // without colours
}{
	normal:     {white, black, 0},
	strong:     {white, black, tcell.AttrBold},
	quiet:      {grey, black, 0},
	warning:    {yellow, black, tcell.AttrBold},
	focused:    {white, blue, tcell.AttrReverse},
	cursor:     {white, blue, tcell.AttrReverse | tcell.AttrBold},
	caret:      {black, yellow, tcell.AttrReverse},
	given:      {black, cyan, 0},
	marked:     {white, green, tcell.AttrBold},
	incorrect:  {white, red, tcell.AttrReverse | tcell.AttrBold},
	ambiguous:  {white, magenta, tcell.AttrBold},
	redKey:     {white, red, 0},
	redKey + 1: {white, green, 0},
	redKey + 2: {black, yellow, 0},
	redKey + 3: {white, blue, 0},
}

func styleOf(r role, colours int) tcell.Style {
	if r&underlined != 0 {
		return styleOf(r&^underlined, colours).Underline(true)
	}
	s := styles[r]
	switch {
	case colours < 8:
		return tcell.StyleDefault.Attributes(s.plain)
	case colours < 256:
		return tcell.StyleDefault.Foreground(tcell.PaletteColor(s.ink.basic)).Background(tcell.PaletteColor(s.ground.basic)).
			Bold(s.ink == white && r != normal)
	}
	return tcell.StyleDefault.Foreground(tcell.PaletteColor(s.ink.fixed)).Background(tcell.PaletteColor(s.ground.fixed)).
		Bold(s.plain&tcell.AttrBold != 0)
}
