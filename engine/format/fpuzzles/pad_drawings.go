package fpuzzles

import (
	"cmp"
	"math"
	"slices"
)

type padLine struct{ WayPoints []point }

type padShape struct {
	Center          point
	Width, Height   float64
	Rounded         bool
	Text            word
	BackgroundColor word
}

func (p *pad) takeDrawings() {
	for _, line := range p.Lines {
		p.takeLine(line)
	}
	for _, arrow := range p.Arrows {
		p.takeArrow(arrow)
	}
	for _, shape := range slices.Concat(p.Underlays, p.Overlays) {
		p.takeShape(shape)
	}
}

// takeLine keeps one that runs through cells, and not along their edges.
func (p *pad) takeLine(line padLine) {
	var places []place
	for i := 1; i < len(line.WayPoints); i++ {
		from, to := line.WayPoints[i-1], line.WayPoints[i]
		if len(from) != 2 || len(to) != 2 {
			return
		}
		rows, columns := to[0]-from[0], to[1]-from[1]
		if rows == 0 && from[0] == math.Floor(from[0]) || columns == 0 && from[1] == math.Floor(from[1]) {
			return
		}
		const samples = 41 // two to a cell of the largest board, and none on a corner
		for n := range samples {
			share := (float64(n) + 0.51) / samples
			places = append(places, p.placeOf(point{from[0] + share*rows, from[1] + share*columns}))
		}
		places = slices.Compact(places)
	}
	if len(places) > 1 {
		p.add("line", item{Lines: [][]place{places}})
	}
}

// takeArrow draws its line, and a sign for its direction where it ends.
func (p *pad) takeArrow(arrow padLine) {
	p.takeLine(arrow)
	last := len(arrow.WayPoints) - 1
	if last < 1 || len(arrow.WayPoints[last]) != 2 || len(arrow.WayPoints[last-1]) != 2 {
		return
	}
	from, to := arrow.WayPoints[last-1], arrow.WayPoints[last]
	signs := [3][3]word{{"↑←", "↑", "↑→"}, {"←", "", "→"}, {"↓←", "↓", "↓→"}}
	sign := signs[cmp.Compare(to[0], from[0])+1][cmp.Compare(to[1], from[1])+1]
	p.add("text", item{Cells: []place{p.placeOf(to)}, Value: sign})
}

func (p *pad) takeShape(s padShape) {
	if len(s.Center) != 2 {
		return
	}
	// A point near an edge or a corner belongs to the cells that meet there.
	const near = 0.2
	around := p.placesOf([]point{{s.Center[0] - near, s.Center[1] - near}, {s.Center[0] + near, s.Center[1] + near}})
	isBlack := slices.Contains([]word{"#0", "#000", "#000000", "black"}, s.BackgroundColor)
	switch {
	case s.Text != "":
	case s.Rounded && isBlack:
		s.Text = "●"
	case s.Rounded:
		s.Text = "○"
	case s.BackgroundColor != "":
		s.Text = "□"
	}
	p.add("text", item{Cells: around, Value: s.Text})
}
