package text

import "testing"

func TestDecode(t *testing.T) {
	for raw, want := range map[string]string{
		"Süd € 界":                   "Süd € 界",
		"\ufeffSüd":                 "Süd",
		"\xff\xfeS\x00\xfc\x00":     "Sü",
		"\xfe\xff\x00S\x00\xfc":     "Sü",
		"S\xfcd \xa4 \xbcuvre \xa8": "Süd € Œuvre š",
		"\x93a\x94 \x96 \x80":       "“a” – €",
		"\x84Gru\xdf\x93":           "„Gruß“",
	} {
		if got := Decode(raw); got != want {
			t.Errorf("%q is %q", raw, got)
		}
	}
}
