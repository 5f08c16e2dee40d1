package paint

// An area is a rectangle in the layout's units.
type area struct{ x, y, w, h float64 }

func (a area) inset(x, y float64) area { return area{a.x + x, a.y + y, a.w - 2*x, a.h - 2*y} }

// cutTop and the other cut methods take a strip off the area, and return the strip.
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
