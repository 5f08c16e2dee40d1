package sudokupad

import (
	"encoding/json"
	"fmt"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/format/lzstring"
	"tvsudoku/engine/rules"
)

// Address is what stands before a puzzle in a link.
const Address = "https://sudokupad.app/"

// An object is a JSON object.
type object = map[string]any

// Link returns the link for a document from Write.
func Link(document string) string {
	return Address + "scl" + strings.TrimRight(lzstring.Encode(document), "=")
}

// Write returns any puzzle as a minified document, with its solution if it has one.
func Write(p engine.Puzzle, title, rulesText string) string {
	return minified(keysOf(p, title, rulesText))
}

// WriteToReadBack is Write with our own key, which makes it longer.
func WriteToReadBack(p engine.Puzzle, title, rulesText string) string {
	all := keysOf(p, title, rulesText)
	all[OwnKey] = OwnOf(p.Shape(), asRead(all))
	return minified(all)
}

// asRead returns the keys as Read will get them, after minifying.
func asRead(all object) (keys map[string]json.RawMessage) {
	_ = json.Unmarshal(Unminified(minified(all)), &keys) // it is our own
	return keys
}

func keysOf(p engine.Puzzle, title, rulesText string) object {
	shape := p.Shape()
	w := writer{shape: shape, lists: map[string][]object{}}
	all := object{"cells": cellsOf(shape, p.Givens()), "metadata": metadataOf(p, title, rulesText)}
	if len(shape.Grids()) != 1 {
		all["settings"] = object{"conflictchecker": 0} // it would check the rows of the whole board
		w.addGaps()
		w.addWalls()
	} else if !IsLatin(shape) {
		all["regions"] = regionsOf(shape)
	}
	for _, d := range Drawings(shape) {
		w.add(d)
	}
	for name, list := range w.lists {
		all[name] = list
	}
	if fog := shape.Annotations().Fog; fog != nil {
		all["foglight"] = [][]int{{}} // as SudokuPad says that nothing is lit
		if len(fog.Clear) > 0 {
			all["foglight"] = w.placesOf(fog.Clear)
		}
		if len(fog.Triggers) > 0 {
			all["triggereffect"] = TriggersOf(shape)
		}
	}
	all["id"] = checkOf(asRead(all)) // SudokuPad keeps a player's progress under it
	return all
}

func metadataOf(p engine.Puzzle, title, rulesText string) object {
	shape := p.Shape()
	var legend []string
	for d := engine.Digit(1); int(d) <= shape.Size(); d++ {
		if letter, ok := symbolOf(shape, d).(string); ok {
			legend = append(legend, fmt.Sprintf("%s = %d", letter, d))
		}
	}
	if letters := strings.Join(legend, ", "); !strings.Contains(rulesText, letters) {
		rulesText += "\n" + letters
	}
	metadata := object{"rules": rulesText}
	if title != "" {
		metadata["title"] = title
	}
	if solution := p.Solution(); solution != nil {
		metadata["solution"] = solutionText(shape, solution)
	}
	for name, kind := range map[string]*engine.RuleKind{"antiknight": rules.AntiKnight, "antiking": rules.AntiKing} {
		if shape.HasRule(kind) && len(shape.Grids()) == 1 {
			metadata[name] = true
		}
	}
	return metadata
}

// symbolOf returns a digit as a number or as a letter, since a cell of SudokuPad takes one character.
func symbolOf(shape *engine.Shape, d engine.Digit) any {
	number := int(d)
	if shape.Annotations().Zero {
		number %= shape.Size()
	}
	if number < 10 {
		return number
	}
	return string(rune('A' + number - 10))
}

func solutionText(shape *engine.Shape, solution engine.Grid) string {
	var text strings.Builder
	rows, columns := shape.Extent()
	for i := range rows * columns {
		if c := shape.At(i/columns, i%columns); c >= 0 {
			fmt.Fprint(&text, symbolOf(shape, solution[c]))
		} else {
			text.WriteByte('.')
		}
	}
	return text.String()
}

func cellsOf(shape *engine.Shape, givens engine.Grid) [][]object {
	rows, columns := shape.Extent()
	cells := make([][]object, rows)
	for row := range cells {
		for column := range columns {
			own := object{}
			if c := shape.At(row, column); c >= 0 && givens[c] != engine.Empty {
				own["value"] = symbolOf(shape, givens[c])
			}
			cells[row] = append(cells[row], own)
		}
	}
	return cells
}

func regionsOf(shape *engine.Shape) (regions [][][2]int) {
	for c := range shape.Cells() {
		if shape.Region(c) == len(regions) {
			regions = append(regions, nil)
		}
		row, column := shape.Locate(c)
		regions[shape.Region(c)] = append(regions[shape.Region(c)], [2]int{row, column})
	}
	return regions
}
