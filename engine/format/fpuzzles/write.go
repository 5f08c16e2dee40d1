package fpuzzles

import (
	"encoding/json"
	"slices"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/format/lzstring"
	"tvsudoku/engine/format/sudokupad"
	"tvsudoku/engine/rules"
)

// A documentBuilder gathers one document.
type documentBuilder struct {
	grid
	cells []writtenCell
	keys  map[string]any
	lists map[string][]any
	// shown are the shape's rules, and Drawn if SudokuPad needs no cosmetics for them.
	shown []engine.Rule
}

// Holds reports whether f-puzzles can spell a puzzle. Each rule needs a key, unless its author has drawn and described it.
func Holds(p engine.Puzzle) bool { return builderOf(engine.NewGame(p)) != nil }

// builderOf returns a builder that has taken a game's rules, or nil if it cannot.
func builderOf(game engine.Game) *documentBuilder {
	shape := game.Puzzle().Shape()
	if len(shape.Grids()) != 1 || shape.Annotations().Zero {
		return nil
	}
	w := &documentBuilder{grid: gridOf(shape), cells: cellsOf(game), keys: map[string]any{}, lists: map[string][]any{}}
	for _, r := range shape.Rules() {
		isDescribed := r.Drawn && shape.Prose() != ""
		spelled, drawn := w.add(r, isDescribed)
		if !spelled && !isDescribed {
			return nil
		}
		r.Drawn = drawn || r.Drawn && shape.Annotated()
		w.shown = append(w.shown, r)
	}
	return w
}

// Write returns a game's document on one line. Holds must be true of its puzzle. The solution may be nil.
func Write(game engine.Game, title string, solution engine.Grid) string {
	shape := game.Puzzle().Shape()
	document := documentOf(game, title, sudokupad.RulesText(shape), solution)
	document[sudokupad.OwnKey], _ = json.Marshal(sudokupad.OwnOf(shape, document.clues()))
	return document.text()
}

// PadLink returns a link to SudokuPad with the puzzle in f-puzzles' form. It reports
// false if that would look unlike our board.
func PadLink(p engine.Puzzle, title, rulesText string) (link string, ok bool) {
	const highestDigit = 9
	if shape := p.Shape(); !Holds(p) || shape.Annotated() || shape.HasRule(rules.Less) || shape.Size() > highestDigit {
		return "", false
	}
	document := documentOf(engine.NewGame(p), title, rulesText, p.Solution())
	return sudokupad.Address + "fpuz" + strings.TrimRight(lzstring.Encode(document.text()), "="), true
}

func (d Document) text() string {
	data, _ := json.Marshal(d) // its values are our own
	return string(data)
}

func documentOf(game engine.Game, title, rulesText string, solution engine.Grid) Document {
	shape, w := game.Puzzle().Shape(), builderOf(game)
	shown, _ := shape.WithRules(w.shown...) // they are its own
	for _, d := range sudokupad.Drawings(shown) {
		w.addDrawing(d)
	}
	w.addFog()
	w.keys["size"], w.keys["grid"] = shape.Size(), slices.Collect(slices.Chunk(w.cells, shape.Size()))
	w.keys["ruleset"] = rulesText
	if title != "" {
		w.keys["title"] = title
	}
	for _, d := range solution {
		w.put("solution", int(d))
	}
	for name, list := range w.lists {
		w.keys[name] = list
	}
	document := Document{}
	for name, value := range w.keys {
		document[name], _ = json.Marshal(value) // these types cannot fail
	}
	return document
}

func (w *documentBuilder) put(key string, element any) { w.lists[key] = append(w.lists[key], element) }

// add reports whether a key says the rule, and whether SudokuPad then draws it as our board does.
func (w *documentBuilder) add(r engine.Rule, isDescribed bool) (spelled, drawn bool) {
	switch r.Kind {
	case rules.DistinctCages: // the cages say it
		return true, true
	case rules.OneOf:
		isFirst := w.cells[r.Cells[0]].Allowed == nil
		w.cells[r.Cells[0]].Allowed = r.Values
		return isFirst, false
	case rules.NonConsecutive:
		if slices.ContainsFunc(w.Shape.Rules(), isDot) {
			return false, false // there it would not hold across a dot
		}
	case rules.AllWhiteDots:
		r.Kind = rules.NonConsecutive
	}
	for name, kind := range switches {
		if kind == r.Kind {
			w.keys[name] = true
			return true, true
		}
	}
	for name, kind := range negatives {
		if kind == r.Kind {
			w.put("negative", name)
			return true, true
		}
	}
	return w.addItems(r, isDescribed)
}

// addItems adds a rule under its key. If the author has drawn and described it, it is left out, or SudokuPad would draw
// over the author's look. Dots and XV stay, since "all are given" rules depend on them.
func (w *documentBuilder) addItems(r engine.Rule, isDescribed bool) (spelled, drawn bool) {
	for _, key := range listKeys {
		items, look := key.write(w.grid, r), looks[key.name]
		if len(items) == 0 || isDescribed && look.kind != scripted && !isDot(r) && key.name != "xv" {
			continue
		}
		for _, i := range items {
			w.put(key.name, i)
		}
		return true, look.kind != scripted && !look.differs(key.name, items[0]) && !items[0].IsSign
	}
	return false, false
}

func (w *documentBuilder) addFog() {
	fog := w.Shape.Annotations().Fog
	if fog == nil {
		return
	}
	for _, p := range w.placesOf(fog.Clear) {
		w.put("foglight", p)
	}
	if len(fog.Clear) == 0 {
		w.put("negative", "foglight")
	}
	for _, t := range sudokupad.TriggersOf(w.Shape) {
		w.put("triggereffect", t)
	}
}
