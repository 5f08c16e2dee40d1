package code

import (
	"strconv"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/format/notation"
	"tvsudoku/internal/phrase"
)

// parseSudokuWiki reads S9B and two digits of base 36 for each cell: a given, 9 more
// than a number of the player's, or 18 more than the bits of its candidates.
func parseSudokuWiki(word string) (o format.Result, ok bool) {
	shape := engine.Classic()
	pairs, ok := strings.CutPrefix(word, "S9B")
	if !ok || len(pairs) < shape.Area() {
		return o, false
	}
	if len(pairs) != 2*shape.Area() {
		return format.Result{Err: notation.WrongCount(len(pairs)/2, shape)}, true
	}
	givens, entries := make(engine.Grid, shape.Area()), make([]engine.Entry, shape.Area())
	for c := range givens {
		pair := pairs[2*c:][:2]
		number, err := strconv.ParseUint(pair, 36, 16)
		switch {
		case err != nil:
			return format.Result{Err: phrase.New("%.20q is no number", pair)}, true
		case number <= 9:
			givens[c] = engine.Digit(number)
		case number <= 18:
			entries[c].Digit = engine.Digit(number - 9)
		default:
			entries[c].Notes = engine.DigitSet(number - 18)
		}
	}
	o = format.ResultOf(format.NewRecord(shape, givens, entries))
	if o.Err == nil {
		o.Record = format.WithCandidatesAsClues(o.Record)
	}
	return o, true
}
