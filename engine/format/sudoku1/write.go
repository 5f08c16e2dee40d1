package sudoku1

import (
	"fmt"
	"slices"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/format/listline"
)

// A gridWriter spells the rules of one of a shape's grids.
type gridWriter struct {
	number int64         // from 1
	cells  []engine.Cell // the shape's, by its own
	bare   *engine.Shape // alone, with its regions
}

// Spell returns the lines of each grid, unless they would not be read as that shape.
func Spell(shape *engine.Shape) (sections [][]string, ok bool) {
	if len(shape.Grids()) > 2 || !slices.Contains(engine.Sizes(), shape.Size()) {
		return nil, false
	}
	var grids []gridWriter

	for grid := range shape.Grids() {
		w := gridWriter{number: int64(grid + 1), cells: shape.GridCells(grid)}
		var own []int
		for _, c := range w.cells {
			own = append(own, shape.Region(c))
		}
		var err error
		w.bare, err = engine.NewShape(shape.Size(), own)
		if err != nil {
			return nil, false
		}
		grids = append(grids, w)
		sections = append(sections, w.lines(shape.Rules()))
	}
	for _, r := range shape.Rules() {
		if line := writeLink(grids, r); line != "" {
			sections[len(grids)-1] = append(sections[len(grids)-1], line)
		}
	}
	return sections, shape.Plain() || readsAs(sections, shape)
}

func (w gridWriter) lines(all []engine.Rule) (lines []string) {
	size := w.bare.Size()
	if w.bare.Jigsaw() {
		for i, cells := range w.bare.Houses()[2*size : 3*size] {
			lines = append(lines, fmt.Sprintf("B%d;%s", i, Join(cells)))
		}
	}
	var rules []engine.Rule
	for _, r := range all {
		for i, c := range r.Cells {
			r.Cells[i] = engine.Cell(slices.Index(w.cells, c))
		}
		if !slices.Contains(r.Cells, -1) && (len(r.Cells) > 0 || r.Value == 0 || r.Value == w.number) {
			rules = append(rules, r)
		}
	}
	lines = append(lines, legendsFor(size, rules)...)
	for _, r := range rules {
		lines = append(lines, spell(w.bare, r)...)
	}
	return lines
}

func spell(grid *engine.Shape, r engine.Rule) (lines []string) {
	for _, s := range spellings {
		if lines != nil || s.kinds[0] != r.Kind {
			continue
		}
		for _, numbers := range s.write(grid, r) {
			start := s.key + s.subtype
			if len(numbers) > 0 && s.subtype != "" && s.subtype != ";" && s.key != "D" {
				start += ";"
			}
			lines = append(lines, start+Join(numbers))
		}
	}
	return lines
}

// readsAs reports whether each grid's lines give the shape back, so that no rule is dropped or changed.
func readsAs(texts [][]string, shape *engine.Shape) bool {
	plain, _ := engine.NewShape(shape.Size(), nil) // a shape has that size
	var sections []*Section
	for _, lines := range texts {
		sec := NewSection(plain)
		sections = append(sections, sec)
		for _, text := range lines {
			if err := sec.Take(Line{Text: text}); err != nil {
				return false
			}
		}
	}
	back, err := Build(sections...)
	return err == nil && listline.OwnHead(back) == listline.OwnHead(shape)
}

// Join puts semicolons between numbers.
func Join[T engine.Digit | engine.Cell | int64](numbers []T) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(numbers), "[]"), " ", ";")
}
