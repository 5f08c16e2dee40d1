package photo

import (
	"math"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/photo/cell"
)

// cellOdds are the chances of what one cell holds, by digit. Those of Empty are among the written ones.
type cellOdds struct{ printed, written [10]float64 }

// gridOdds are what the model saw in each cell, before the rules of Sudoku are applied.
type gridOdds []cellOdds

// confusion is the least chance that print is taken for handwriting, or the other way round.
const confusion = 0.001

// oddsOf flattens the guesses, since the model is too sure of what is unlike all that it has seen.
func oddsOf(guesses []cell.Guess, size int) gridOdds {
	const temperature = 1.2
	s := make(gridOdds, len(guesses))
	for c, guess := range guesses {
		chance := func(content cell.Content) float64 { return math.Pow(float64(guess.Holds[content]), 1/temperature) }
		s[c].written[engine.Empty] = chance(cell.Blank) + chance(cell.Notes) + chance(cell.Foreign)/4
		for d := engine.Digit(1); int(d) <= size; d++ {
			printed, written := chance(cell.Printed(d)), chance(cell.Written(d))
			s[c].printed[d], s[c].written[d] = printed+confusion*written, written+confusion*printed
		}
	}
	return s
}

// given returns the chance that the cell's given is a digit, or Empty for none.
func (o *cellOdds) given(d engine.Digit) float64 {
	if d == engine.Empty {
		return sum(o.written[:])
	}
	return o.printed[d]
}

func (o *cellOdds) likeliestGiven() engine.Digit { return likeliest(o.given) }

func (s gridOdds) likeliestGivens() (givens engine.Grid) {
	for c := range s {
		givens = append(givens, s[c].likeliestGiven())
	}
	return givens
}

// number returns the chance that the cell shows a digit, in whatever way.
func (o *cellOdds) number(d engine.Digit) float64 { return o.printed[d] + o.written[d] }

// count returns how many numbers there are.
func (s gridOdds) count() int {
	return len(slices.DeleteFunc(slices.Clone(s), func(o cellOdds) bool { return likeliest(o.number) == engine.Empty }))
}

// allPrinted returns the odds for a puzzle that was copied by hand, or set in a font that looks so.
func (s gridOdds) allPrinted() gridOdds {
	s = slices.Clone(s)
	for c := range s {
		for d := engine.Digit(1); d <= 9; d++ {
			s[c].printed[d], s[c].written[d] = s[c].number(d), confusion*s[c].written[d]
		}
	}
	return s
}

// withWritten returns the odds if some cells' numbers are the player's, however they look.
func (s gridOdds) withWritten(cells []engine.Cell) gridOdds {
	s = slices.Clone(s)
	for _, c := range cells {
		for d := engine.Digit(1); d <= 9; d++ {
			s[c].printed[d], s[c].written[d] = 0, s[c].number(d)
		}
	}
	return s
}

func likeliest(chance func(engine.Digit) float64) (best engine.Digit) {
	for d := engine.Digit(1); d <= 9; d++ {
		if chance(d) > chance(best) {
			best = d
		}
	}
	return best
}

func sum(values []float64) (total float64) {
	for _, v := range values {
		total += v
	}
	return total
}
