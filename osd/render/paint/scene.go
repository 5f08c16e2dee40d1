package paint

import (
	"fmt"
	"image"
	"math"

	"tvsudoku/osd/render/drawing"
	"tvsudoku/osd/view"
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

// A scene is one view as a display list.
type scene struct {
	*Painter
	theme
	style          view.Style
	pictures       view.Pictures
	scaleX, scaleY float64 // pixels per unit
	alpha          uint8   // of whatever is not text, line or focus
	zoom           float64 // by which large print has multiplied the scale
	tight          bool    // large print drops margins and rows before it takes a smaller zoom
	drawing.List
	legend    string      // of the board's letters
	shortened []string    // the texts that did not fit
	crowded   bool        // a text in the panel, below its titles, did not fit
	overflows int         // how many parts found too little room
	magnified *view.Board // nil if there is no cell to magnify
	cageLabel string      // of the cursor's cage, for the magnified cell
	leastZoom float64     // the smallest that the panel or the key bar had to take
}

// compose lays a view out. It widens a narrow panel whose texts do not fit.
func (p *Painter) compose(v view.View) *scene {
	if len(p.plans) > 0 { // a view without a board keeps the old plans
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
	s := &scene{Painter: p, theme: themeOf(v.Style), style: v.Style, pictures: v.Pictures, alpha: alpha, zoom: 1, leastZoom: zooms[0]}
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
		s.enlarged(content, func(a area) { s.text(a, v.Panel.Note.Text, s.rowType(grey), centre) })
		s.phoneSign(content.cutBottom(barHeight), v, grey)
		return s
	}
	background := frame{rect: whole, colour: s.colour(setup.BackdropPaint)}
	s.Add(background) // replaced below, once the hole for the board is known
	if v.Style.Backdrop != setup.BackdropPlain {
		background.colour.A = 0
		s.rounded(content.inset(-2*gap, -2*gap), withAlpha(s.colour(setup.BackdropPaint), s.alpha))
	}
	bar := content.cutBottom(barHeight)
	content.cutBottom(2.5 * gap)

	if v.Panel.Rival != nil {
		s.rivals(&content, v.Board, *v.Panel.Rival)
	} else if !v.Panel.Page {
		// Where the screen is too narrow for both, the board gives way to a menu.
		panel := widePanel
		if v.Panel.Narrow {
			panel = narrowPanel
		}
		var shift area
		if v.Board.Labels != nil {
			// The board moves by whole pixels to make room for its labels, so it keeps its size.
			shift = s.areaOf(image.Rectangle{Max: s.point(labelsWidth, labelsHeight)})
			bar.cutTop(barHeight - slimBarHeight)
		}
		moved := area{content.x + shift.w, content.y + shift.h, content.w, content.h}
		if v.Code.Side > 0 {
			background.hole = s.codeBeside(&moved, panel, v.Code)
		} else {
			background.hole = s.boardBeside(&moved, panel, v.Board)
			s.magnified = s.toMagnify(v)
		}
		content.cutLeft(moved.x - content.x + columnGap - shift.w/3)
		content.h += shift.h
	}
	keys := bar
	if v.Phone && v.Style.LargeText { // the blue key's label would reach the sign
		keys.cutRight(barHeight)
	}
	s.enlarged(keys, func(a area) { s.colourBar(a, v.Keys) })
	s.phoneSign(bar, v, s.colour(setup.SuccessPaint))
	s.List[0] = background
	s.enlarged(content, func(a area) { s.panel(a, v.Panel) })
	if v.Frame {
		s.Add(border(s.rect(screen.centred(height*aspect, height)), s.line(gap), s.colour(setup.WarningPaint)))
	}
	if v.Shade == view.Dimmed {
		s.Add(drawing.Dimmer{Area: whole, Eighths: 2})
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

func (s *scene) areaOf(r image.Rectangle) area {
	x, y := float64(r.Min.X)/s.scaleX, float64(r.Min.Y)/s.scaleY
	return area{x, y, float64(r.Dx()) / s.scaleX, float64(r.Dy()) / s.scaleY}
}
