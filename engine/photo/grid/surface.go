package grid

import (
	"math"

	"tvsudoku/engine/photo/grey"
)

// A Place is a point on the page, measured in cells across and down.
type Place [2]float32

// An Axis is an index of a Place.
type Axis int

const (
	Across Axis = iota
	Down
)

func (a Axis) other() Axis { return 1 - a }

// moved returns the place some cells further along an axis.
func (p Place) moved(a Axis, cells float32) Place {
	p[a] += cells
	return p
}

// A surface maps the page to the picture. As a polynomial it follows perspective, a lens and a bent page alike.
type surface struct {
	origin  Place
	factors [terms]grey.Point
}

const degree, terms = 4, 15

// regularisation is the cost of a term, by its degree. It keeps a surface flat until enough lines say otherwise.
var regularisation = [degree + 1]float64{1e-9, 1e-9, 1, 600, 1e5}

// powers returns the terms at a place: 1, u, v, uu, uv, vv and so on.
func (s *surface) powers(p Place) (t [terms]float32) {
	u, v := p[Across]-s.origin[Across], p[Down]-s.origin[Down]
	t[0] = 1
	for d, first := 1, 1; d <= degree; d, first = d+1, first+d+1 {
		for i := range d {
			t[first+i] = t[first-d+i] * u
		}
		t[first+d] = t[first-1] * v
	}
	return t
}

func (s *surface) at(p Place) (point grey.Point) {
	for i, power := range s.powers(p) {
		point = point.Add(s.factors[i].Mul(power))
	}
	return point
}

// step returns how far the picture moves for one cell along an axis.
func (s *surface) step(p Place, a Axis) grey.Point {
	return s.at(p.moved(a, 0.5)).Sub(s.at(p.moved(a, -0.5)))
}

// A measurement says that a place lies on a line of the picture: the one through a point, and square to a direction.
type measurement struct {
	place         Place
	point, normal grey.Point
	weight        float32
}

// fit returns the surface that agrees best with some measurements, by least squares.
func fit(origin Place, measurements []measurement) *surface {
	const unknowns = 2 * terms
	s := &surface{origin: origin}
	var equations [unknowns][unknowns + 1]float64
	for _, seen := range measurements {
		var row [unknowns + 1]float64
		for i, power := range s.powers(seen.place) {
			row[2*i], row[2*i+1] = float64(power*seen.normal.X), float64(power*seen.normal.Y)
		}
		row[unknowns] = float64(seen.point.Dot(seen.normal))
		for i := range unknowns {
			weighted := row[i] * float64(seen.weight)
			for k := i; k <= unknowns; k++ {
				equations[i][k] += weighted * row[k]
			}
		}
	}
	for i := range unknowns {
		termDegree := int((math.Sqrt(float64(8*(i/2)+1)) - 1) / 2)
		equations[i][i] += regularisation[termDegree]
	}
	// The equations are symmetric, so their upper half is enough, and positive, so no rows need swapping.
	for i := range unknowns {
		for below := i + 1; below < unknowns; below++ {
			factor := equations[i][below] / equations[i][i]
			for k := below; k <= unknowns; k++ {
				equations[below][k] -= factor * equations[i][k]
			}
		}
	}
	var solution [unknowns]float64
	for i := unknowns - 1; i >= 0; i-- {
		rest := equations[i][unknowns]
		for k := i + 1; k < unknowns; k++ {
			rest -= equations[i][k] * solution[k]
		}
		solution[i] = rest / equations[i][i]
	}
	for i := range s.factors {
		s.factors[i] = grey.Point{X: float32(solution[2*i]), Y: float32(solution[2*i+1])}
	}
	return s
}
