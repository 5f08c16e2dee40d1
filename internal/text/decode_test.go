package text

import (
	"testing"

	"golang.org/x/text/encoding/charmap"
)

func TestDecode(t *testing.T) {
	t.Parallel()
	for raw, want := range map[string]string{
		"Süd € 界":               "Süd € 界",
		"\ufeffSüd":             "Süd",
		"\xff\xfeS\x00\xfc\x00": "Sü",
		"\xfe\xff\x00S\x00\xfc": "Sü",
		"S\xfcd \xbd \xb4 \x8c": "Süd ½ ´ Œ",
		"\x93a\x94 \x96 \x80":   "“a” – €",
		"\x84Gru\xdf\x93":       "„Gruß“",
	} {
		if got := Decode(raw); got != want {
			t.Errorf("%q is %q", raw, got)
		}
	}
}

func TestDecodeAs(t *testing.T) {
	t.Parallel()
	for _, raw := range []string{"\xcb\xe5\xe3\xea\xee", "Легко"} {
		if got := DecodeAs(raw, charmap.Windows1251); got != "Легко" {
			t.Errorf("%q is %q", raw, got)
		}
	}
}

func TestDecodeListLine(t *testing.T) {
	t.Parallel()
	for raw, want := range map[string]string{
		"Süd € ½ 界":                   "Süd € ½ 界",
		"S\xfcd \xa4 \xbcuvre \xa8":   "Süd € Œuvre š",
		"\x84Gru\xdf\x93 \x96 5 \xa4": "„Gruß“ – 5 €",
	} {
		if got := DecodeListLine(raw); got != want {
			t.Errorf("%q is %q", raw, got)
		}
	}
}
