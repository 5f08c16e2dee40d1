package listline

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/rules"
	"tvsudoku/internal/phrase"
)

// The versions of a head in our own spelling. We write the lowest that can say a shape.
const (
	RulesVersion    = "tv2"
	DrawingsVersion = "tv3" // it adds drawings and prose
)

// A rule's term follows from its fields, so a new kind needs nothing here. These are the other terms.
const (
	gridsName   = "grids"   // with the row and the column of each grid's corner
	regionsName = "regions" // with a label for each cell
	proseName   = "prose"
)

// drawingNames are followed by the row and the column of each point.
var drawingNames = []string{
	engine.DrawnCage: "outline", engine.DrawnLabel: "label", engine.DrawnLine: "line", engine.DrawnShade: "shade",
}

// OwnHead returns what stands before the cells in a line of our own spelling.
func OwnHead(shape *engine.Shape) string {
	words := []string{RulesVersion, strconv.Itoa(shape.Size())}
	if shape.Annotated() {
		words[0] = DrawingsVersion
	}
	add := func(t term) { words = append(words, t.String()) }
	if len(shape.Grids()) > 1 {
		add(term{name: gridsName, places: placesOf(shape.Grids())})
	}
	if shape.Jigsaw() {
		add(term{name: regionsName, places: converted[int64](shape.Regions())})
	}
	for _, r := range shape.Rules() {
		add(term{name: r.Kind.ID, places: converted[int64](r.Cells), value: r.Value, values: r.Values})
	}
	for _, d := range shape.Drawings() {
		add(term{name: drawingNames[d.Kind], places: placesOf(d.Points), text: d.Text})
	}
	if shape.Prose() != "" {
		add(term{name: proseName, text: shape.Prose()})
	}
	return strings.Join(words, "|") + "|"
}

// A head gathers the parts of a shape.
type head struct {
	grids    []engine.Place
	regions  []int
	rules    []engine.Rule
	drawings []engine.Drawing
	prose    string
}

// ParseOwnHead takes the words between such a line's size and its cells, in either version.
func ParseOwnHead(size int, words []string) (*engine.Shape, error) {
	h := head{grids: []engine.Place{{}}}
	var terms []term
	for _, word := range words {
		t, err := parseTerm(word)
		switch {
		case err != nil:
			return nil, err
		case !isWellFormed(t):
			return nil, unreadable(word)
		case t.name == gridsName:
			h.grids = pairsOf[engine.Place](t.places)
		case t.name == regionsName:
			h.regions = converted[int](t.places)
		default:
			terms = append(terms, t)
		}
	}
	bare, err := engine.NewLayout(size, h.grids, nil)
	if err != nil {
		return nil, err
	}
	for _, t := range terms {
		if err := h.add(bare, t); err != nil {
			return nil, phrase.New("%.40q: %w", t.String(), err)
		}
	}
	shape, err := engine.NewLayout(size, h.grids, h.regions, h.rules...)
	if err != nil {
		return nil, err
	}
	return shape.Annotate(h.drawings, h.prose)
}

// isWellFormed reports whether a term has only the parts that go with its name.
func isWellFormed(t term) bool {
	hasValues, isPaired := t.value != 0 || len(t.values) > 0, len(t.places)%2 == 0
	switch {
	case slices.Contains(drawingNames, t.name):
		return isPaired && !hasValues
	case t.name == proseName:
		return len(t.places) == 0
	case t.text != "" || slices.Contains(t.places, -1):
		return false
	case t.name == gridsName, t.name == regionsName:
		return len(t.places) > 0 && !hasValues && (isPaired || t.name == regionsName)
	}
	return true
}

// add checks a rule, a drawing or prose against a shape's grids.
func (h *head) add(bare *engine.Shape, t term) error {
	t, err := migrated(bare, t)
	if err != nil {
		return err
	}
	if t.name == proseName {
		h.prose += t.text
		return nil
	}
	if kind := slices.Index(drawingNames, t.name); kind >= 0 {
		d := engine.Drawing{Kind: engine.DrawingKind(kind), Points: pairsOf[engine.Anchor](t.places), Text: t.text}
		h.drawings = append(h.drawings, d)
		return bare.CheckDrawing(d)
	}
	r := engine.Rule{Kind: rules.ByID(t.name), Cells: converted[engine.Cell](t.places), Value: t.value, Values: t.values}
	if r.Kind == nil {
		return fmt.Errorf("there is no rule %q", t.name)
	}
	h.rules = append(h.rules, r)
	return bare.Check(r)
}
