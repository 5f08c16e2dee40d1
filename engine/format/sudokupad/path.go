package sudokupad

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/format/authored"
)

var (
	pathCommand = regexp.MustCompile(`[A-DF-Za-df-z][^A-DF-Za-df-z]*`)
	pathNumber  = regexp.MustCompile(`[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?`)
	// pathArguments has the count of numbers that each command takes.
	pathArguments = map[string]int{"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Q": 4, "T": 2, "A": 7}
)

// curvePieces is how many straight lines stand for a curve.
const curvePieces = 8

func (p point) plus(other point, times float64) point {
	return point{p[0] + times*other[0], p[1] + times*other[1]}
}

func (p point) towards(other point, share float64) point { return p.plus(other.plus(p, -1), share) }

func (p point) distanceTo(other point) float64 { return math.Hypot(other[0]-p[0], other[1]-p[1]) }

// A pen follows the commands of an SVG path.
type pen struct {
	paths       [][]point
	at, control point // the control point is the last of a curve that ends here, or else the same
}

// flattened returns the parts of an SVG path as straight lines, or nil if it cannot be read or has too many.
func flattened(path string) [][]point {
	var p pen
	steps := 0
	for _, command := range pathCommand.FindAllString(path, -1) {
		name, numbers := strings.ToUpper(command[:1]), numbersIn(command[1:])
		count, isRelative := pathArguments[name], name != command[:1]
		steps += 1 + len(numbers)
		switch {
		case p.paths == nil && name != "M", steps > engine.PointLimit:
			return nil
		case name == "Z":
			p.curveThrough(p.paths[len(p.paths)-1][0])
		case count == 0 || len(numbers)%count != 0:
			return nil
		default:
			for arguments := range slices.Chunk(numbers, count) {
				p.follow(name, arguments, isRelative)
				name = strings.Replace(name, "M", "L", 1)
			}
		}
	}
	return p.paths
}

func numbersIn(text string) (numbers []float64) {
	for _, digits := range pathNumber.FindAllString(text, -1) {
		number, _ := strconv.ParseFloat(digits, 64) // one that is too large is infinite
		numbers = append(numbers, number)
	}
	return numbers
}

func (p *pen) follow(name string, n []float64, isRelative bool) {
	var origin point
	if isRelative {
		origin = p.at
	}
	to := func(i int) point { return origin.plus(point{n[i+1], n[i]}, 1.0/CellPixels) }
	mirrored := p.control.towards(p.at, 2)
	switch name {
	case "M":
		p.paths = append(p.paths, nil)
		p.curveThrough(to(0))
	case "L":
		p.curveThrough(to(0))
	case "H":
		p.curveThrough(point{p.at[0], origin[1] + n[0]/CellPixels})
	case "V":
		p.curveThrough(point{origin[0] + n[0]/CellPixels, p.at[1]})
	case "C":
		p.curveThrough(to(0), to(2), to(4))
	case "S":
		p.curveThrough(mirrored, to(0), to(2))
	case "Q":
		p.curveThrough(to(0), to(2))
	case "T":
		p.curveThrough(mirrored, to(0))
	case "A":
		p.arc(to(5), n[0]/CellPixels, n[3] != 0, n[4] != 0)
	}
}

// curveThrough draws a Bézier curve by some control points to the last point. With just that, it is a straight line.
func (p *pen) curveThrough(points ...point) {
	path, last := &p.paths[len(p.paths)-1], len(points)-1
	for piece := 1; piece < curvePieces && last > 0; piece++ {
		left := append([]point{p.at}, points...)
		for ; len(left) > 1; left = left[:len(left)-1] {
			for i := range left[1:] {
				left[i] = left[i].towards(left[i+1], float64(piece)/curvePieces)
			}
		}
		*path = append(*path, left[0])
	}
	*path = append(*path, points[last])
	p.at, p.control = points[last], points[max(0, last-1)]
}

// arc draws a part of a circle, also where the path has an ellipse.
func (p *pen) arc(to point, radius float64, isLarge, isClockwise bool) {
	from, half := p.at, p.at.distanceTo(to)/2
	angle := 2 * math.Asin(half/max(radius, half))
	if isLarge {
		angle = 2*math.Pi - angle
	}
	if !isClockwise {
		angle = -angle
	}
	across := point{to[1] - from[1], from[0] - to[0]}
	centre := from.towards(to, 0.5).plus(across, 0.5/math.Tan(angle/2))
	spoke := from.plus(centre, -1)
	for piece := 1; piece < 2*curvePieces && half > 0; piece++ {
		sin, cos := math.Sincos(angle * float64(piece) / (2 * curvePieces))
		p.curveThrough(centre.plus(spoke, cos).plus(point{spoke[1], -spoke[0]}, sin))
	}
	p.curveThrough(to)
}

// joined makes one outline of several closed paths. It goes between them and back on the same line, which fills nothing.
func joined(paths [][]point) (outline []point) {
	for _, path := range paths {
		outline = append(append(outline, path...), path[0], paths[0][0])
	}
	return outline
}

// dashLimit leaves room for the other drawings. Beyond it, lines are solid.
const dashLimit = engine.DrawingLimit / 4

// dashed cuts the line's drawings into dashes. It returns nil for a solid line, and if there would be too many.
func (l line) dashed(solid []engine.Drawing, limit int) (dashes []engine.Drawing) {
	const shortestPeriod = 0.2 // in cells; finer dashes blur on a television
	pattern := numbersIn(string(l.Dashes))
	if len(pattern) == 0 || len(solid) != 1 || solid[0].Fill.A > 0 || !(slices.Min(pattern) >= 0 && pattern[len(pattern)-1] > 0) {
		return nil
	}
	period := pattern[0] + pattern[min(1, len(pattern)-1)]
	share := pattern[0] / period
	for i := 1; i < len(l.WayPoints); i++ {
		from, to := l.WayPoints[i-1], l.WayPoints[i]
		count := math.Ceil(from.distanceTo(to) / max(period/CellPixels, shortestPeriod))
		if !(count <= float64(limit-len(dashes))) {
			return nil
		}
		for n := 0.5; n < count; n++ {
			ends := []point{from.towards(to, (n-share/2)/count), from.towards(to, (n+share/2)/count)}
			dashes = append(dashes, authored.Line(pointsOf(ends), solid[0].Ink, solid[0].Stroke))
		}
	}
	return dashes
}
