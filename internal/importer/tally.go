package importer

import "cmp"

const problemsKept = 3

// A Tally is an Importer that remembers what a screen tells of the import. Its Each has to call Note.
type Tally struct {
	Importer
	First    *Verdict // of the puzzles that can be played
	Faulty   *Verdict // the first of the others that puzzle entry can take
	Bad      int      // those that were left out
	Problems []error  // the first few
}

// Note counts a puzzle.
func (t *Tally) Note(v Verdict) {
	if !v.Kept {
		t.Bad++
	}
	if v.Kept && v.Playable(v.Err) {
		t.First = cmp.Or(t.First, &v)
	} else if v.Game.Puzzle().Shape() != nil {
		t.Faulty = cmp.Or(t.Faulty, &v)
	}
	if v.Err != nil && len(t.Problems) < problemsKept {
		t.Problems = append(t.Problems, v.Problem())
	}
}
