package locale

import (
	"math"
	"slices"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/logic"
)

// In a reason, {houses}, {covers}, {cells}, {digits} and {keys} stand for those
// parts of the step; {house} and {last} for its first and last house; {start}
// and {end} for its first and last key; {tip} and {body} for its last cell and the others; {digit} and
// {cell} for what it places or first removes; {rules} for what its rules say; and {broken}, {ends} and {further} for
// the sentences below.
const (
	lockedReason = "In {house}, {digits} can only stand where it meets {covers}, so nowhere else in {covers}."
	directLocked = "In {house}, {digits} can only stand where it meets {covers}, so nowhere else in {covers}. That leaves one place for it in {last}."
	nakedReason  = "In {house}, {cells} can only hold {digits} between them, so its other cells cannot."
	hiddenReason = "In {house}, {digits} fit only in {cells}, so nothing else can stand there."
	directHidden = "In {house}, {digits} fit only in {cells}, so nothing else can stand there. That leaves one place for {digit}."
	fishReason   = "In {houses}, {digits} can only stand in {covers}. That uses up the {digits} of each of those."
	linksReason  = "{ends} So {digits} is in one of {cells}."
	wingReason   = "Either {tip} is {digits}, or it takes its other number away from {body}, and then one of those is {digits}. So no cell that sees every such {digits} can hold it."
	uniqueReason = "If {cells} held only {digits}, these could swap, and there would be two solutions. So {keys} must be true.{further}"
	chainReason  = "If {start} is false, then link by link {end} is true. So one of the two holds, and what clashes with both is false."
)

var techniques = map[logic.Technique]struct{ name, reason Message }{
	logic.LastCell: {"Last cell", "Only one cell of {house} is empty, and only {digit} is missing there."},
	logic.HiddenSingle: {
		"Hidden single",
		"The {digit} is still missing in {house}, and only one of its cells can take it. {rules}",
	},
	logic.NakedSingle: {"Naked single", "Every number but {digit} is ruled out in {cell}. {rules}"},
	logic.RuleSingle:  {"Single by a rule", "{rules} That leaves only {digit} for {cell}."},
	logic.RuleStrike:  {"Rule", "{rules} Some candidates cannot be part of that."},
	logic.HouseTotal:  {"House total", "{rules} Some candidates cannot be part of that."},
	logic.RuleClaiming: {
		"Claiming by a rule",
		"{rules} That needs a {digits} among {cells}, so no cell that sees them all can hold it.",
	},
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
	logic.WWing: {
		"W-Wing",
		"If both {cells} were {digits}, {house} would have no place for it. So one of them is {digit}.",
	},
	logic.UniqueRectangle: {"Unique rectangle", uniqueReason},
	logic.UniqueLoop:      {"Unique loop", uniqueReason},
	logic.BUG: {
		"BUG",
		"If each cell had two numbers and each number two places, there could not be just one solution. So {keys} must be true.{further}",
	},
	logic.XChain:           {"X-chain", chainReason},
	logic.XYChain:          {"XY-chain", chainReason},
	logic.AlternatingChain: {"Alternating chain", chainReason},
	logic.ForcingChain: {
		"Forcing chain",
		"Suppose that {cell} is {digit}. That forces one number after another, until {broken}.",
	},
	logic.Trial: {
		"Trial",
		"No technique that the game knows helps here. Trying {digit} in {cell} and searching on ends without a solution.",
	},
}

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

	eachOnce = Message(
		"No number can stand twice among {cells}, so they hold each of {digits}. No cell that sees every place of one can hold it.")

	is          Message = "%s is %d"
	isNot       Message = "%s not %d"
	inTurn      Message = "In turn: %s."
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

// peerRules keep cells apart that share no house, which a reason would else take for granted.
var peerRules = []engine.RuleKind{
	engine.DistinctCages, "cage", "anti-knight", "anti-king", "renban", "nabner", "different-twins",
}

// brief is how many items of a list a screen has room for.
const brief = 6

// listOf names a few items, and counts the rest.
func listOf[T any](items []T, name func(T) string) string { return joined(and, items, name, brief) }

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

func houseName(h logic.House) string {
	return sayError(engine.House{Kind: engine.HouseKind(h.Kind), Number: h.Number, Grid: h.Grid}.Name())
}

func (y Symbols) names(digits engine.DigitSet) string {
	return listOf(slices.Collect(digits.All()), y.Of)
}

// Whereabouts tells where to look for a step, without giving it away.
func (y Symbols) Whereabouts(shape *engine.Shape, s logic.Step) string {
	switch {
	case len(s.Houses) == 1 && s.Broken == nil:
		return lookAt.Say(houseName(s.Houses[0]))
	case len(s.Houses) > 1:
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

// Reason puts a step in plain words for a screen, and spells out its chain, if it has one.
func (y Symbols) Reason(shape *engine.Shape, s logic.Step) (reason, chain string) {
	return y.reasonOf(shape, s, brief), y.chainOf(shape, s, 4*brief)
}

// FullReason is Reason in one text, with no list cut short.
func (y Symbols) FullReason(shape *engine.Shape, s logic.Step) string {
	return strings.TrimSpace(y.reasonOf(shape, s, math.MaxInt) + " " + y.chainOf(shape, s, math.MaxInt))
}

func (y Symbols) reasonOf(shape *engine.Shape, s logic.Step, most int) string {
	cell := shape.Name
	candidate := func(c logic.Candidate) string { return digitIn.Say(y.Number(c.Digit), cell(c.Cell)) }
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
	reason := techniques[s.Technique].reason
	if reason == wingReason && s.Digits.Len() > 1 {
		reason = eachOnce
	}
	var rules []string
	for _, rule := range s.Rules[:min(len(s.Rules), most/3)] {
		rules = append(rules, Sentence(rule.Why()))
		if len(rules) == 1 && len(s.Known) > 0 {
			rules[0] += " " + soFar.Say(joined(and, s.Known, candidate, most/2+1))
		}
	}
	if untold := len(s.Rules) - len(rules); untold > 0 {
		rules = append(rules, MoreProblems.Say(untold))
	}
	text := strings.TrimSpace(strings.NewReplacer(
		"{rules}", strings.Join(rules, " "),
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
		"{start}", listOf(firstOf(s.Keys), candidate),
		"{end}", listOf(lastOf(s.Keys), candidate),
		"{digits}", y.names(s.Digits),
		"{digit}", y.Of(result.Digit),
		"{cell}", cell(result.Cell),
		"{broken}", broken,
	).Replace(reason.Say()))
	seesFar := len(s.Keys) > 0 && len(s.Houses) != 1 || s.Broken != nil
	for _, kind := range shape.RuleKinds() {
		isSingle := len(s.Place) > 0 && (strings.HasPrefix(string(kind), "anti-") || kind == "different-twins")
		if (seesFar || isSingle) && slices.Contains(peerRules, kind) {
			text += " " + Sentence(kind.Says())
		}
	}
	if len(s.Place) > 0 {
		return text + " " + soPlace.Say(y.Number(result.Digit), cell(result.Cell))
	}
	return text + " " + soRemove.Say(joined(and, s.Remove, candidate, most))
}

func (y Symbols) chainOf(shape *engine.Shape, s logic.Step, most int) string {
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
		facts = append(facts, fact.Say(shape.Name(c.Cell), y.Number(c.Digit)))
	}
	return inTurn.Say(joined(and, facts, func(fact string) string { return fact }, most))
}

// ends follows a digit along strong links, from house to house.
func (y Symbols) ends(s logic.Step, cell func(engine.Cell) string) (text string) {
	for i, h := range s.Houses[:min(len(s.Houses), len(s.Groups)/2)] {
		near, far := joined(or, s.Groups[2*i], cell, brief), joined(or, s.Groups[2*i+1], cell, brief)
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
