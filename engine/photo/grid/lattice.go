package grid

import (
	"slices"

	"tvsudoku/engine/photo/grey"
)

// A lattice is a rectangle of cells, which grows from a seed for as long as the picture's lines go on.
type lattice struct {
	picture      grey.Pyramid
	surface      *surface
	first, last  [2]int // its outer lines, by axis
	measurements []measurement
}

// longest is the count of cells at which growing ends. No grid that is read comes near it.
const longest = 17

func newLattice(picture grey.Pyramid, s seed) *lattice {
	l := &lattice{picture: picture, last: [2]int{1, 1}}
	const inset = 0.05 // the blank patch ends before the lines' middles
	for i, place := range []Place{{inset, inset}, {1 - inset, inset}, {1 - inset, 1 - inset}, {inset, 1 - inset}} {
		l.pin(place, s[i])
	}
	l.refit()
	return l
}

// pin holds a place near a point, weakly enough for any line to overrule it.
func (l *lattice) pin(place Place, point grey.Point) {
	const weight = 0.05
	l.measurements = append(l.measurements, measurement{place, point, grey.Point{X: 1}, weight}, measurement{place, point, grey.Point{Y: 1}, weight})
}

func (l *lattice) cells(a Axis) int { return l.last[a] - l.first[a] }

func (l *lattice) middle() Place {
	return Place{float32(l.first[Across]+l.last[Across]) / 2, float32(l.first[Down]+l.last[Down]) / 2}
}

func (l *lattice) corners() []Place {
	left, top, right, bottom := float32(l.first[Across]), float32(l.first[Down]), float32(l.last[Across]), float32(l.last[Down])
	return []Place{{left, top}, {right, top}, {right, bottom}, {left, bottom}}
}

func (l *lattice) refit(edges ...edge) {
	for _, e := range edges {
		l.measurements = append(l.measurements, e.measurement)
	}
	l.surface = fit(l.middle(), l.measurements)
}

// line returns the edges of the line at a position on an axis.
func (l *lattice) line(a Axis, position float32) (edges []edge) {
	for i := l.first[a.other()]; i < l.last[a.other()]; i++ {
		edges = append(edges, l.measure(Place{}.moved(a, position).moved(a.other(), float32(i)+0.5), a))
	}
	return edges
}

// rungs returns the edges between the cells whose middles are at a position on an axis.
func (l *lattice) rungs(a Axis, position float32) (edges []edge) {
	for i := l.first[a.other()]; i <= l.last[a.other()]; i++ {
		edges = append(edges, l.measure(Place{}.moved(a, position).moved(a.other(), float32(i)), a.other()))
	}
	return edges
}

func presenceOf(edges []edge) (mean float32) {
	for _, e := range edges {
		mean += e.presence / float32(len(edges))
	}
	return mean
}

// remeasure fits the surface to all edges afresh, and returns their mean presence.
func (l *lattice) remeasure() float32 {
	var edges []edge
	for _, a := range []Axis{Across, Down} {
		for i := l.first[a]; i <= l.last[a]; i++ {
			edges = append(edges, l.line(a, float32(i))...)
		}
	}
	l.measurements = nil
	for _, corner := range l.corners() {
		l.pin(corner, l.surface.at(corner))
	}
	l.refit(edges...)
	return presenceOf(edges)
}

// A side is one of a lattice's four.
type side struct {
	axis      Axis
	direction int
}

var sides = []side{{Across, 1}, {Down, 1}, {Across, -1}, {Down, -1}}

// A strip is the row or column of cells beyond a side.
type strip struct {
	side
	rungs, closing []edge
}

func (l *lattice) beyond(s side) strip {
	border := float32(l.last[s.axis])
	if s.direction < 0 {
		border = float32(l.first[s.axis])
	}
	step := float32(s.direction)
	return strip{s, l.rungs(s.axis, border+step/2), l.line(s.axis, border+step)}
}

func (l *lattice) add(s strip) {
	if s.direction < 0 {
		l.first[s.axis]--
	} else {
		l.last[s.axis]++
	}
	l.refit(slices.Concat(s.rungs, s.closing)...)
}

// grow adds closed strips, the clearest first, and keeps the lattice near a square meanwhile.
func (l *lattice) grow() {
	for max(l.cells(Across), l.cells(Down)) < longest {
		var best strip
		bestScore := float32(-1)
		for _, s := range sides {
			next := l.beyond(s)
			rungs, closing := presenceOf(next.rungs), presenceOf(next.closing)
			score := rungs + closing - 0.1*float32(l.cells(s.axis)-l.cells(s.axis.other()))
			if rungs >= 0.6 && closing >= 0.5 && score > bestScore {
				best, bestScore = next, score
			}
		}
		if bestScore < 0 {
			return
		}
		l.add(best)
	}
}

// divide reports whether there are lines within the cells along an axis, as when the seed was a box,
// and if so makes them the lattice's.
func (l *lattice) divide(a Axis) bool {
	for _, parts := range []int{3, 2} {
		finer := l.divided(a, parts)
		weakest := float32(1)
		for part := 1; part < parts; part++ {
			var edges []edge
			for i := finer.first[a]; i < finer.last[a]; i += parts {
				edges = append(edges, finer.line(a, float32(i+part))...)
			}
			weakest = min(weakest, presenceOf(edges))
		}
		if weakest >= 0.6 && finer.cells(a) <= longest {
			*l = *finer
			l.remeasure()
			return true
		}
	}
	return false
}

func (l *lattice) divided(a Axis, parts int) *lattice {
	finer := &lattice{picture: l.picture, first: l.first, last: l.last, measurements: slices.Clone(l.measurements)}
	finer.first[a] *= parts
	finer.last[a] *= parts
	for i := range finer.measurements {
		finer.measurements[i].place[a] *= float32(parts)
	}
	finer.refit()
	return finer
}

// addOpenStrips takes in the outer cells of a grid that has no border, or whose border the picture cuts off.
func (l *lattice) addOpenStrips() {
	for _, s := range sides {
		if next := l.beyond(s); presenceOf(next.rungs) >= 0.6 {
			l.add(next)
		}
	}
}

// addFaintStrip takes in the likelier strip along an axis, if there is any sign of it.
func (l *lattice) addFaintStrip(a Axis) {
	before, after := l.beyond(side{a, -1}), l.beyond(side{a, 1})
	sign := func(s strip) float32 { return 2*presenceOf(s.rungs) + presenceOf(s.closing) }
	if sign(before) > sign(after) {
		after = before
	}
	if presenceOf(after.rungs) > 0.3 {
		l.add(after)
	}
}

// holds reports whether a point of the picture lies within the lattice's corners.
func (l *lattice) holds(p grey.Point) bool {
	corners := l.corners()
	for i, corner := range corners {
		from, to := l.surface.at(corner), l.surface.at(corners[(i+1)%len(corners)])
		if to.Sub(from).Cross(p.Sub(from)) < 0 {
			return false
		}
	}
	return true
}

// cellArea returns the pixels of the middle cell.
func (l *lattice) cellArea() float32 {
	return l.surface.step(l.middle(), Across).Cross(l.surface.step(l.middle(), Down))
}
