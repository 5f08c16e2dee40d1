package paint

import (
	"fmt"
	"image"
	"image/color"
	"math"

	"tvsudoku/osd/internal/drawing"
	"tvsudoku/osd/internal/view"
	"tvsudoku/setup"
)

// The layout's lengths are in hundredths of the screen's height, as it is at the
// default margin, so that it has the same proportions at every resolution.
const (
	safeHeight    = 90.0
	narrowest     = safeHeight * 5 / 4
	widest        = 170.0
	barHeight     = 5.5
	slimBarHeight = 4.1 // below a board with labels
	gap           = 0.7
	columnGap     = 3.0
	widePanel     = 66.0
	narrowPanel   = 34.0
	cornerRadius  = 0.8
	focusRimWidth = 0.35
)

// An area is a rectangle in the layout's units.
type area struct{ x, y, w, h float64 }

func (a area) inset(x, y float64) area { return area{a.x + x, a.y + y, a.w - 2*x, a.h - 2*y} }

// cutTop and its like take a strip off the area, and return it.
func (a *area) cutTop(h float64) area {
	a.y, a.h = a.y+h, a.h-h
	return area{a.x, a.y - h, a.w, h}
}

func (a *area) cutBottom(h float64) area {
	a.h -= h
	return area{a.x, a.y + a.h, a.w, h}
}

func (a *area) cutLeft(w float64) area {
	a.x, a.w = a.x+w, a.w-w
	return area{a.x - w, a.y, w, a.h}
}

func (a *area) cutRight(w float64) area {
	a.w -= w
	return area{a.x + a.w, a.y, w, a.h}
}

// column returns one of count equal parts, with gaps between them.
func (a area) column(i, count int) area {
	pitch := (a.w + gap) / float64(count)
	return area{a.x + float64(i)*pitch, a.y, pitch - gap, a.h}
}

// centred returns an area of that size around the same centre.
func (a area) centred(w, h float64) area { return a.inset((a.w-w)/2, (a.h-h)/2) }

// A scene is one view as a display list.
type scene struct {
	*Painter
	*theme
	style          view.Style
	pictures       view.Pictures
	scaleX, scaleY float64 // pixels per unit
	alpha          uint8   // of whatever is not text, line or focus
	drawing.List
	shortened []string // the texts that did not fit
	crowded   bool     // one of them is in the panel, below its titles
}

// compose gives a narrow panel its full width after all, if its texts need that.
func (p *Painter) compose(v view.View) *scene {
	if len(p.plans) > 0 { // a view without a board forgets none
		p.oldPlans = p.plans
	}
	p.plans = map[planKey]*plan{}
	s := p.layOut(v)
	if v.Panel.Narrow && s.crowded {
		v.Panel.Narrow = false
		s = p.layOut(v)
	}
	return s
}

func (p *Painter) layOut(v view.View) *scene {
	alpha := uint8(0xff * (100 - v.Style.Transparency) / 100)
	s := &scene{Painter: p, theme: p.themeOf(v.Style), style: v.Style, pictures: v.Pictures, alpha: alpha}
	whole := p.Picture().Rect
	size := whole.Size()
	aspect := pictureAspect(v.Style.Aspect, size)
	safe := 1 - float64(v.Style.Margin)/50
	height := max(safeHeight, narrowest/aspect)
	s.scaleY = float64(size.Y) * safe / height
	s.scaleX = float64(size.X) * safe / (height * aspect)
	screen := area{0, 0, float64(size.X) / s.scaleX, float64(size.Y) / s.scaleY}
	content := screen.centred(min(height*aspect, widest), safeHeight)
	if v.Frame {
		content = content.inset(2*gap, 2*gap)
	}

	if v.Shade == view.Dark {
		s.Rect(whole, black)
		s.text(content, v.Panel.Note.Text, s.rowType(grey), centre)
		s.phoneSign(content.cutBottom(barHeight), v, grey)
		return s
	}
	ground := backdrop{rect: whole, colour: s.colour(setup.BackdropPaint)}
	s.Add(ground) // it keeps its place, until the board says where the hole is
	if v.Style.Backdrop != setup.BackdropPlain {
		ground.colour.A = 0
		s.rounded(content.inset(-2*gap, -2*gap), withAlpha(s.colour(setup.BackdropPaint), s.alpha))
	}
	bar := content.cutBottom(barHeight)
	content.cutBottom(2.5 * gap)

	if !v.Panel.Page {
		// Where the screen is too narrow for both, the board gives way to a menu.
		panel := widePanel
		if v.Panel.Narrow {
			panel = narrowPanel
		}
		var shift area
		if v.Board.Labels != nil {
			shift = s.labelRoom()
			bar.cutTop(barHeight - slimBarHeight)
		}
		moved := area{content.x + shift.w, content.y + shift.h, content.w, content.h}
		if v.Code.Side > 0 {
			ground.hole = s.codeBeside(&moved, panel, v.Code)
		} else {
			ground.hole = s.boardBeside(&moved, panel, v.Board)
		}
		content.cutLeft(moved.x - content.x + columnGap - shift.w/3)
		content.h += shift.h
	}
	s.colourBar(bar, v.Keys)
	s.phoneSign(bar, v, s.colour(setup.SuccessPaint))
	s.List[0] = ground
	s.panel(content, v.Panel)
	if v.Frame {
		s.Add(frame{s.rect(screen.centred(height*aspect, height)), s.line(gap), s.colour(setup.WarningPaint)})
	}
	if v.Shade == view.Dimmed {
		s.Add(drawing.Veil{Area: whole, Eighths: 2})
	}
	return s
}

// pictureAspect returns the width of the picture on the TV, in heights.
func pictureAspect(setting setup.Aspect, pixels image.Point) float64 {
	var w, h float64
	if _, err := fmt.Sscanf(string(setting), "%f:%f", &w, &h); err == nil {
		return w / h
	}
	if (pixels.X == 720 || pixels.X == 704) && (pixels.Y == 576 || pixels.Y == 480) {
		return 4.0 / 3 // broadcast modes have no square pixels
	}
	return float64(pixels.X) / float64(pixels.Y)
}

func (s *scene) point(x, y float64) image.Point {
	return image.Pt(int(math.Round(x*s.scaleX)), int(math.Round(y*s.scaleY)))
}

func (s *scene) rect(a area) image.Rectangle {
	return image.Rectangle{s.point(a.x, a.y), s.point(a.x+a.w, a.y+a.h)}
}

// line returns a thickness in pixels. A line of one pixel flickers when interlaced.
func (s *scene) line(width float64) image.Point {
	p := s.point(width, width)
	return image.Pt(max(p.X, 2), max(p.Y, 2))
}

func (s *scene) radius(a area) float64 {
	if s.calm {
		return min(2*cornerRadius, a.h/2, a.w/2)
	}
	return cornerRadius
}

func (s *scene) rounded(a area, colour color.NRGBA) {
	s.Add(box{s.rect(a), colour, s.point(s.radius(a), s.radius(a))})
}

// rimmed is rounded with a line around it.
func (s *scene) rimmed(a area, width float64, rim, colour color.NRGBA) {
	s.rounded(a, rim)
	inner := max(0, s.radius(a)-width)
	s.Add(box{inset(s.rect(a), s.line(width)), colour, s.point(inner, inner)})
}

// surface draws the ground of a row or a button.
func (s *scene) surface(a area, focus bool) {
	if focus {
		s.rimmed(a, focusRimWidth, s.colour(setup.TextPaint), s.colour(setup.FocusPaint))
	} else {
		s.rounded(a, withAlpha(s.colour(setup.SurfacePaint), s.alpha))
	}
}

// A standing is how a button or a tile stands out.
type standing struct{ focus, chosen, dim bool }

// plate draws their ground, and returns the colours of a label and of the words below it.
func (s *scene) plate(a area, is standing) (label, detail color.NRGBA) {
	switch {
	case is.focus:
		s.surface(a, true)
		return s.colour(setup.FocusTextPaint), s.colour(setup.FocusTextPaint)
	case is.chosen:
		s.rimmed(a, focusRimWidth, s.colour(setup.TextPaint), withAlpha(s.colour(setup.SurfacePaint), s.alpha))
	default:
		s.surface(a, false)
	}
	if is.dim {
		return s.colour(setup.DimTextPaint), s.colour(setup.DimTextPaint)
	}
	return s.colour(setup.TextPaint), s.colour(setup.QuietTextPaint)
}

func (s *scene) colourBar(bar area, labels [4]string) {
	for i, text := range labels {
		key := bar.column(i, len(labels))
		label := s.rowType(s.colour(setup.TextPaint))
		if s.calm && text == "" {
			continue
		} else if s.calm {
			label = s.smallType(s.colour(setup.QuietTextPaint))
		} else {
			s.surface(key, false)
		}
		dot := s.rect(key.cutLeft(5).centred(2.6, 2.6))
		if text == "" {
			dot = inset(dot, dot.Size().Div(4))
		}
		s.Add(disc.in(dot, s.colour(setup.RedKeyPaint+setup.Paint(i))))
		key.cutRight(gap)
		s.text(key, text, label, left)
	}
}
