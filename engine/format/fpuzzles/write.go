package fpuzzles

import (
	"encoding/json"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/rules"
)

// A documentBuilder gathers one document.
type documentBuilder struct {
	grid
	keys      map[string]any
	lists     map[string][]item
	negatives []string
	limited   []engine.Cell // those with a list of digits
}

// Write returns a game's document on one line, unless f-puzzles has no key for one of its rules.
func Write(game engine.Game, title string) (document string, ok bool) {
	shape := game.Puzzle().Shape()
	if len(shape.Grids()) > 1 {
		return "", false
	}
	w := &documentBuilder{grid: grid{shape}, lists: map[string][]item{}}
	w.keys = map[string]any{"size": shape.Size(), "grid": cellsOf(game)}
	for _, r := range shape.Rules() {
		spelled := w.add(r)
		if !spelled {
			return "", false
		}
	}
	for _, d := range shape.Drawings() {
		w.addDrawing(d)
	}
	if shape.Prose() != "" {
		w.keys["ruleset"] = shape.Prose()
	}
	for name, items := range w.lists {
		w.keys[name] = items
	}
	if w.negatives != nil {
		w.keys["negative"] = w.negatives
	}
	if title != "" {
		w.keys["title"] = title
	}
	data, _ := json.Marshal(w.keys) // these types cannot fail
	return string(data), true
}

func (w *documentBuilder) add(r engine.Rule) (spelled bool) {
	switch r.Kind {
	case rules.DistinctCages: // the cages say it
		return true
	case rules.OneOf:
		again := slices.Contains(w.limited, r.Cells[0])
		w.limited = append(w.limited, r.Cells[0])
		return !again
	case rules.NonConsecutive:
		if slices.ContainsFunc(w.Rules(), isDot) {
			return false // there it would not hold across a dot
		}
	case rules.AllWhiteDots:
		r.Kind = rules.NonConsecutive
	}
	for name, kind := range switches {
		if kind == r.Kind {
			w.keys[name] = true
			return true
		}
	}
	for name, kind := range negatives {
		if kind == r.Kind {
			w.negatives = append(w.negatives, name)
			return true
		}
	}
	for _, key := range listKeys {
		if items := key.write(w.grid, r); len(items) > 0 {
			w.lists[key.name] = append(w.lists[key.name], items...)
			return true
		}
	}
	return false
}
