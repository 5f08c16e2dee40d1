package notation

import (
	"strings"
	"testing"
)

func TestTheSymbolsTellTheAlphabet(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		symbols string
		size    int
		want    string
	}{
		{"1 0 9", 9, "1.9"},
		{"A . I", 9, "1.9"},
		{"1 0 a G", 16, "1.AG"},
		{"0 . 9 F", 16, "1.AG"},
		{"A . P", 16, "1.G"},
		{"16 -1 3.0", 16, "G.3"},
		{"0 . G", 16, "the grid has blanks, 0 and 16, so 0 may be a blank or a number"},
		{"1 . b", 9, "cell 3 is 'b', which is neither a digit nor a blank"},
	} {
		grid, err := GridOfSymbols(strings.Fields(c.symbols), c.size)
		got := string(AppendChars(nil, grid, '.'))
		if err != nil {
			got = err.Error()
		}
		if got != c.want {
			t.Errorf("%s gave %s", c.symbols, got)
		}
	}
}
