package title

import "testing"

func TestTheLineMostLikeATitleWins(t *testing.T) {
	t.Parallel()
	for want, lines := range map[string][]string{
		"Sunday":     {"# made by hand", "Sunday", "2024-01-15", "Enjoy it."},
		"by hand":    {"# by hand", "2024-01-15"},
		"2024-01-15": {"2024-01-15", "Difficulty: Easy"},
		"my 2nd":     {"#ASomeone", "#Dmy 2nd", "#B03-08-2006"},
		"From":       {"From: https://example.org/1"},
		"":           {"3, 3"},
	} {
		var h Heading
		for _, line := range lines {
			h.Add(line)
		}
		if got := h.Take().Title(); got != want || len(h) > 0 {
			t.Errorf("%q gave %q, and left %q", lines, got, h)
		}
	}
}

func TestRemark(t *testing.T) {
	t.Parallel()
	for tail, want := range map[string]string{
		"#Medium": "Medium", " #12 from the Times": "#12 from the Times", `,"Too hard?"`: "Too hard?", ".": "",
	} {
		if got := Remark(tail); got != want {
			t.Errorf("%q gave %q", tail, got)
		}
	}
}
