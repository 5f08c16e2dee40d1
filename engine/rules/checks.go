package rules

import (
	"tvsudoku/engine"
	"tvsudoku/internal/phrase"
)

// needsValue is the check of a kind whose value has a range.
func needsValue(r engine.Rule, lowest, highest int) error {
	if r.Value < int64(lowest) || r.Value > int64(highest) {
		return phrase.New("the rule needs a value from %d to %d", lowest, highest)
	}
	return nil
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
