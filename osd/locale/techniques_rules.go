package locale

import (
	"fmt"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/logic"
)

// These tell a step about rules beside its pictures. Each speaks of the cells that its own picture frames.
const (
	thisHolds     Message = "This cell can only hold %s."
	theseHold     Message = "Look at what the framed cells can hold."
	supposeThis   Message = "Suppose that this cell holds %s."
	leftForThis   Message = "That leaves %s for this cell."
	leftForThese  Message = "That leaves %s for the framed cells."
	theseOnlySets Message = "Between them, the framed cells can only hold %s."
	theseCanMake  Message = "The framed cells could make %s."
	noOtherWay    Message = "There is no other way."
	thisFrom      Message = "This cell is at least %d."
	thisUpTo      Message = "This cell is at most %d."
	theseFrom     Message = "The framed cells add up to at least %d."
	theseUpTo     Message = "The framed cells add up to at most %d."
	theseDiffer   Message = "The framed cells must differ."
	differBy      Message = "A rule says so (%s)."
	seesMarked    Message = "The cells that see this one cannot hold %s."
	theseTooFew   Message = "But the framed cells must differ, and have only %s between them."
	theseFail     Message = "But the rule fails with what the framed cells have left."
	thisHasNone   Message = "But then this cell has no number left."
	markedHolds   Message = "So the marked cell can only hold %s."
	markedHold    Message = "So the marked cells keep only the marked numbers."
)

// A Caption is the text for one picture, which frames some cells and marks what is left of others.
type Caption struct {
	Text   string
	Framed []engine.Cell
	Marked []logic.Limit
}

// Captions tells one reason of a plain step, and its rule unless that was the last one stated.
func (y Symbols) Captions(shape *engine.Shape, r logic.Reason, stated *engine.Constraint) []Caption {
	var captions []Caption
	if r.Rule != nil && r.Rule != stated {
		captions = append(captions, ruleCaption(r.Rule))
	}
	captions = append(captions, teller{y, shape}.grounds(r)...)
	if r.Then == nil || r.Form == logic.Supposing {
		return joinedByFrame(captions)
	}
	if at := slices.IndexFunc(r.Then, func(l logic.Limit) bool { return l.Digits == 0 }); at >= 0 {
		return joinedByFrame(append(captions, Caption{Text: thisHasNone.Say(), Framed: cellsOf(r.Then[at : at+1])}))
	}
	conclusion := Caption{Text: markedHold.Say(), Marked: r.Then}
	switch {
	case r.Form == logic.OnlySums && len(r.Ways[0].Cells) == 1: // the sum has said it all
		conclusion.Text, conclusion.Framed = "", r.Ways[0].Cells
	case len(r.Then) == 1:
		conclusion.Text = markedHolds.Say(y.anyOf(r.Then[0].Digits))
	}
	return joinedByFrame(append(captions, conclusion))
}

// PlainStrike says what to do at the end of a plain step about rules.
func PlainStrike(s logic.Step) string {
	if s.Reasons[0].Form == logic.Supposing {
		return sentences(soNotSupposed.Say(), strikeThese.Say())
	}
	return strikeThese.Say()
}

func ruleCaption(k *engine.Constraint) Caption {
	if k.Implied {
		return leftFor(fmt.Sprint(k.Value), k.Cells)
	}
	return Caption{Text: RuleInGeneral(k), Framed: k.Cells}
}

// grounds tells a reason up to its conclusion.
func (t teller) grounds(r logic.Reason) (captions []Caption) {
	say := func(framed []engine.Cell, texts ...string) {
		captions = append(captions, Caption{Text: sentences(texts...), Framed: framed})
	}
	switch r.Form {
	case logic.Supposing:
		say(cellsOf(r.Then), supposeThis.Say(t.anyOf(r.Then[0].Digits)))
	case logic.Fails:
		say(cellsOf(r.Given), theseFail.Say())
	case logic.TooFew:
		say(r.Cells, theseTooFew.Say(t.names(r.Digits)), t.rulesBetween(pairsIn(r)))
	case logic.NoPlace:
		say(r.House.Cells, t.tell(r)...)
	case logic.Sees:
		say(cellsOf(r.Given), seesMarked.Say(t.names(r.Given[0].Digits)), t.rulesBetween(pairsIn(r)))
	case logic.OnlySets:
		say(r.Ways[0].Cells, theseOnlySets.Say(joined(or, r.Ways[0].Sets, t.set)))
	case logic.OnlySums:
		way := r.Ways[0]
		rest, calculation := restOf(r)
		if r.Given != nil {
			captions = append(captions, leftFor(calculation, way.Cells))
		}
		if len(way.Cells) > 1 {
			say(way.Cells, onlySums.Say(rest, t.additions(way)))
		}
	case logic.OnlyStretches:
		for _, way := range r.Ways {
			say(way.Cells, theseCanMake.Say(fmt.Sprint(r.Rule.Value)+t.bracketed(way)))
		}
		say(nil, noOtherWay.Say())
	case logic.Alternates:
		say(r.Cells, takeTurns.Say(t.set(r.Classes[0]), t.set(r.Classes[1])))
		fallthrough
	default:
		if len(r.Given) == 1 {
			say(cellsOf(r.Given), thisHolds.Say(t.anyOf(r.Given[0].Digits)))
		} else if r.Given != nil {
			say(cellsOf(r.Given), theseHold.Say())
		}
		for _, b := range r.Bounds {
			say(b.Cells, t.plainBound(b)...)
		}
	}
	return captions
}

func (t teller) plainBound(b logic.Bound) []string {
	one, several := thisUpTo, theseUpTo
	if b.AtLeast {
		one, several = thisFrom, theseFrom
	}
	switch {
	case len(b.Cells) == 1:
		return []string{one.Say(b.Sum)}
	case b.Differ:
		return []string{theseDiffer.Say(), t.rulesBetween(pairsBetween(b.Cells, b.Cells)), several.Say(b.Sum)}
	}
	return []string{several.Say(b.Sum)}
}

// rulesBetween names the rules by which cells see each other that share no house.
func (t teller) rulesBetween(pairs []cellPair) string {
	var texts []string
	for _, s := range pairs {
		if _, byRule := whyApart(t.shape, s.from, s.to); byRule {
			texts = append(texts, differBy.Say(RuleName(t.shape.KeptApartBy(s.from, s.to)[0].Kind)))
		}
	}
	return sentences(texts...)
}

func leftFor(calculation string, cells []engine.Cell) Caption {
	if len(cells) == 1 {
		return Caption{Text: leftForThis.Say(calculation), Framed: cells}
	}
	return Caption{Text: leftForThese.Say(calculation), Framed: cells}
}

// joinedByFrame makes one caption of those in a row that need no other frame.
func joinedByFrame(captions []Caption) (kept []Caption) {
	for _, c := range captions {
		last := len(kept) - 1
		if last < 0 || c.Framed != nil && !slices.Equal(c.Framed, kept[last].Framed) {
			kept = append(kept, c)
			continue
		}
		kept[last].Text, kept[last].Marked = sentences(kept[last].Text, c.Text), c.Marked
	}
	return kept
}

func (y Symbols) anyOf(digits engine.DigitSet) string {
	return joined(or, slices.Collect(digits.All()), y.Of)
}

func cellsOf(limits []logic.Limit) (cells []engine.Cell) {
	for _, l := range limits {
		cells = append(cells, l.Cell)
	}
	return cells
}
