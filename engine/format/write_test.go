package format

import (
	"slices"
	"testing"
)

func TestTheCandidatesSayThatTheyDropImpossibleNotes(t *testing.T) {
	t.Parallel()
	r, err := ParseListLine(givens + ":::tv1.notes=2.15")
	candidates, _ := Named("candidates")
	want := []string{"the notes that are ruled out or hidden"}
	if got := candidates.Drops(r); err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v", got, err)
	}
}
