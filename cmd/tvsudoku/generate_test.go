package main

import (
	"slices"
	"testing"

	"tvsudoku/engine/generator"
	"tvsudoku/engine/logic"
)

func TestALongSearchTellsOfEachTenth(t *testing.T) {
	messages := make(chan string, 10)
	order := withProgress(t.Context(), generator.Order{Technique: logic.HiddenQuad}, messages)
	for _, share := range []float64{0.01, 0.09, 0.11, 0.19, 0.55, 1} {
		order.Progress(share)
	}
	close(messages)
	var got []string
	for line := range messages {
		got = append(got, line)
	}
	want := []string{
		"still looking for hidden-quad; 10% of the search is done",
		"still looking for hidden-quad; 50% of the search is done",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
