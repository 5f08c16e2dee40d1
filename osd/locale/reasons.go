package locale

import (
	"fmt"
	"slices"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/logic"
	"tvsudoku/engine/rules"
)

const (
	here      Message = "Here %s."
	therefore Message = "So %s."
	seenBy    Message = "%s sees %s."
	takeTurns Message = "From cell to cell, %s take turns with %s."
	oneOfThem Message = "So one of %s is %d."

	bothSame Message = "But %s see each other, so they cannot both be %d."
	tooFew   Message = "But %s see each other, and have only %s between them."
	failsIf  Message = "But that fails if %s."
	noNumber Message = "But then %s has no number left."
	noPlace  Message = "But then %s has no place for %d."

	sumFrom       Message = "%s add up to at least %d"
	sumUpTo       Message = "%s add up to at most %d"
	differentFrom Message = "%s see each other and add up to at least %d"
	differentUpTo Message = "%s see each other and add up to at most %d"

	// LeftFor takes a calculation and some cells.
	LeftFor       Message = "That leaves %s for %s."
	onlySums      Message = "Only these can make %d here: %s."
	onlySets      Message = "Between them, %s can only hold %s."
	onlyStretches Message = "Only these cells can make %d here: %s."
	fromTo        Message = "%s to %s"
)

// reasons returns the sentences for a step's reasons. A rule is stated before the first of those in a row that need it.
func (t teller) reasons(reasons []logic.Reason) (texts []string) {
	var stated *engine.Constraint
	for _, r := range reasons {
		if r.Rule != nil && r.Rule != stated {
			texts = append(texts, TextSentence(r.Rule.Why()))
		}
		stated = r.Rule
		texts = append(texts, t.apart(pairsIn(r), texts)...)
		texts = append(texts, t.tell(r)...)
	}
	return texts
}

// neededIn returns the cells of which a step finds that one must hold a digit.
func neededIn(s logic.Step) (cells []engine.Cell) {
	for _, r := range s.Reasons {
		if r.Form == logic.Needs {
			cells = r.Cells
		}
	}
	return cells
}

// A teller puts reasons about one board into words.
type teller struct {
	Symbols
	shape *engine.Shape
}

func (t teller) cells(cells []engine.Cell) string { return listOf(cells, t.shape.Name) }

func (t teller) set(digits engine.DigitSet) string { return "(" + t.Spell(digits, ", ") + ")" }

func (t teller) tell(r logic.Reason) (texts []string) {
	switch r.Form {
	case logic.Supposing:
		return []string{suppose.Say(t.limits(r.Then))}
	case logic.Fails:
		return []string{failsIf.Say(t.limits(r.Given))}
	case logic.TooFew:
		if len(r.Cells) == 2 {
			return []string{bothSame.Say(t.cells(r.Cells), t.Number(r.Digits.Lowest()))}
		}
		return []string{tooFew.Say(t.cells(r.Cells), t.names(r.Digits))}
	case logic.NoPlace:
		return []string{noPlace.Say(houseName(*r.House), t.Number(r.Digits.Lowest()))}
	case logic.Needs:
		if len(r.Cells) == 1 {
			return append(t.premises(r), therefore.Say(t.fact(r.Cells, r.Digits)))
		}
		return append(t.premises(r), oneOfThem.Say(t.cells(r.Cells), t.Number(r.Digits.Lowest())))
	case logic.Sees:
		seeing := listOf(r.Then, func(l logic.Limit) string { return t.shape.Name(l.Cell) })
		texts = []string{seenBy.Say(t.shape.Name(r.Given[0].Cell), seeing)}
	case logic.Alternates:
		texts = append([]string{takeTurns.Say(t.set(r.Classes[0]), t.set(r.Classes[1]))}, t.premises(r)...)
	case logic.OnlySums:
		texts = t.sums(r)
		if len(r.Ways[0].Cells) == 1 {
			return texts
		}
	case logic.OnlySets:
		texts = append(t.premises(r), onlySets.Say(t.cells(r.Ways[0].Cells), joined(or, r.Ways[0].Sets, t.set)))
	case logic.OnlyStretches:
		texts = []string{onlyStretches.Say(r.Rule.Value, joined(or, r.Ways, t.stretch))}
	default:
		texts = t.premises(r)
	}
	return append(texts, t.conclusion(r)...)
}

// premises returns the sentence, if any, that says what is given.
func (t teller) premises(r logic.Reason) []string {
	facts := t.facts(r.Given)
	for _, b := range r.Bounds {
		facts = append(facts, t.bound(b))
	}
	if facts == nil {
		return nil
	}
	return []string{here.Say(strings.Join(facts, "; "))}
}

func (t teller) conclusion(r logic.Reason) []string {
	switch at := slices.IndexFunc(r.Then, func(l logic.Limit) bool { return l.Digits == 0 }); {
	case r.Then == nil:
		return nil
	case at < 0 && r.Rule != nil && (r.Rule.Kind == rules.Odd || r.Rule.Kind == rules.Even): // the rule has said it all
		return nil
	case at < 0:
		return []string{therefore.Say(t.limits(r.Then))}
	default:
		return []string{noNumber.Say(t.shape.Name(r.Then[at].Cell))}
	}
}

func (t teller) bound(b logic.Bound) string {
	switch {
	case len(b.Cells) == 1 && b.AtLeast:
		return atLeast.one.Say(t.cells(b.Cells), fmt.Sprint(b.Sum))
	case len(b.Cells) == 1:
		return atMost.one.Say(t.cells(b.Cells), fmt.Sprint(b.Sum))
	case b.Differ && b.AtLeast:
		return differentFrom.Say(t.cells(b.Cells), b.Sum)
	case b.Differ:
		return differentUpTo.Say(t.cells(b.Cells), b.Sum)
	case b.AtLeast:
		return sumFrom.Say(t.cells(b.Cells), b.Sum)
	}
	return sumUpTo.Say(t.cells(b.Cells), b.Sum)
}

// sums works out what a sum leaves for its undecided cells, and lists how they can make that.
func (t teller) sums(r logic.Reason) (texts []string) {
	way := r.Ways[0]
	rest, calculation := restOf(r)
	if r.Given != nil {
		texts = append(texts, LeftFor.Say(calculation, strings.Join(spelled(way.Cells, t.shape.Name), ", ")))
	}
	if len(way.Cells) > 1 {
		texts = append(texts, onlySums.Say(rest, t.additions(way)))
	}
	return texts
}

// restOf takes the decided cells from a sum.
func restOf(r logic.Reason) (rest int64, calculation string) {
	rest, calculation = r.Rule.Value, fmt.Sprint(r.Rule.Value)
	for _, l := range r.Given {
		rest -= int64(l.Digits.Lowest())
		calculation += fmt.Sprint(" − ", l.Digits.Lowest())
	}
	return rest, fmt.Sprint(calculation, " = ", rest)
}

func (t teller) additions(way logic.Way) string {
	return strings.Join(spelled(way.Sets, func(digits engine.DigitSet) string { return t.Spell(digits, "+") }), ", ")
}

func (t teller) stretch(way logic.Way) string {
	text := t.shape.Name(way.Cells[0])
	if len(way.Cells) > 1 {
		text = fromTo.Say(text, t.shape.Name(way.Cells[len(way.Cells)-1]))
	}
	return text + t.bracketed(way)
}

func (t teller) bracketed(way logic.Way) string {
	if way.Sets == nil {
		return ""
	}
	return " (" + t.additions(way) + ")"
}
