package view

// A Code is a QR code without its quiet zone. The zero value means no code.
type Code struct {
	Side int
	dark string // a byte for each square, which keeps it comparable
}

// NewCode copies a QR code's squares.
func NewCode(side int, isDark func(x, y int) bool) Code {
	dark := make([]byte, side*side)
	for i := range dark {
		if isDark(i%side, i/side) {
			dark[i] = 1
		}
	}
	return Code{side, string(dark)}
}

// Dark reports whether a square is dark. Squares outside the code are light.
func (c Code) Dark(x, y int) bool {
	return x >= 0 && x < c.Side && y >= 0 && y < c.Side && c.dark[y*c.Side+x] != 0
}
