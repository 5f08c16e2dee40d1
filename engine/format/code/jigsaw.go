package code

import (
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/format/notation"
)

// parseJigsaw reads the givens and the region map of one line, in either order, apart or in one word.
func parseJigsaw(words []string) (result format.Result, used []string) {
	for i, word := range words {
		pair := words[i:min(i+2, len(words))]
		halves := pair
		if len(word)%2 == 0 && notation.SideOf(len(word)/2) > 0 {
			pair, halves = pair[:1], []string{word[:len(word)/2], word[len(word)/2:]}
		}
		if len(halves) < 2 || len(halves[0]) != len(halves[1]) || notation.SideOf(len(halves[0])) < 4 {
			continue
		}
		for m, regions := range halves {
			if !notation.IsRegionMap(engine.Grid(regions)) {
				continue
			}
			if cells := strings.Split(halves[1-m], ""); notation.AllSymbols(cells) {
				givens, err := notation.GridOfSymbols(cells, notation.SideOf(len(cells)))
				if err == nil {
					result.Record, err = format.RecordOfJigsaw(givens, engine.Grid(regions))
				}
				result.Err = err
				return result, pair
			}
		}
	}
	return result, nil
}
