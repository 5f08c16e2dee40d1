package locale

import (
	"math"
	"slices"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/logic"
	"tvsudoku/engine/rules"
)

const (
	noNumberLeft Message = "%s has no number left"
	noPlaceLeft  Message = "%s has no place for %d"
	soFar        Message = "So far there is %s."
	soPlace      Message = "Put %d in %s."
	soRemove     Message = "Strike out %s."
	digitIn      Message = "%d in %s"
	and          Message = "%s and %s"
	or           Message = "%s or %s"

	lockedThere = Message(
		" In %s, %d fits only in these two cells, so neither has room for the other number of the pair.")

	setThere Message = " Together with %s, that uses up some numbers of %s."
	firstEnd Message = "If %s is not in %s, %s has it in %s."
	nextEnd  Message = " Then it is not in %s, so %s has it in %s."

	andMore     Message = "%d more"
	lookAt      Message = "Look at %s."
	lookAtDigit Message = "Look at where %s can go."
)

// StepName returns its technique as a title, with the name of the rule that it rests on.
func StepName(s logic.Step) string {
	name := techniques[s.Technique].name.Say()
	if len(s.Rules) == 0 {
		return name
	}
	return Dotted(name, RuleName(s.Rules[0].Kind))
}

// peerRules keep cells apart that share no house. A reason that may rest on one names it.
var peerRules = []*engine.RuleKind{
	rules.DistinctCages, rules.Cage, rules.AntiKnight, rules.AntiKing, rules.Renban, rules.Nabner, rules.DifferentTwins,
}

// mostListed is how many items of a list a screen has room for.
const mostListed = 6

// listOf names a few items, and counts the rest.
func listOf[T any](items []T, name func(T) string) string {
	return joined(and, items, name, mostListed)
}

func joined[T any](last Message, items []T, name func(T) string, named int) string {
	var names []string
	for _, item := range items {
		names = append(names, name(item))
	}
	switch {
	case len(names) < 2:
		return strings.Join(names, "")
	case len(names) > named:
		names = append(names[:named-1], andMore.Say(len(names)-named+1))
	}
	return last.Say(strings.Join(names[:len(names)-1], ", "), names[len(names)-1])
}

func houseName(h engine.House) string { return sayText(h.Name()) }

func (y Symbols) names(digits engine.DigitSet) string {
	return listOf(slices.Collect(digits.All()), y.Of)
}

// Whereabouts says where to look for a step, without giving it away.
func (y Symbols) Whereabouts(shape *engine.Shape, s logic.Step) string {
	switch {
	case len(s.Houses) == 1 && s.Broken == nil:
		return lookAt.Say(houseName(s.Houses[0]))
	case len(s.Houses) > 1 || s.Technique == logic.Template:
		return lookAtDigit.Say(y.names(s.Digits))
	}
	cells := slices.Clone(s.Cells)
	for _, c := range s.Keys {
		if !slices.Contains(cells, c.Cell) {
			cells = append(cells, c.Cell)
		}
	}
	return lookAt.Say(listOf(cells, shape.Name))
}

// FullReason puts a step in plain words, with its chain in short, and no list cut off.
func (y Symbols) FullReason(shape *engine.Shape, s logic.Step) string {
	parts := []string{y.ideaOf(shape, s, math.MaxInt), y.resultOf(shape, s, math.MaxInt)}
	return strings.Join(append(parts, y.summaries(shape, s)...), " ")
}

func (y Symbols) candidateNamer(shape *engine.Shape) func(logic.Candidate) string {
	return func(c logic.Candidate) string { return digitIn.Say(y.Number(c.Digit), shape.Name(c.Cell)) }
}

func (y Symbols) ideaOf(shape *engine.Shape, s logic.Step, most int) string {
	cell, candidate := shape.Name, y.candidateNamer(shape)
	lines := slices.Concat(firstOf(s.Proof)...)
	node := func(l logic.Inference) string { return digitIn.Say(y.Number(l.Digit), joined(or, l.Cells, cell, most)) }
	result := slices.Concat(s.Place, s.Remove)[0]
	broken := ""
	if s.Broken != nil {
		broken = noNumberLeft.Say(cell(s.Broken.Cell))
		if len(s.Houses) > 0 {
			broken = noPlaceLeft.Say(houseName(s.Houses[0]), y.Number(s.Broken.Digit))
		}
	}
	further := ""
	if len(s.Covers) > 0 {
		if cover := houseName(s.Covers[0]); len(s.Links) > 0 {
			further = lockedThere.Say(cover, y.Number(s.Links[0].From.Digit))
		} else if len(s.Groups) > 0 {
			further = setThere.Say(listOf(s.Groups[0], cell), cover)
		}
	}
	var list []string
	for _, rule := range s.Rules[:min(len(s.Rules), most/3)] {
		list = append(list, TextSentence(rule.Why()))
		if len(list) == 1 && len(s.Known) > 0 {
			list[0] += " " + soFar.Say(joined(and, s.Known, candidate, most/2+1))
		}
	}
	if omitted := len(s.Rules) - len(list); omitted > 0 {
		list = append(list, MoreProblems.Say(omitted))
	}
	text := strings.TrimSpace(strings.NewReplacer(
		"{rules}", strings.Join(list, " "),
		"{houses}", listOf(s.Houses, houseName),
		"{house}", listOf(firstOf(s.Houses), houseName),
		"{last}", listOf(lastOf(s.Houses), houseName),
		"{covers}", listOf(s.Covers, houseName),
		"{cells}", joined(and, s.Cells, cell, most),
		"{tip}", listOf(lastOf(s.Cells), cell),
		"{ends}", y.ends(s, cell),
		"{body}", listOf(s.Cells[:max(0, len(s.Cells)-1)], cell),
		"{further}", further,
		"{keys}", joined(or, s.Keys, candidate, most),
		"{start}", listOf(firstOf(lines), node),
		"{end}", listOf(lastOf(lines), node),
		"{group}", listOf(slices.Concat(firstOf(s.Groups)...), cell),
		"{digits}", y.names(s.Digits),
		"{digit}", y.Of(result.Digit),
		"{cell}", cell(result.Cell),
		"{broken}", broken,
	).Replace(reasonFor(s)))
	spansHouses := len(s.Keys) > 0 && len(s.Houses) != 1 || s.Proof != nil
	for _, kind := range shape.RuleKinds() {
		isSingle := len(s.Place) > 0 && (strings.HasPrefix(kind.ID, "anti-") || kind == rules.DifferentTwins)
		if (spansHouses || isSingle) && slices.Contains(peerRules, kind) {
			text += " " + TextSentence(kind.Description)
		}
	}
	return text
}

func (y Symbols) resultOf(shape *engine.Shape, s logic.Step, most int) string {
	if len(s.Place) > 0 {
		return soPlace.Say(y.Number(s.Place[0].Digit), shape.Name(s.Place[0].Cell))
	}
	return soRemove.Say(joined(and, s.Remove, y.candidateNamer(shape), most))
}

// ends follows a digit along strong links, from house to house.
func (y Symbols) ends(s logic.Step, cell func(engine.Cell) string) (text string) {
	for i, h := range s.Houses[:min(len(s.Houses), len(s.Groups)/2)] {
		near, far := joined(or, s.Groups[2*i], cell, mostListed), joined(or, s.Groups[2*i+1], cell, mostListed)
		if i == 0 {
			text = firstEnd.Say(y.names(s.Digits), near, houseName(h), far)
		} else {
			text += nextEnd.Say(near, houseName(h), far)
		}
	}
	return text
}

func firstOf[T any](items []T) []T { return items[:min(1, len(items))] }
func lastOf[T any](items []T) []T  { return items[max(0, len(items)-1):] }
