package importer

import "tvsudoku/engine/format"

const problemsKept = 3

// A Tally is an Importer that remembers what a screen tells of the import. Its Each has to call Note.
type Tally struct {
	Importer
	First    format.Record // of the proper puzzles
	Bad      int
	Problems []error // the first few
}

// Note counts a puzzle, or why it was left out.
func (t *Tally) Note(puzzle format.Record, err error) {
	if err == nil {
		if t.Batch.Len() == 1 {
			t.First = puzzle
		}
		return
	}
	t.Bad++
	if len(t.Problems) < problemsKept {
		t.Problems = append(t.Problems, err)
	}
}
