package fpuzzles

import (
	"strings"
	"testing"

	"tvsudoku/engine/format/lzstring"
	"tvsudoku/engine/format/notation"
)

func TestADamagedLinkIsNotParsedAgainForEachSlash(t *testing.T) {
	t.Parallel()
	parsed := 0
	count := func(text string) (Document, bool) {
		parsed += len(text)
		return nil, false
	}
	_, err := unpack(lzstring.Encode(strings.Repeat("a,", notation.TextLimit/20))+strings.Repeat("/", 200), count)
	if err != notation.ErrBrokenLink || parsed > notation.TextLimit {
		t.Errorf("got %v after %d characters", err, parsed)
	}
}
