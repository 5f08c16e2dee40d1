package engine

import (
	"cmp"
	"slices"

	"tvsudoku/internal/phrase"
	"tvsudoku/internal/text"
)

// A Drawing is something that a puzzle's author put on the board. Unlike a rule, it binds no digit.
type Drawing struct {
	Kind DrawingKind
	// Points are the middles of its cells. A label has one, anywhere on the board or beside it.
	Points []Anchor
	Text   string // of a label or a cage
}

// A DrawingKind says what a Drawing is.
type DrawingKind uint8

// The kinds of drawings.
const (
	DrawnCage  DrawingKind = iota // a line runs around the cells
	DrawnLabel                    // the text stands at the point
	DrawnLine                     // it runs through the cells in their order
	DrawnShade                    // the cells have a colour
)

var drawingForms = [...]Form{DrawnCage: Cage, DrawnLabel: Clue, DrawnLine: Line, DrawnShade: Tint}

// DrawingsID is where the drawings sort among the IDs of rules, when both are painted or listed.
const DrawingsID = "drawn"

// ProseWarning goes with a puzzle that has prose.
var ProseWarning = phrase.Textf("some of its rules may be only in its author's prose, which the game cannot follow")

// Drawings returns the author's, sorted by kind. Their points are shared; do not change them.
func (s *Shape) Drawings() []Drawing { return slices.Clone(s.drawings) }

// Prose returns the rules in the author's own words. They may say more than Rules.
func (s *Shape) Prose() string { return s.prose }

// Annotated reports whether the shape has drawings or prose.
func (s *Shape) Annotated() bool { return len(s.drawings) > 0 || s.prose != "" }

// Annotate returns a shape with the same grids, regions and rules, and these drawings and this prose in place of its own.
func (s *Shape) Annotate(drawings []Drawing, prose string) (*Shape, error) {
	if len(drawings) == 0 && prose == "" {
		if !s.Annotated() {
			return s, nil
		}
		return NewLayout(s.size, s.grids, s.region, s.rules...) // which may be a shared plain one
	}
	if count := len(s.rules) + len(drawings); count > ruleLimit {
		return nil, phrase.New("found %d rules, the limit is %d", count, ruleLimit)
	}
	drawings = slices.Clone(drawings)
	for i, d := range drawings {
		if err := s.CheckDrawing(d); err != nil {
			return nil, err
		}
		drawings[i].Points = slices.Clone(d.Points)
		if d.Kind != DrawnLine {
			slices.SortFunc(drawings[i].Points, compareAnchors)
		}
	}
	slices.SortFunc(drawings, compareDrawings)
	annotated := *s
	annotated.drawings, annotated.prose = slices.CompactFunc(drawings, Drawing.equal), prose
	return &annotated, nil
}

// CheckDrawing says what keeps a drawing from the board, if anything.
func (s *Shape) CheckDrawing(d Drawing) error {
	if d.Kind == DrawnLabel {
		isNear := func(n, extent int) bool { return n >= -1 && n <= 2*extent+1 }
		if len(d.Points) != 1 || !isNear(d.Points[0].Row, s.rows) || !isNear(d.Points[0].Column, s.columns) {
			return phrase.New("a label needs a place on the board or beside it")
		}
		return nil
	}
	fewest := 1
	if d.Kind == DrawnLine {
		fewest = 2
	}
	if len(d.Points) < fewest {
		return phrase.New("the rule needs %d cells, and has %d", fewest, len(d.Points))
	}
	return s.checkCells(s.CellsOf(d))
}

// CellsOf returns those that a drawing lies on. A label has none, and a point that is no cell's middle gives -1.
func (s *Shape) CellsOf(d Drawing) (cells []Cell) {
	if d.Kind == DrawnLabel {
		return nil
	}
	for _, p := range d.Points {
		c := noCell
		if p.Row%2 == 1 && p.Column%2 == 1 {
			c = s.At(p.Row/2, p.Column/2)
		}
		cells = append(cells, c)
	}
	return cells
}

// DrawingOn returns a drawing on some of the shape's cells.
func (s *Shape) DrawingOn(kind DrawingKind, cells []Cell, text string) Drawing {
	d := Drawing{Kind: kind, Text: text}
	for _, c := range cells {
		d.Points = append(d.Points, s.middle(c))
	}
	return d
}

func (s *Shape) decorationOf(d Drawing) Decoration {
	const longestLabel = 12
	chars := []rune(d.Text)
	label := text.Printable(string(chars[:min(len(chars), longestLabel)]))
	return Decoration{Form: drawingForms[d.Kind], Cells: s.CellsOf(d), Label: label, Anchor: d.Points[0], Thin: true}
}

func (d Drawing) equal(other Drawing) bool { return compareDrawings(d, other) == 0 }

func compareDrawings(a, b Drawing) int {
	return cmp.Or(
		cmp.Compare(a.Kind, b.Kind), slices.CompareFunc(a.Points, b.Points, compareAnchors), cmp.Compare(a.Text, b.Text))
}

func compareAnchors(a, b Anchor) int { return cmp.Or(a.Row-b.Row, a.Column-b.Column) }
