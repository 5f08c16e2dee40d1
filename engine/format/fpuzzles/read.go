package fpuzzles

import (
	"context"
	"encoding/json"
	"maps"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/format/authored"
	"tvsudoku/engine/format/notation"
	"tvsudoku/engine/format/sudokupad"
	"tvsudoku/engine/rules"
)

// A Document is a JSON object of f-puzzles or of SudokuPad, by its keys.
type Document map[string]json.RawMessage

// isPuzzle reports whether the document is in f-puzzles' form.
func (d Document) isPuzzle() bool {
	var rows [][]map[string]json.RawMessage
	return d["size"] != nil && json.Unmarshal(d["grid"], &rows) == nil && len(rows) > 0
}

// isPad reports whether the document is in SudokuPad's form.
func (d Document) isPad() bool { return d["cells"] != nil && d["grid"] == nil }

// otherKeys are those that have no clues, or that are read by their names.
var otherKeys = []string{
	"size", "grid", "title", "author", "ruleset", "solution", "metadata", "negative", "fogofwar", "foglight", "triggereffect",
	"disabledlogic", "truecandidatesoptions", "highlightConflicts", "successMessage", "id", "settings", sudokupad.OwnKey,
}

// A reader gathers one document's puzzle.
type reader struct {
	grid
	board       *authored.Board
	hasProse    bool
	hasProgress bool                  // the pencil marks, and the values that are not given, are the player's
	copies      map[string][]cosmetic // by their sites; a key takes its own out
	hasDots     bool
}

// Read returns the document's puzzle.
func (d Document) Read(ctx context.Context) (authored.Puzzle, error) {
	if d.isPad() {
		return sudokupad.Read(ctx, d)
	}
	rows, err := d.cells()
	if err != nil {
		return authored.Puzzle{}, err
	}
	isOwn := d[sudokupad.OwnKey] != nil
	if isOwn {
		if shape := sudokupad.OwnShape(d.clues()); shape != nil && len(shape.Grids()) == 1 && shape.Size() == len(rows) {
			return d.readOwn(shape, rows)
		}
	}
	cosmetics, err := d.cosmetics()
	if err != nil {
		return authored.Puzzle{}, err
	}
	details := d.details()
	for _, c := range cosmetics {
		details.AddCage(c.cageValue())
	}
	setters := rows.grid(isOwn)
	board, err := details.Board(ctx, setters)
	if err != nil {
		return authored.Puzzle{}, err
	}
	r := &reader{grid: grid{board.Frame}, board: board, hasProse: details["rules"] != ""}
	r.hasProgress = isOwn || !r.hasProse
	r.takeAll(d, rows, cosmetics)
	p, err := board.Finish(ctx)
	if err == nil && r.hasProgress {
		p.Entries, err = r.entries(rows, setters.Solution == nil)
	}
	return p, err
}

func (d Document) details() sudokupad.Details {
	details := sudokupad.Details{}
	for key, name := range map[string]string{"title": "title", "author": "author", "ruleset": "rules", "solution": "solution"} {
		details.Add(name, sudokupad.WordOf(d[key]))
	}
	details.AddAll(d["metadata"])
	return details
}

// list returns the elements of a key, which may be missing.
func list[T any](d Document, name string) (all []T, err error) {
	if sudokupad.IsEmpty(d[name]) {
		return nil, nil
	}
	if err := json.Unmarshal(d[name], &all); err != nil {
		return nil, sudokupad.InKey(name, err)
	}
	if len(all) > engine.DrawingLimit {
		return nil, sudokupad.InKey(name, notation.TooManyRules(len(all), engine.DrawingLimit))
	}
	return all, nil
}

func (d Document) cosmetics() (all []cosmetic, err error) {
	for _, key := range cosmeticKeys {
		own, err := list[cosmetic](d, key)
		if err != nil {
			return nil, err
		}
		for _, c := range own {
			c.key = key
			all = append(all, c)
		}
	}
	return all, nil
}

func (r *reader) takeAll(d Document, rows cells, cosmetics []cosmetic) {
	r.copies = map[string][]cosmetic{}
	var drawn []cosmetic
	for _, c := range cosmetics {
		if light := sudokupad.FogCage(c.cageValue()); light != nil {
			light(r.board, counted(c.Cells)...)
		} else if !sudokupad.IsDetail(c.cageValue()) {
			drawn = append(drawn, c)
			r.copies[c.site()] = append(r.copies[c.site()], c)
		}
	}
	for at, c := range rows.all {
		r.fault("grid", r.takeCell(at, c))
	}
	for _, key := range listKeys {
		r.takeItems(key, listOrUndrawn[item](r, d, key.name))
	}
	for _, c := range drawn {
		if r.copies[c.site()] != nil {
			r.board.Draw(c.drawings()...)
		}
	}
	r.takeSwitches(d, len(rows))
	r.takeFog(d)
	for _, name := range slices.Sorted(maps.Keys(d)) {
		isKnown := slices.Contains(otherKeys, name) || slices.Contains(cosmeticKeys, name) || switches[name] != nil
		if _, hasLook := looks[name]; !isKnown && !hasLook && !sudokupad.IsEmpty(d[name]) {
			r.board.Undrawn(name)
		}
	}
}

func listOrUndrawn[T any](r *reader, d Document, name string) []T {
	all, err := list[T](d, name)
	if err != nil {
		r.board.Fault(err)
		r.board.Undrawn(name)
	}
	return all
}

func (r *reader) fault(name string, err error) {
	if err != nil {
		r.board.Fault(sudokupad.InKey(name, err))
	}
}

func (r *reader) takeSwitches(d Document, size int) {
	add := func(name string, kind *engine.RuleKind) {
		r.fault(name, r.board.AddClue([]engine.Rule{{Kind: kind}}, drawDiagonal(name, size)...))
	}
	for _, name := range slices.Sorted(maps.Keys(switches)) {
		switch kind := switches[name]; {
		case sudokupad.IsEmpty(d[name]):
		case kind == rules.NonConsecutive && r.hasDots: // in f-puzzles it does not hold across any dot
			add(name, rules.AllWhiteDots)
		default:
			add(name, kind)
		}
	}
	for _, name := range listOrUndrawn[string](r, d, "negative") {
		switch {
		case name == "foglight":
			r.board.Light()
		case negatives[name] != nil:
			add("negative", negatives[name])
		default:
			r.board.Undrawn("negative " + name)
		}
	}
}

func (r *reader) takeFog(d Document) {
	if lamps := listOrUndrawn[place](r, d, "fogofwar"); lamps != nil {
		r.board.LightAround(counted(lamps)...)
	}
	if lights := listOrUndrawn[place](r, d, "foglight"); lights != nil {
		r.board.Light(counted(lights)...)
	}
	if !sudokupad.IsEmpty(d["triggereffect"]) {
		r.fault("triggereffect", sudokupad.AddTriggers(r.board, d["triggereffect"]))
	}
}
