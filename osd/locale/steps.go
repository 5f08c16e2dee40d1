package locale

import (
	"slices"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/logic"
)

const (
	noNumberLeft Message = "%s has no number left"
	noPlaceLeft  Message = "%s has no place for %d"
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

	lookAt      Message = "Look at %s."
	lookAround  Message = "Look at the framed cells, from %s to %s."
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

// BriefStepName is StepName without the rule's name, unless that says more than the technique's.
func BriefStepName(s logic.Step) string {
	if s.Technique == logic.RuleStrike && len(s.Rules) > 0 {
		return RuleName(s.Rules[0].Kind)
	}
	return techniques[s.Technique].name.Say()
}

func listOf[T any](items []T, name func(T) string) string { return joined(and, items, name) }

func spelled[T any](items []T, name func(T) string) (names []string) {
	for _, item := range items {
		names = append(names, name(item))
	}
	return names
}

func joined[T any](last Message, items []T, name func(T) string) string {
	names := spelled(items, name)
	if len(names) < 2 {
		return strings.Join(names, "")
	}
	return last.Say(strings.Join(names[:len(names)-1], ", "), names[len(names)-1])
}

func houseName(h engine.House) string { return sayText(h.Name()) }

func (y Symbols) names(digits engine.DigitSet) string {
	return listOf(slices.Collect(digits.All()), y.Of)
}

// mostListed is how many cells or candidates are quickly read one by one.
const mostListed = 6

// whereabouts says where to look for a step, without giving it away.
func (y Symbols) whereabouts(shape *engine.Shape, s logic.Step) string {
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
	if len(cells) > mostListed {
		return lookAround.Say(shape.Name(cells[0]), shape.Name(cells[len(cells)-1]))
	}
	return lookAt.Say(listOf(cells, shape.Name))
}

// FullReason puts a step in plain words, with its chain in short.
func (y Symbols) FullReason(shape *engine.Shape, s logic.Step) string {
	parts := []string{y.ideaOf(shape, s), y.resultOf(shape, s)}
	return strings.Join(append(parts, y.summaries(shape, s)...), " ")
}

func (y Symbols) candidateNamer(shape *engine.Shape) func(logic.Candidate) string {
	return func(c logic.Candidate) string { return digitIn.Say(y.Number(c.Digit), shape.Name(c.Cell)) }
}

func (y Symbols) ideaOf(shape *engine.Shape, s logic.Step) string {
	cell, candidate := shape.Name, y.candidateNamer(shape)
	lines := slices.Concat(firstOf(s.Proof)...)
	node := func(l logic.Inference) string { return digitIn.Say(y.Number(l.Digit), joined(or, l.Cells, cell)) }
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
	t := teller{y, shape}
	reasons := t.reasons(s.Reasons)
	text := strings.TrimSpace(strings.NewReplacer(
		"{rules}", strings.Join(reasons, " "),
		"{houses}", listOf(s.Houses, houseName),
		"{house}", listOf(firstOf(s.Houses), houseName),
		"{last}", listOf(lastOf(s.Houses), houseName),
		"{covers}", listOf(s.Covers, houseName),
		"{cells}", listOf(s.Cells, cell),
		"{tip}", listOf(lastOf(s.Cells), cell),
		"{ends}", y.ends(s, cell),
		"{body}", listOf(s.Cells[:max(0, len(s.Cells)-1)], cell),
		"{further}", further,
		"{keys}", joined(or, s.Keys, candidate),
		"{start}", listOf(firstOf(lines), node),
		"{end}", listOf(lastOf(lines), node),
		"{group}", listOf(slices.Concat(firstOf(s.Groups)...), cell),
		"{digits}", y.names(s.Digits),
		"{digit}", y.Of(result.Digit),
		"{cell}", cell(result.Cell),
		"{broken}", broken,
	).Replace(reasonFor(s)))
	return strings.Join(append([]string{text}, t.peersByRule(s, reasons)...), " ")
}

func (y Symbols) resultOf(shape *engine.Shape, s logic.Step) string {
	if len(s.Place) > 0 {
		return soPlace.Say(y.Number(s.Place[0].Digit), shape.Name(s.Place[0].Cell))
	}
	if s.Reasons == nil && len(s.Remove) <= mostListed {
		return soRemove.Say(listOf(s.Remove, y.candidateNamer(shape)))
	}
	lost := make([]engine.DigitSet, shape.Area())
	for _, c := range s.Remove {
		lost[c.Cell] |= c.Digit.Set()
	}
	var limits []logic.Limit
	for c, digits := range lost {
		if digits != 0 {
			limits = append(limits, logic.Limit{Cell: engine.Cell(c), Digits: digits})
		}
	}
	var parts []string
	for digits, cells := range byDigits(limits) {
		parts = append(parts, digitIn.Say(verbatim(y.names(digits)), listOf(cells, shape.Name)))
	}
	return soRemove.Say(strings.Join(parts, "; "))
}

// ends follows a digit along strong links, from house to house.
func (y Symbols) ends(s logic.Step, cell func(engine.Cell) string) (text string) {
	for i, h := range s.Houses[:min(len(s.Houses), len(s.Groups)/2)] {
		near, far := joined(or, s.Groups[2*i], cell), joined(or, s.Groups[2*i+1], cell)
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
