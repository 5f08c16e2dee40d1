package walkthrough

import (
	"fmt"
	"slices"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/logic"
	"tvsudoku/engine/rules"
	"tvsudoku/osd/play"
)

// mostTerms is how many numbers, or ways to fill a cage, are worth spelling out.
const mostTerms = 9

// arithmeticTechniques are the techniques that need no other words, if their rule is a sum.
var arithmeticTechniques = []logic.Technique{logic.RuleSingle, logic.RuleStrike, logic.HouseTotal}

// sumOf returns the cage, or the sum that cages imply, on which a step rests.
func sumOf(s logic.Step) (sum *engine.Constraint, ok bool) {
	if len(s.Rules) == 0 || s.Rules[0].Kind != rules.Sum {
		return nil, false
	}
	return s.Rules[0], true
}

// cageSum works out what a sum leaves for its empty cells, and what fits there.
func (b builder) cageSum(s logic.Step, in scope) (texts []string) {
	sum, ok := sumOf(s)
	if !ok {
		return nil
	}
	rest, terms := engine.Rule{Value: sum.Value}, []int64{sum.Value}
	for _, c := range sum.Cells {
		if d := b.game.Entry(c).Digit; d == engine.Empty {
			rest.Cells = append(rest.Cells, c)
		} else {
			rest.Value -= int64(d)
			terms = append(terms, int64(d))
		}
	}
	if len(terms) > 1 {
		texts = append(texts, leftForText.Say(equation(terms, " − ", rest.Value), b.names(rest.Cells)))
	}
	if len(rest.Cells) < 2 {
		return texts
	}
	candidates := func(c engine.Cell) engine.DigitSet { return b.candidatesUnder(in.given, c) }
	if len(s.Place) > 0 { // a single rests on the cage's numbers alone
		allowed := sum.Allows(nil, b.game.Numbers())
		candidates = func(c engine.Cell) engine.DigitSet { return allowed[slices.Index(sum.Cells, c)] }
	}
	ways, ok := play.CombinationsOf(b.game, rest, candidates)
	isListed := ok && len(ways) > 0 && len(ways) <= mostTerms
	if isListed {
		texts = append(texts, onlyWaysText.Say(rest.Value, spellWays(ways)))
	}
	for _, c := range s.Remove {
		isInSome := slices.ContainsFunc(ways, func(way []engine.Digit) bool { return slices.Contains(way, c.Digit) })
		if at := slices.Index(rest.Cells, c.Cell); at >= 0 && (isInSome || !isListed) {
			others := slices.Delete(slices.Clone(rest.Cells), at, at+1)
			left := equation([]int64{rest.Value, int64(c.Digit)}, " − ", rest.Value-int64(c.Digit))
			return append(texts, wouldLeaveText.Say(c.Digit, b.shape().Name(c.Cell), left, b.names(others)))
		}
	}
	return texts
}

func (b builder) candidatesUnder(given []logic.Fact, c engine.Cell) engine.DigitSet {
	candidates := candidatesOf(b.game, c)
	for _, f := range given {
		if !f.Holds && slices.Contains(f.Cells, c) {
			candidates = candidates.Without(f.Digit)
		}
	}
	return candidates
}

func (b builder) names(cells []engine.Cell) string { return namesOf(b.shape(), cells, ", ") }

func spellWays(ways [][]engine.Digit) string {
	var all []string
	for _, way := range ways {
		all = append(all, spellTerms(way, "+"))
	}
	return strings.Join(all, ", ")
}

func spellTerms[T any](terms []T, sign string) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(terms), "[]"), " ", sign)
}

// equation writes "5 + 7 = 12", or only the result of one term or too many.
func equation(terms []int64, sign string, result int64) string {
	if len(terms) < 2 || len(terms) > mostTerms {
		return fmt.Sprint(result)
	}
	return fmt.Sprint(spellTerms(terms, sign), " = ", result)
}
