package textfile

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
)

func sourceOf(data []byte) *io.SectionReader {
	return io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data)))
}

func FuzzAStreamIsEditedAsAFileIs(f *testing.F) {
	long := strings.Repeat("Grüße, a line of some length\r\n", 5000)
	wide, _ := marks["\xff\xfe"].NewEncoder().String(long + "𝄞")
	for _, seed := range []string{
		"", "a", "a\r", "a\rb\r", "a\r\nb\n\r\r\nc\r", "\xfc\n\x00", "ü\n\xfc\nü\n", "\ufeffa\r\n", "\ufeff", "€ł\n",
		"\xfe\xff\x00a", "\xff\xfea\x00\n\x00b\x00", "\xff\xfe\x00\xd8", "\xff\xfea", "\xff\xfe\xff\xfe\xfd\xff",
		long, strings.ReplaceAll(long, "\n", ""), strings.Repeat("x", 200_000) + "\nend",
		"\xff\xfe" + wide,
	} {
		for which := range uint(3) {
			f.Add([]byte(seed), which*2501)
		}
	}
	f.Fuzz(func(t *testing.T, data []byte, which uint) {
		stream, err := Survey(sourceOf(data), len(data))
		if _, want := Parse(data); (err == nil) != (want == nil) {
			t.Fatalf("got %v, want %v", err, want)
		}
		if err != nil {
			return
		}
		compare := func(change Change, from, to int, texts ...string) {
			file, _ := Parse(data)
			file.Replace(from, to, texts...)
			got := bytes.NewBuffer(data)
			if change.Write != nil {
				got = &bytes.Buffer{}
				err = change.Write(got)
			}
			if err != nil || !bytes.Equal(got.Bytes(), file.Bytes()) || change.Len != file.Len() {
				t.Errorf("%q at %d gave %d lines, %.80q, %v; want %.80q",
					texts, from, change.Len, got, err, file.Bytes())
			}
			if len(texts) > 0 && (change.First.Number != from+1 || change.First.Text() != file.Line(from)) {
				t.Errorf("the first new line is %+v", change.First)
			}
		}
		texts, end := []string{"€ł", "b"}, stream.Len()
		compare(stream.Append(len(texts), slices.Values(texts)), end, end, texts...)
		for l := range stream.All {
			if i := l.Number - 1; uint(i) == which%uint(end) {
				compare(stream.Replace(l), i, i+1)
				compare(stream.Replace(l, texts[0]), i, i+1, texts[0])
			}
		}
	})
}

// failing stands for a disk that goes bad.
type failing struct {
	data   []byte
	broken bool
}

var errBadBlock = errors.New("bad block")

func (f *failing) ReadAt(p []byte, at int64) (int, error) {
	if f.broken && at > 0 {
		return 0, errBadBlock
	}
	return bytes.NewReader(f.data).ReadAt(p, at)
}

func TestAFileThatIsCutShortIsNotWrittenAsIfWhole(t *testing.T) {
	t.Parallel()
	disk := &failing{data: bytes.Repeat([]byte("line\n"), 50_000)}
	stream, err := Survey(io.NewSectionReader(disk, 0, int64(len(disk.data))), 50_000)
	if err != nil {
		t.Fatal(err)
	}
	disk.broken = true
	if err := stream.Append(1, slices.Values([]string{"new"})).Write(io.Discard); !errors.Is(err, errBadBlock) {
		t.Errorf("got %v", err)
	}
}

func TestAListMixesVDRsLinesWithOurs(t *testing.T) {
	t.Parallel()
	stream, err := Survey(sourceOf([]byte("5 \xa4\n5 €\n\x93\xbcuvre\x94\n")), 3)
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for l := range stream.All {
		got = append(got, l.Text())
	}
	if !slices.Equal(got, []string{"5 €", "5 €", "“Œuvre”"}) {
		t.Errorf("got %q", got)
	}
}
