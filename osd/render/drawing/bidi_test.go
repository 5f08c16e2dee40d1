package drawing

import "testing"

func TestHebrewRunsFromRightToLeft(t *testing.T) {
	t.Parallel()
	shown := map[string]string{"plain": "plain", "אבג": "גבא", "Easy · אב גד": "Easy · דג בא", "אב 12": "12 בא"}
	for line, want := range shown {
		if got := VisualOrder(line); got != want {
			t.Errorf("%q became %q, want %q", line, got, want)
		}
	}
}
