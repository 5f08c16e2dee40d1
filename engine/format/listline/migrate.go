package listline

import (
	"unicode"

	"tvsudoku/engine"
	"tvsudoku/internal/phrase"
)

// In version 2, these terms have cells for their places, and a text's characters for their values.
var drawnOnCells = map[string]engine.DrawingKind{
	"drawn-cage": engine.DrawnCage, "drawn-line": engine.DrawnLine, "drawn-shade": engine.DrawnShade,
}

// migrated returns version 2's term for a drawing or prose as version 3 has it, and any other as it is.
func migrated(shape *engine.Shape, t term) (term, error) {
	kind, isOnCells := drawnOnCells[t.name]
	switch {
	case t.name == proseName:
		return term{name: proseName, text: t.text + textOf(t.values)}, nil
	case t.name == "drawn-label" && len(t.values) >= 2 && len(t.places) == 0:
		// Its first values are its row and its column, each plus 1.
		point := []int64{min(t.values[0], placeLimit) - 1, min(t.values[1], placeLimit) - 1}
		return term{name: drawingNames[engine.DrawnLabel], places: point, text: textOf(t.values[2:])}, nil
	case !isOnCells:
		return t, nil
	}
	for _, c := range t.places {
		if c >= int64(shape.Area()) {
			return t, phrase.New("there is no cell %d; they count from 0 to %d", c, shape.Area()-1)
		}
	}
	d := shape.DrawingOn(kind, converted[engine.Cell](t.places), textOf(t.values))
	return term{name: drawingNames[kind], places: placesOf(d.Points), text: d.Text}, nil
}

func textOf(values []int64) string {
	chars := make([]rune, len(values))
	for i, value := range values {
		chars[i] = rune(min(value, unicode.MaxRune))
	}
	return string(chars)
}
