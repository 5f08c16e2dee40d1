package code

import (
	"slices"
	"strings"
	"testing"
)

func TestFindReturnsTheWordsOfACode(t *testing.T) {
	t.Parallel()
	for name, words := range map[string][]string{
		"a jigsaw":       {"1...............", "aaabcabbccdbcddd"},
		"a killer":       {strings.Repeat("j<<j<<j<<^<<^<<^<<^<<^<<^<<", 3)},
		"SudokuWiki's":   {"S9B05" + strings.Repeat("7p", 80)},
		"words, no code": nil,
	} {
		found, used := Find("Try " + strings.Join(words, " ") + " now")
		if found.Err != nil || !slices.Equal(used, words) {
			t.Errorf("%s: used %q: %v", name, used, found.Err)
		}
	}
}
