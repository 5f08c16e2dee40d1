package grid

import (
	"slices"

	"tvsudoku/engine/photo/grey"
)

// A Grid is a square of cells in a picture. Its places run from 0 to Size, and it may lie any way up.
type Grid struct {
	Size int

	surface *surface
	origin  Place
	shifts  [2][][]float32 // of each line's crossings from the surface, by axis: thick lines and folds push cells aside
	heavy   [2][][]float32 // the heaviness of each line's edges, by axis
	turn    Turn
}

// A Turn is one of the eight ways in which a square can lie: quarter turns, and their mirror images.
type Turn uint8

// Turns is how many there are.
const Turns = 8

const (
	Upright   Turn = 0
	swapsAxes Turn = 4 // the lower two bits reverse an axis each
)

// Of returns where a place of the turned square is in the square as it was.
func (t Turn) Of(p Place, side float32) Place {
	for a := range p {
		if t>>a&1 != 0 {
			p[a] = side - p[a]
		}
	}
	if t&swapsAxes != 0 {
		return Place{p[Down], p[Across]}
	}
	return p
}

// Inverse returns the turn that takes another back.
func (t Turn) Inverse() Turn {
	if t&swapsAxes == 0 {
		return t
	}
	return swapsAxes | t&1<<1 | t&2>>1
}

// Mirrors reports whether a turn makes a mirror image.
func (t Turn) Mirrors() bool { return (t^t>>1^t>>2)&1 != 0 }

// Turned returns the grid as it was found, seen another way.
func (g Grid) Turned(t Turn) Grid {
	g.turn = t
	return g
}

// At returns where a place is in the picture.
func (g Grid) At(p Place) grey.Point {
	p = g.turn.Of(p, float32(g.Size))
	var onSurface Place
	for a, lines := range g.shifts {
		i, next := g.cellOf(p[a])
		k, along := g.cellOf(p[1-a])
		shift := mix(mix(lines[i][k], lines[i][k+1], along), mix(lines[i+1][k], lines[i+1][k+1], along), next)
		onSurface[a] = g.origin[a] + p[a] + shift
	}
	return g.surface.at(onSurface)
}

// cellOf returns the cell that a coordinate is in, and how far.
func (g Grid) cellOf(position float32) (cell int, share float32) {
	cell = min(max(int(position), 0), g.Size-1)
	return cell, position - float32(cell)
}

func mix(a, b, share float32) float32 { return a + (b-a)*share }

// Middle returns the grid's middle in the picture.
func (g Grid) Middle() grey.Point { return g.At(Place{float32(g.Size) / 2, float32(g.Size) / 2}) }

func (g Grid) corners() seed {
	n := float32(g.Size)
	return seed{g.At(Place{0, 0}), g.At(Place{n, 0}), g.At(Place{n, n}), g.At(Place{0, n})}
}

// Side returns the grid's width in pixels, roughly.
func (g Grid) Side() float32 { return sqrt(abs(g.corners().area())) }

// Overlaps reports whether two grids share so much of the picture that one of them is false.
func (g Grid) Overlaps(other Grid) bool {
	return g.Middle().Sub(other.Middle()).Length() < 0.4*(g.Side()+other.Side())
}

func (g Grid) isSame(other Grid) bool {
	near, others := 0.25*g.Side()/float32(g.Size), other.corners()
	for _, corner := range g.corners() {
		if !slices.ContainsFunc(others[:], func(p grey.Point) bool { return p.Sub(corner).Length() < near }) {
			return false
		}
	}
	return g.Size == other.Size
}

// shiftsOf returns a line's offset at each crossing: that of the edges beside it, or else the line's usual one.
func shiftsOf(edges []edge) (shifts []float32) {
	var offsets []float32
	for _, e := range edges {
		offsets = append(offsets, e.offset*e.presence)
	}
	usual := grey.Median(offsets)
	for i := range len(edges) + 1 {
		weight := float32(0.5)
		sum := usual * weight
		for _, e := range edges[max(i-1, 0):min(i+1, len(edges))] {
			sum += e.offset * e.presence
			weight += e.presence
		}
		shifts = append(shifts, sum/weight)
	}
	return shifts
}

// gridOf returns a square lattice's grid and how present its lines are, which is 0 if it is no whole grid.
func gridOf(l *lattice) (g Grid, presence float32) {
	g.Size = l.cells(Across)
	l.remeasure()
	presence = l.remeasure()
	g.surface, g.origin = l.surface, l.corners()[0]
	for _, a := range []Axis{Across, Down} {
		for i := range g.Size + 1 {
			var heavy []float32
			edges := l.line(a, float32(l.first[a]+i))
			if i > 0 && i < g.Size && presenceOf(edges) < 0.3 {
				return g, 0
			}
			for _, e := range edges {
				heavy = append(heavy, e.heaviness)
			}
			g.shifts[a] = append(g.shifts[a], shiftsOf(edges))
			g.heavy[a] = append(g.heavy[a], heavy)
		}
	}
	if !g.isWithin(l.picture) || !isSquare(l.surface.step(l.middle(), Across), l.surface.step(l.middle(), Down)) {
		return g, 0
	}
	return g, presence
}

func isSquare(across, down grey.Point) bool {
	short, long := min(across.Length(), down.Length()), max(across.Length(), down.Length())
	return short >= 10 && long < 2*short && across.Cross(down) > 0.6*short*long
}

// isWithin reports whether the picture holds at least half of each cell.
func (g Grid) isWithin(picture grey.Pyramid) bool {
	near, far := float32(0.5), float32(g.Size)-0.5
	return !slices.ContainsFunc([]Place{{near, near}, {far, near}, {far, far}, {near, far}}, func(p Place) bool { return !picture.Holds(g.At(p)) })
}
