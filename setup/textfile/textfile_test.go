package textfile

import (
	"bytes"
	"testing"
)

func TestAddedTextLosesNoLetterAndChangesNoOtherLine(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ name, before, first, after string }{
		{"UTF-8", "ü\n", "ü", "ü\n€ł\n"},
		{"no last newline", "a", "a", "a\n€ł\n"},
		{"BOM and CRLF", "\ufeffa\r\n", "a", "\ufeffa\r\n€ł\r\n"},
		{"CR", "a\rb\r", "a", "a\rb\r€ł\r"},
		{"Windows-1252", "\xfc\xbd\n", "ü½", "\xfc\xbd\n€ł\n"},
		{"Windows quotes", "\x93a\x94\n", "“a”", "\x93a\x94\n€ł\n"},
		{"UTF-16", "\xff\xfea\x00\n\x00", "a", "\xff\xfea\x00\n\x00\xac\x20\x42\x01\n\x00"},
	} {
		f, err := Parse([]byte(c.before))
		if err != nil {
			t.Fatal(err)
		}
		f.Replace(f.Len(), f.Len(), "€ł")
		if got := string(f.Bytes()); f.Line(0) != c.first || got != c.after {
			t.Errorf("%s: read %q, wrote %q", c.name, f.Line(0), got)
		}
	}
}

func FuzzUntouchedFilesSurvive(f *testing.F) {
	for _, seed := range []string{"", "a\r\nb\n\r\r\nc\r", "\xfc\n\x00", "\xfe\xff\x00a", "\xff\xfe\x00\xd8"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if file, err := Parse(data); err == nil && !bytes.Equal(file.Bytes(), data) {
			t.Errorf("%q came back as %q", data, file.Bytes())
		}
	})
}
