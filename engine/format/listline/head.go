package listline

import (
	"cmp"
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
	DrawingsVersion = "tv3" // it adds annotations and free boards
)

// A rule's term follows from its fields, so a new kind needs nothing here. These are the other terms.
const (
	gridsName   = "grids"   // with the row and the column of each grid's corner
	regionsName = "regions" // with a label for each cell
	cellsName   = "cells"   // of a free board, with the row and the column of each
)

// drawnMark follows the name of a rule that the author's drawings show.
const drawnMark = "*"

// OwnHead returns the head of a variant's line: its version, size and rules, which stand before the cells.
func OwnHead(shape *engine.Shape) string {
	words := []string{RulesVersion, strconv.Itoa(shape.Size())}
	if shape.Annotated() || shape.Free() {
		words[0] = DrawingsVersion
	}
	add := func(t term) { words = append(words, t.String()) }
	if len(shape.Grids()) > 1 {
		add(term{name: gridsName, places: placesOf(shape.Grids())})
	}
	if shape.Free() {
		add(term{name: cellsName, places: placesOf(shape.Places())})
	}
	if shape.Jigsaw() {
		add(term{name: regionsName, places: converted[int64](shape.Regions())})
	}
	for _, r := range shape.Rules() {
		t := term{name: r.Kind.ID, places: converted[int64](r.Cells), value: r.Value, values: r.Values}
		if r.Drawn && shape.Annotated() {
			t.name += drawnMark
		}
		add(t)
	}
	for _, t := range termsOf(shape.Annotations()) {
		add(t)
	}
	return strings.Join(words, "|") + "|"
}

// A head gathers the parts of a shape.
type head struct {
	size        int
	grids       []engine.Place
	cells       []engine.Place // of a free board
	regions     []int
	rules       []engine.Rule
	annotations engine.Annotations
}

func (h *head) shape() (*engine.Shape, error) {
	if h.cells == nil {
		return engine.NewLayout(h.size, h.grids, h.regions, h.rules...)
	}
	return engine.NewFreeShape(h.size, h.cells, h.regions, h.rules...)
}

// ParseOwnHead reads the words of a tv2 or tv3 head that follow its size.
func ParseOwnHead(size int, words []string) (*engine.Shape, error) {
	h := head{size: size, grids: []engine.Place{{}}}
	var terms []term
	for _, word := range words {
		t, err := parseTerm(word)
		switch {
		case err != nil:
			return nil, err
		case !isWellFormed(t):
			return nil, unreadable(word)
		case t.name == gridsName:
			h.grids = pairsOf(t.places)
		case t.name == cellsName:
			h.cells = pairsOf(t.places)
		case t.name == regionsName:
			h.regions = converted[int](t.places)
		default:
			terms = append(terms, t)
		}
	}
	bare, err := h.shape()
	if err != nil {
		return nil, err
	}
	for _, t := range terms {
		if err := h.add(bare, t); err != nil {
			return nil, phrase.New("%.40q: %w", t.String(), err)
		}
	}
	shape, err := h.shape()
	if err != nil {
		return nil, err
	}
	return shape.Annotate(h.annotations)
}

// isWellFormed reports whether a term has only the parts that go with its name.
func isWellFormed(t term) bool {
	hasValues, isPaired := t.value != 0 || len(t.values) > 0, len(t.places)%2 == 0
	switch {
	case isAnnotation(t.name):
		return true
	case t.text != "" || t.style != "" || slices.ContainsFunc(t.places, func(n int64) bool { return n < 0 }):
		return false
	case t.name == gridsName, t.name == regionsName, t.name == cellsName:
		return len(t.places) > 0 && !hasValues && (isPaired || t.name == regionsName)
	}
	return true
}

// add checks a rule or an annotation against a shape's cells.
func (h *head) add(bare *engine.Shape, old term) error {
	terms, err := migrated(bare, old)
	for _, t := range terms {
		if isAnnotation(t.name) {
			err = cmp.Or(err, annotate(&h.annotations, bare, t))
		} else {
			err = cmp.Or(err, h.addRule(bare, t))
		}
	}
	return err
}

func (h *head) addRule(bare *engine.Shape, t term) error {
	id, drawn := strings.CutSuffix(t.name, drawnMark)
	r := engine.Rule{Kind: rules.ByID(id), Cells: cellsOf(t.places), Value: t.value, Values: t.values, Drawn: drawn}
	if r.Kind == nil {
		return fmt.Errorf("there is no rule %q", t.name)
	}
	h.rules = append(h.rules, r)
	return bare.Check(r)
}
