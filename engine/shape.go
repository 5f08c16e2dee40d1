package engine

import (
	"math"
	"slices"
	"sync"

	"tvsudoku/engine/houseset"
	"tvsudoku/engine/solver/general"
	"tvsudoku/internal/phrase"
)

// A Shape is a board without numbers: one or more grids, their houses, which hold
// every digit once, further rules, and its author's annotations.
type Shape struct {
	*layout
	region      []int // by cell; regions count in the order of their first cells
	rules       []Rule
	houses      []House
	housesAt    []houseset.Set // by cell
	peers       [][]Cell       // by cell: those that cannot hold the same digit
	usualRegion []int          // what region would be with the usual boxes

	annotations Annotations
	unannotated *Shape // nil if this one is

	stated  constraints
	implied func() constraints // the stated ones, and those that follow from them
	problem func() *general.Problem
}

// A row has from MinSize to MaxSize cells.
const MinSize, MaxSize = 4, 16

// BoxHeight returns the rows of a size's usual box, which is as square as can be. For a prime it is a row.
func BoxHeight(size int) int {
	height := int(math.Sqrt(float64(size)))
	for size%height != 0 {
		height--
	}
	return height
}

// Sizes returns the usual lengths of a row, in which puzzles are made. A shape can have any from 4 to 16.
func Sizes() []int { return []int{4, 6, 8, 9, 12, 15, 16} }

var (
	oneGrid      = []Place{{}}
	plainShapes  sync.Map // by size
	classicShape = plainShape(9)
)

// Classic returns the usual shape: nine rows, columns and 3×3 regions.
func Classic() *Shape { return classicShape }

func plainShape(size int) *Shape {
	known, ok := plainShapes.Load(size)
	if !ok {
		shape, _ := boxedShape(size, oneGrid) // one grid always fits
		known, _ = plainShapes.LoadOrStore(size, shape)
	}
	return known.(*Shape)
}

func boxedShape(size int, grids []Place) (*Shape, error) {
	l, err := newLayout(size, grids)
	if err != nil {
		return nil, err
	}
	bare := &Shape{layout: l}
	bare.usualRegion, err = bare.numberRegions(l.boxes())
	if err != nil {
		return nil, phrase.New("grids that overlap must share whole boxes")
	}
	return bare.withRegions(bare.usualRegion), nil
}

// withRegions returns a shape with the same grids, these regions, and no rules.
func (s *Shape) withRegions(region []int) *Shape {
	shape := shapeOfHouses(s.layout, region)
	shape.usualRegion = s.usualRegion
	return shape.applyRules(nil)
}

// NewShape returns a board of a size from 4 to 16. Regions has a label for each
// cell, or is nil for the usual boxes.
func NewShape(size int, regions []int, rules ...Rule) (*Shape, error) {
	return NewLayout(size, oneGrid, regions, rules...)
}

// NewLayout is NewShape for several grids, given by their top left corners. Where
// they overlap, they share whole boxes.
func NewLayout(size int, grids []Place, regions []int, rules ...Rule) (shape *Shape, err error) {
	switch {
	case size < MinSize || size > MaxSize:
		err = errNoSize(size)
	case slices.Equal(grids, oneGrid):
		shape = plainShape(size)
	default:
		shape, err = boxedShape(size, grids)
	}
	if err == nil && regions != nil {
		shape, err = shape.withRegionLabels(regions)
	}
	if err == nil && len(rules) > 0 {
		shape, err = shape.withCheckedRules(rules)
	}
	if err != nil {
		return nil, err
	}
	if len(shape.houses) > houseset.Limit {
		return nil, phrase.New("found %d houses, the limit is %d", len(shape.houses), houseset.Limit)
	}
	return shape, nil
}

func errNoSize(size int) error {
	return phrase.New("there is no size %d; the sizes are %d to %d", size, MinSize, MaxSize)
}

// WithRules returns a shape with these rules in place of its own.
func (s *Shape) WithRules(rules ...Rule) (shape *Shape, err error) {
	if s.Free() {
		shape, err = NewFreeShape(s.size, s.places, s.region, rules...)
	} else {
		shape, err = NewLayout(s.size, s.grids, s.region, rules...)
	}
	if err != nil {
		return nil, err
	}
	return shape.Annotate(s.annotations)
}

func (s *Shape) withRegionLabels(labels []int) (*Shape, error) {
	region, err := s.numberRegions(labels)
	if err != nil || slices.Equal(region, s.region) {
		return s, err
	}
	return s.withRegions(region), nil
}

func (s *Shape) withCheckedRules(rules []Rule) (*Shape, error) {
	rules, err := s.normalizedRules(rules)
	if err != nil {
		return nil, err
	}
	return s.applyRules(rules), nil
}

func (s *Shape) numberRegions(labels []int) ([]int, error) {
	if len(labels) != s.Area() {
		return nil, phrase.New("found %d cells, need %d", len(labels), s.Area())
	}
	region, counts := numbered(labels)
	for r, count := range counts {
		if count != s.size {
			first := Cell(slices.Index(region, r))
			return nil, phrase.New("the region of %v has %d cells, not %d", s.name(first), count, s.size)
		}
	}
	return region, nil
}

// numbered replaces labels by numbers, in the order in which they first occur, and counts each.
func numbered(labels []int) (numbers, counts []int) {
	var seen []int
	numbers = make([]int, len(labels))
	for c, label := range labels {
		if !slices.Contains(seen, label) {
			seen = append(seen, label)
			counts = append(counts, 0)
		}
		numbers[c] = slices.Index(seen, label)
		counts[numbers[c]]++
	}
	return numbers, counts
}

// Region returns a cell's region, counted from 0 in the order of their first cells.
func (s *Shape) Region(c Cell) int { return s.region[c] }

// Regions returns each cell's region.
func (s *Shape) Regions() []int { return slices.Clone(s.region) }

// Jigsaw reports whether the regions are not the usual boxes.
func (s *Shape) Jigsaw() bool { return !slices.Equal(s.region, s.usualRegion) }

// Plain reports whether the size says all there is to the shape.
func (s *Shape) Plain() bool { return s == classicShape || s == plainShape(s.size) }

func (s *Shape) equal(other *Shape) bool {
	if s == other || s == nil || other == nil {
		return s == other
	}
	return s.size == other.size && slices.Equal(s.grids, other.grids) && slices.Equal(s.places, other.places) &&
		slices.Equal(s.region, other.region) && slices.EqualFunc(s.rules, other.rules, Rule.Equal) &&
		s.annotations.equal(other.annotations)
}
