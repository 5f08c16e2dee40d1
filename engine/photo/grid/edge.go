package grid

import (
	"math"

	"tvsudoku/engine/photo/grey"
)

// An edge is what the picture shows where the side of a cell is expected.
type edge struct {
	measurement
	presence  float32 // from 0 for no line to 1 for a clear one
	offset    float32 // in cells, from where it was expected
	heaviness float32 // grows with the line's width and contrast
}

const (
	perCell = 32 // samples across a line
	reach   = 11 // how many of them are searched on each side
	pieces  = 5  // of the edge's length
)

// A profile has a value for each sample across a line.
type profile [2*reach + 1]float32

// measure finds the edge whose middle is expected at a place, and which one crosses by going along an axis.
// A line, dark or light, or a border between two shades, has the same slopes all along, unlike text or noise.
func (l *lattice) measure(middle Place, crossing Axis) edge {
	at := l.surface.at(middle)
	if !l.picture.Holds(at) {
		return edge{}
	}
	across, along := l.surface.step(middle, crossing), l.surface.step(middle, crossing.other())
	slopes, brightness := slopesAt(l.picture.For(across.Length()/perCell), at, across, along)

	var shared, total profile // the energy that most pieces share, and that of each
	for t := range shared {
		median := medianOf(slopes[0][t], slopes[1][t], slopes[2][t], slopes[3][t], slopes[4][t])
		shared[t] = median * median
		for k := range slopes {
			total[t] += slopes[k][t] * slopes[k][t] / pieces
		}
	}
	const noise = 4 // what compression leaves on blank paper
	agreementAt := func(t int) float32 { return shared.near(t) / (total.near(t) + noise) }
	peak, best := reach, float32(0)
	for t := range shared { // strength counts little, or a bold number would outweigh a faint line
		distance := float32(t-reach) / perCell
		if score := agreementAt(t) * sqrt(sqrt(shared.near(t))) * bell(distance, 0.2); score > best {
			peak, best = t, score
		}
	}
	var mass, moment float32
	for t := max(0, peak-5); t <= min(peak+5, 2*reach); t++ {
		mass += sqrt(shared[t])
		moment += sqrt(shared[t]) * float32(t-reach)
	}
	if mass == 0 || along.Length() < 1 {
		return edge{}
	}
	e := edge{offset: moment / mass / perCell, heaviness: mass / max(brightness, 40)}
	e.presence = ramp(agreementAt(peak), 0.45, 0.8) * ramp(abs(e.offset), 0.3, 0.18)
	e.measurement = measurement{
		place:  middle,
		point:  at.Add(across.Mul(e.offset)),
		normal: grey.Point{X: along.Y, Y: -along.X}.Mul(1 / along.Length()),
		weight: e.presence * bell(e.offset, 0.12),
	}
	return e
}

// slopesAt returns how the brightness changes across each piece of an edge, and the brightness beside it.
func slopesAt(layer grey.Layer, at, across, along grey.Point) (slopes [pieces]profile, brightness float32) {
	const perPiece, length = 2, 0.8
	for k := range slopes {
		var sums [len(profile{}) + 3]float32
		for i := range perPiece {
			share := (float32(k*perPiece+i)+0.5)/(pieces*perPiece) - 0.5
			start := at.Add(along.Mul(share * length))
			for t := range sums {
				sums[t] += layer.Sample(start.Add(across.Mul((float32(t-reach)-1.5)/perCell))) / perPiece
			}
		}
		for t := range slopes[k] {
			slopes[k][t] = (sums[t+3] + sums[t+2] - sums[t+1] - sums[t]) / 2
		}
		brightness += max(sums[3], sums[len(sums)-4]) / pieces
	}
	return slopes, brightness
}

// near sums the values around a sample, widely enough for both sides of a thick line.
func (p *profile) near(middle int) (sum float32) {
	const width = 4
	for t := max(0, middle-width); t <= min(middle+width, 2*reach); t++ {
		sum += p[t] * (1 - square(float32(t-middle)/(width+1)))
	}
	return sum
}

func medianOf(a, b, c, d, e float32) float32 {
	low, high := max(min(a, b), min(c, d)), min(max(a, b), max(c, d))
	return max(min(low, high), min(max(low, high), e))
}

// ramp goes from 0 at one value to 1 at another.
func ramp(x, zero, one float32) float32 { return min(max((x-zero)/(one-zero), 0), 1) }

// bell is 1 at 0, and a half at a width.
func bell(x, width float32) float32 { return 1 / (1 + square(x/width)) }

func square(x float32) float32 { return x * x }
func abs(x float32) float32    { return max(x, -x) }
func sqrt(x float32) float32   { return float32(math.Sqrt(float64(x))) }
