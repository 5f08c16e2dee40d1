package rules

import (
	"tvsudoku/engine"
	"tvsudoku/internal/phrase"
)

// rowOrColumnClue completes the kind of a clue with a value about a whole row or column.
func rowOrColumnClue(kind engine.RuleKind) *engine.RuleKind {
	kind.MinCells, kind.Ordered, kind.HasValue, kind.Anchor = 2, true, true, engine.Outside
	if kind.Check == nil {
		kind.Check = needsHouse
	}
	return &kind
}

func cellRange(cells []string) phrase.Text {
	return phrase.Textf("%s to %s", cells[0], cells[len(cells)-1])
}

// needsRim is the check of an outside clue whose cells go on to the other side.
func needsRim(s *engine.Shape, r engine.Rule) error {
	first, second := s.Place(r.Cells[0]), s.Place(r.Cells[1])
	if _, goesOn := s.Beside(r.Cells[len(r.Cells)-1], second.Row-first.Row, second.Column-first.Column); goesOn {
		return engine.ErrNotAcross
	}
	return nil
}

func needsHouse(s *engine.Shape, r engine.Rule) error {
	first, last := s.Place(r.Cells[0]), s.Place(r.Cells[len(r.Cells)-1])
	if len(r.Cells) != s.Size() || first.Row != last.Row && first.Column != last.Column {
		return phrase.New("the rule needs a whole row or column")
	}
	return nil
}
