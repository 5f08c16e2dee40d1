package listline

import (
	"image/color"
	"slices"
	"unicode"

	"tvsudoku/engine"
	"tvsudoku/internal/phrase"
)

// Version 2 kept no colours.
var migratedInk, migratedShade = color.NRGBA{0x80, 0x80, 0x80, 0xff}, color.NRGBA{0xe0, 0xe0, 0xe0, 0xff}

// migrated converts a drawing or prose of a tv2 line to the terms of tv3, and returns any other term as it is.
// In tv2, a drawing's places are cells, and a text is spelled as values, one for each character.
func migrated(shape *engine.Shape, t term) ([]term, error) {
	switch {
	case t.name == proseName:
		return []term{{name: proseName, text: t.text + textOf(t.values)}}, nil
	case t.name == "drawn-label" && len(t.values) >= 2 && len(t.places) == 0:
		// Its first values are its row and its column in half cells, each plus 1.
		length := func(n int64) engine.Length { return engine.Length(min(n, placeLimit)-1) * engine.CellLength / 2 }
		at := []engine.Point{{Y: length(t.values[0]), X: length(t.values[1])}}
		label := engine.Drawing{Kind: engine.DrawnLabel, Points: at, Above: true, Ink: migratedInk, Height: 35, Text: textOf(t.values[2:])}
		return []term{termOf(label)}, nil
	case !slices.Contains([]string{"drawn-cage", "drawn-line", "drawn-shade"}, t.name):
		return []term{t}, nil
	}
	for _, c := range t.places {
		if c < 0 || c >= int64(shape.Area()) {
			return nil, phrase.New("there is no cell %d; they count from 0 to %d", c, shape.Area()-1)
		}
	}
	points := shape.Middles(cellsOf(t.places))
	switch t.name {
	case "drawn-cage":
		return []term{termOf(engine.Drawing{Kind: engine.DrawnCage, Points: points, Ink: migratedInk, Text: textOf(t.values)})}, nil
	case "drawn-line":
		return []term{termOf(engine.Drawing{Kind: engine.DrawnLine, Points: points, Ink: migratedInk, Stroke: 10})}, nil
	}
	var shades []term
	for point := range slices.Chunk(points, 1) {
		side := engine.CellLength
		shades = append(shades, termOf(engine.Drawing{Kind: engine.DrawnBox, Points: point, Fill: migratedShade, Width: side, Height: side}))
	}
	return shades, nil
}

func textOf(values []int64) string {
	chars := make([]rune, len(values))
	for i, value := range values {
		chars[i] = rune(min(value, unicode.MaxRune))
	}
	return string(chars)
}
