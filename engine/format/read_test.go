package format

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

// readAll sums up each thing that Read yields in a line.
func readAll(text string) (got []string) {
	for r, err := range Read(strings.NewReader(text)) {
		if err != nil {
			got = append(got, err.Error())
		} else {
			got = append(got, strings.TrimSpace(fmt.Sprintln(r.Line, string(AppendLine(nil, r.Game.Puzzle().Givens())), r.Description)))
		}
	}
	return got
}

func TestEveryFormatReadsBack(t *testing.T) {
	r, _ := ParseListLine(givens)
	for _, f := range formats {
		got := readAll(f.Text(r) + f.Text(r))
		if len(got) != 2 || !strings.HasSuffix(got[0], dotted) || !strings.HasSuffix(got[1], dotted) {
			t.Errorf("%s came back as %q", f.name, got)
		}
	}
}

func TestRead(t *testing.T) {
	rows := strings.ReplaceAll(givens, "+", "\n")
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(dotted + " Süd\r\n")
	for _, c := range []struct {
		name, text string
		want       []string
	}{
		{"line ends", "\ufeff" + dotted + "\r\n\r" + dotted + "\r" + dotted, []string{"1 " + dotted, "3 " + dotted, "4 " + dotted}},
		{"UTF-16", utf16, []string{"1 " + dotted + " Süd"}},
		{"Latin-1", dotted + " S\xfcd", []string{"1 " + dotted + " Süd"}},
		{"tail", dotted + ":1:solution", []string{"1 " + dotted + " 1:solution"}},
		{"label", "Easy: " + dotted + "\n0123456789abcdef0123456789abcdef01234567\t" + dotted + " 2.5", []string{"1 " + dotted + " Easy", "2 " + dotted + " 2.5"}},
		{"title", "Grid 01\n" + rows, []string{"2 " + dotted + " Grid 01"}},
		{"rows on one line", strings.ReplaceAll(givens, "+", " "), []string{"1 " + dotted}},
		{"short line", dotted[1:] + "\n" + dotted, []string{"line 1: found 80 cells, need 81", "2 " + dotted}},
		{"short grid", rows[1:] + "\n" + rows, []string{"line 1: found 80 cells, need 81", "10 " + dotted}},
		{"few digits", "123\n" + dotted, []string{"line 1: found 3 cells, need 81", "2 " + dotted}},
		{"typo", "53z" + dotted[3:], []string{"line 1: cell 3 is 'z', which is neither a digit nor a blank"}},
		{"prose", "Dear reader\n", []string{"found no puzzle"}},
		{"binary", "\x00\x01\n" + dotted, []string{"line 1: this is not a text file"}},
		{"endless line", strings.Repeat("1", 2*lineLimit), []string{"line 1 is longer than 65536 bytes"}},
	} {
		if got := readAll(c.text); !slices.Equal(got, c.want) {
			t.Errorf("%s:\n got %q\nwant %q", c.name, got, c.want)
		}
	}
}

func TestWritersSayWhatTheyDrop(t *testing.T) {
	r, _ := ParseListLine(givens + ":" + entered + ":" + marked)
	for name, want := range map[string]int{"line": 2, "grid": 2, "rows": 1, "list": 0} {
		if f, _ := Named(name); len(f.Drops(r)) != want {
			t.Errorf("%s drops %q", name, f.Drops(r))
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(dotted + "\nTitle\n" + strings.ReplaceAll(givens, "+", "\r\n"))
	f.Add(givens + ":" + entered + " Text")
	f.Fuzz(func(t *testing.T, text string) {
		if len(readAll(text)) == 0 {
			t.Error("neither a puzzle nor an error came")
		}
	})
}
