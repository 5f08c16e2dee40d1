package locale

import (
	"slices"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/logic"
	"tvsudoku/engine/rules"
	"tvsudoku/internal/phrase"
)

// whyApart says which rule forbids two cells the same number, unless that is none, or a row, column or region.
// It names no sign, since the author may have drawn another than ours.
func whyApart(shape *engine.Shape, a, b engine.Cell) (_ phrase.Text, ok bool) {
	groups := shape.KeptApartBy(a, b)
	if len(groups) == 0 || slices.ContainsFunc(groups, func(g engine.Rule) bool { return g.Kind == rules.Distinct }) {
		return phrase.Text{}, false
	}
	group := groups[0]
	if group.Kind.Groups != nil && group.Kind != rules.DistinctCages { // it holds on the whole board, without a sign
		return group.Kind.Description, true
	}
	if shape.Annotations().Fog != nil { // it may hide the clue; the shape of Game.Seen has none
		return phrase.Text{}, false
	}
	cells := strings.Join(spelled(group.Cells, shape.Name), ", ")
	return phrase.Textf("no number stands twice in %s (%v)", cells, group.Kind.Name), true
}

// A cellPair is two cells of which a step needs that they see each other, if they do.
type cellPair struct{ from, to engine.Cell }

func pairsBetween(some, others []engine.Cell) (pairs []cellPair) {
	for _, from := range some {
		for _, to := range others {
			pairs = append(pairs, cellPair{from, to})
		}
	}
	return pairs
}

func cellsWith(digit engine.Digit, candidates []logic.Candidate) (cells []engine.Cell) {
	for _, c := range candidates {
		if c.Digit == digit {
			cells = append(cells, c.Cell)
		}
	}
	return cells
}

// pairsIn returns the pairs of cells that a reason speaks of.
func pairsIn(r logic.Reason) (pairs []cellPair) {
	for _, b := range r.Bounds {
		if b.Differ {
			pairs = append(pairs, pairsBetween(b.Cells, b.Cells)...)
		}
	}
	switch r.Form {
	case logic.TooFew:
		return pairsBetween(r.Cells, r.Cells)
	case logic.Sees:
		for _, l := range r.Then {
			pairs = append(pairs, cellPair{r.Given[0].Cell, l.Cell})
		}
	}
	return pairs
}

// pairsWithin returns the pairs of cells that hold a step's pattern or chain together.
func pairsWithin(s logic.Step) (pairs []cellPair) {
	for _, line := range slices.Concat(s.Proof...) {
		if line.Ground == logic.Excluded && line.From[0].Digit == line.Digit {
			pairs = append(pairs, pairsBetween(line.From[0].Cells, line.Cells)...)
		}
	}
	switch techniques[s.Technique].reason {
	case linksReason:
		for i := 2; i < len(s.Groups); i += 2 {
			pairs = append(pairs, pairsBetween(s.Groups[i-1], s.Groups[i])...)
		}
	case wingReason:
		tip := lastOf(s.Cells)
		for _, key := range s.Keys {
			if key.Cell == tip[0] && (s.Digits.Len() > 1 || !s.Digits.Has(key.Digit)) {
				pairs = append(pairs, pairsBetween(tip, cellsWith(key.Digit, s.Keys))...)
			}
		}
	case wWingReason:
		return pairsBetween(s.Cells, cellsWith(s.Digits.Lowest(), s.Keys))
	case alignedReason:
		return pairsBetween(s.Cells, slices.Concat(s.Cells, slices.Concat(s.Groups...)))
	}
	return pairs
}

// seenByStruck returns the cells that a candidate is struck out for seeing. They are none if houses alone strike it.
func seenByStruck(s logic.Step, struck logic.Candidate) (cells []engine.Cell) {
	switch techniques[s.Technique].reason {
	case claimingReason:
		return neededIn(s)
	case linksReason, wWingReason:
		return s.Cells
	case wingReason:
		return cellsWith(struck.Digit, s.Keys)
	case finnedReason:
		return slices.Concat(firstOf(s.Groups)...)
	case chainReason:
		lines := slices.Concat(firstOf(s.Proof)...)
		if !isLoop(s) {
			lines = slices.Concat(firstOf(lines), lastOf(lines))
		}
		for _, line := range lines {
			if line.Digit == struck.Digit {
				cells = append(cells, line.Cells...)
			}
		}
	}
	return cells
}

// apart returns a sentence for each rule that makes some of the cells see each other, unless it is among those told.
func (t teller) apart(pairs []cellPair, told []string) (texts []string) {
	for _, s := range pairs {
		why, ok := whyApart(t.shape, s.from, s.to)
		if !ok {
			continue
		}
		if text := TextSentence(why); !slices.Contains(told, text) && !slices.Contains(texts, text) {
			texts = append(texts, text)
		}
	}
	return texts
}

// peersByRule says which cells of a step see each other by a rule, where its reasons have not. Of many it has only the rules.
func (t teller) peersByRule(s logic.Step, told []string) []string {
	all := pairsWithin(s)
	for _, struck := range s.Remove {
		all = append(all, pairsBetween([]engine.Cell{struck.Cell}, seenByStruck(s, struck))...)
	}
	var seeing []engine.Cell
	seen := map[engine.Cell][]engine.Cell{}
	for _, pair := range all {
		_, byRule := whyApart(t.shape, pair.from, pair.to)
		if !byRule || slices.Contains(seen[pair.from], pair.to) || slices.Contains(seen[pair.to], pair.from) {
			continue
		}
		if seen[pair.from] == nil {
			seeing = append(seeing, pair.from)
		}
		seen[pair.from] = append(seen[pair.from], pair.to)
	}
	texts := t.apart(all, told)
	if len(seeing) > mostListed {
		return texts
	}
	for _, c := range seeing {
		texts = append(texts, seenBy.Say(t.shape.Name(c), t.cells(seen[c])))
	}
	return texts
}
