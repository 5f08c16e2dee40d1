package locale

import (
	"fmt"
	"slices"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/logic"
)

// In a reason, {houses}, {covers}, {cells}, {digits} and {keys} stand for those
// parts of the step; {house} and {last} for its first and last house; {start}
// and {end} for its first and last key; {tip} for its last cell; {digit} and
// {cell} for what it places or first removes; and {broken} and {further} for
// the sentences below.
const (
	lockedReason = "In {house}, {digits} can only stand where it meets {covers}, so nowhere else in {covers}."
	directLocked = lockedReason + " That leaves one place for it in {last}."
	nakedReason  = "In {house}, {cells} can only hold {digits} between them, so its other cells cannot."
	hiddenReason = "In {house}, {digits} fit only in {cells}, so nothing else can stand there."
	directHidden = hiddenReason + " That leaves one place for {digit}."
	fishReason   = "In {houses}, {digits} can only stand in {covers}. That uses up the {digits} of each of those."
	linksReason  = "In each of {houses}, {digits} is at one end of the line or the other. Joined ends cannot both hold it, so it is in one of {cells}."
	wingReason   = "Whichever number {tip} takes, {cells} must between them hold {digits}. A cell that sees every place of such a number cannot hold it."
	uniqueReason = "If {cells} held only {digits}, these could swap, and there would be two solutions. So {keys} must be true.{further}"
	chainReason  = "If {start} is false, then link by link {end} is true. So one of the two holds, and what clashes with both is false."
)

var techniques = map[logic.Technique]struct{ name, reason Message }{
	logic.LastCell:           {"Last cell", "Only one cell of {house} is empty, and only {digit} is missing there."},
	logic.HiddenSingle:       {"Hidden single", "The {digit} is still missing in {house}, and only one of its cells can take it."},
	logic.NakedSingle:        {"Naked single", "Every number but {digit} is ruled out in {cell}."},
	logic.DirectPointing:     {"Direct pointing", directLocked},
	logic.DirectClaiming:     {"Direct claiming", directLocked},
	logic.DirectHiddenPair:   {"Direct hidden pair", directHidden},
	logic.DirectHiddenTriple: {"Direct hidden triple", directHidden},
	logic.Pointing:           {"Pointing", lockedReason},
	logic.Claiming:           {"Claiming", lockedReason},
	logic.NakedPair:          {"Naked pair", nakedReason},
	logic.NakedTriple:        {"Naked triple", nakedReason},
	logic.NakedQuad:          {"Naked quad", nakedReason},
	logic.HiddenPair:         {"Hidden pair", hiddenReason},
	logic.HiddenTriple:       {"Hidden triple", hiddenReason},
	logic.HiddenQuad:         {"Hidden quad", hiddenReason},
	logic.XWing:              {"X-Wing", fishReason},
	logic.Swordfish:          {"Swordfish", fishReason},
	logic.Jellyfish:          {"Jellyfish", fishReason},
	logic.Skyscraper:         {"Skyscraper", linksReason},
	logic.Kite:               {"Kite", linksReason},
	logic.TurbotFish:         {"Turbot Fish", linksReason},
	logic.GroupedTurbotFish:  {"Grouped Turbot Fish", linksReason},
	logic.ThreeStrongLinks:   {"Three strong links", linksReason},
	logic.XYWing:             {"XY-Wing", wingReason},
	logic.XYZWing:            {"XYZ-Wing", wingReason},
	logic.WXYZWing:           {"WXYZ-Wing", wingReason},
	logic.WWing:              {"W-Wing", "If both {cells} were {digits}, {house} would have no place for it. So one of them is {digit}."},
	logic.UniqueRectangle:    {"Unique rectangle", uniqueReason},
	logic.UniqueLoop:         {"Unique loop", uniqueReason},
	logic.BUG:                {"BUG", "If each cell had two numbers and each number two places, there could not be just one solution. So {keys} must be true.{further}"},
	logic.XChain:             {"X-chain", chainReason},
	logic.XYChain:            {"XY-chain", chainReason},
	logic.AlternatingChain:   {"Alternating chain", chainReason},
	logic.ForcingChain:       {"Forcing chain", "Suppose that {cell} is {digit}. That forces one number after another, until {broken}."},
	logic.Trial:              {"Trial", "No technique that the game knows helps here. Trying {digit} in {cell} and searching on ends without a solution."},
}

var houseKinds = [...]Message{logic.Row: "row %d", logic.Column: "column %d", logic.Box: "box %d"}

const (
	noNumberLeft Message = "%s has no number left"
	noPlaceLeft  Message = "%s has no place for %d"
	soPlace      Message = "Put %d in %s."
	soRemove     Message = "Strike out %s."
	digitIn      Message = "%d in %s"
	and          Message = "%s and %s"
	or           Message = "%s or %s"
	lockedThere  Message = " One of the two cells must be the %d of %s, so it falls to the other."
	setThere     Message = " With other cells of %s, that makes a naked set."
	is           Message = "%s is %d"
	isNot        Message = "%s not %d"
	inTurn       Message = "In turn: %s."
	andMore      Message = "%d more"
	lookAt       Message = "Look at %s."
	lookAtDigit  Message = "Look at where %s can go."
)

// TechniqueName returns a technique as a title.
func TechniqueName(t logic.Technique) string { return techniques[t].name.Say() }

// CellName returns a cell as r1c9: row 1, column 9.
func CellName(shape *engine.Shape, c engine.Cell) string {
	row, column := shape.Locate(c)
	return fmt.Sprintf("r%dc%d", row+1, column+1)
}

// listOf names a few items, and counts the rest.
func listOf[T any](items []T, name func(T) string) string { return joined(and, items, name) }

func joined[T any](last Message, items []T, name func(T) string) string {
	const named = 6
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

func houseName(h logic.House) string { return houseKinds[h.Kind].Say(h.Number) }

func digitNames(digits engine.DigitSet) string {
	return listOf(slices.Collect(digits.All()), func(d engine.Digit) string { return fmt.Sprint(d) })
}

// Whereabouts tells where to look for a step, without giving it away.
func Whereabouts(shape *engine.Shape, s logic.Step) string {
	switch {
	case len(s.Houses) == 1 && s.Broken == nil:
		return lookAt.Say(houseName(s.Houses[0]))
	case len(s.Houses) > 1:
		return lookAtDigit.Say(digitNames(s.Digits))
	}
	cells := slices.Clone(s.Cells)
	for _, c := range s.Keys {
		if !slices.Contains(cells, c.Cell) {
			cells = append(cells, c.Cell)
		}
	}
	return lookAt.Say(listOf(cells, func(c engine.Cell) string { return CellName(shape, c) }))
}

// Reason puts a step in plain words.
func Reason(shape *engine.Shape, s logic.Step) string {
	cell := func(c engine.Cell) string { return CellName(shape, c) }
	candidate := func(c logic.Candidate) string { return digitIn.Say(c.Digit, cell(c.Cell)) }
	result, broken := slices.Concat(s.Place, s.Remove)[0], ""
	if s.Broken != nil {
		if broken = noNumberLeft.Say(cell(s.Broken.Cell)); len(s.Houses) > 0 {
			broken = noPlaceLeft.Say(houseName(s.Houses[0]), s.Broken.Digit)
		}
	}
	further := ""
	if len(s.Covers) > 0 {
		if further = setThere.Say(houseName(s.Covers[0])); len(s.Links) > 0 {
			further = lockedThere.Say(s.Links[0].From.Digit, houseName(s.Covers[0]))
		}
	}
	text := strings.NewReplacer(
		"{houses}", listOf(s.Houses, houseName), "{house}", listOf(firstOf(s.Houses), houseName), "{last}", listOf(lastOf(s.Houses), houseName),
		"{covers}", listOf(s.Covers, houseName), "{cells}", listOf(s.Cells, cell), "{tip}", listOf(lastOf(s.Cells), cell),
		"{further}", further, "{keys}", joined(or, s.Keys, candidate), "{start}", listOf(firstOf(s.Keys), candidate), "{end}", listOf(lastOf(s.Keys), candidate),
		"{digits}", digitNames(s.Digits), "{digit}", fmt.Sprint(result.Digit), "{cell}", cell(result.Cell), "{broken}", broken,
	).Replace(techniques[s.Technique].reason.Say())
	if len(s.Place) > 0 {
		return text + " " + soPlace.Say(result.Digit, cell(result.Cell))
	}
	return text + " " + soRemove.Say(listOf(s.Remove, candidate))
}

// Path spells out a chain's links, or returns "" for another kind of step.
func Path(shape *engine.Shape, s logic.Step) string {
	alternates := techniques[s.Technique].reason == chainReason
	if !alternates && s.Technique != logic.ForcingChain {
		return ""
	}
	var facts []string
	for i, c := range s.Keys {
		fact := is
		if alternates && i%2 == 0 {
			fact = isNot
		}
		facts = append(facts, fact.Say(CellName(shape, c.Cell), c.Digit))
	}
	return inTurn.Say(strings.Join(facts, ", "))
}

func firstOf[T any](items []T) []T { return items[:min(1, len(items))] }
func lastOf[T any](items []T) []T  { return items[max(0, len(items)-1):] }
