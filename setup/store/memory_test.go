package store

import (
	"fmt"
	"io"
	"runtime"
	"strings"
	"testing"

	"tvsudoku/engine/format"
	"tvsudoku/setup/textfile"
)

const manyLines = 10_000

func liveHeap() int64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

// relabelled returns one of 9! puzzles.
func relabelled(n int) string {
	left := []rune("123456789")
	var pairs []string
	for _, digit := range "123456789" {
		i := n % len(left)
		n /= len(left)
		pairs = append(pairs, string(digit), string(left[i]))
		left = append(left[:i], left[i+1:]...)
	}
	return strings.NewReplacer(pairs...).Replace(dump)
}

func longList(t *testing.T) (l List, size int64) {
	var text strings.Builder
	for n := range 5 * manyLines {
		fmt.Fprintf(&text, "%s Number %d of a large collection\n", dump, n)
	}
	return listWith(t, text.String()), int64(text.Len())
}

func TestABatchTakesLessMemoryThanItsLines(t *testing.T) {
	var batch Batch
	take := func(n int) {
		r := must(format.ParseListLine(relabelled(n)))
		r.Line = n
		if err := batch.Take(r, "a large collection.txt"); err != nil {
			t.Fatal(err)
		}
	}
	take(manyLines) // the first has fixed costs
	before := liveHeap()
	for n := range manyLines {
		take(n)
	}
	if each := (liveHeap() - before) / manyLines; each > int64(len(dump)) {
		t.Errorf("a puzzle takes %d bytes", each)
	}
	l := listWith(t, relabelled(7)+"\n"+strings.ReplaceAll(relabelled(8), "_", "."))
	added, _, err := l.Add(&batch)
	contents := must(l.Read())
	last := contents.Entry(contents.Len() - 1)
	if added != manyLines-1 || err != nil || last.text != relabelled(manyLines-1)+" a large collection.txt:9999" {
		t.Errorf("added %d, up to %q: %v", added, last.text, err)
	}
}

// peakWriter looks at the heap while a file is being written.
type peakWriter struct {
	io.Writer
	writes int
	peak   *int64
}

func (w *peakWriter) Write(p []byte) (int, error) {
	if w.writes%500 == 0 {
		*w.peak = max(*w.peak, liveHeap())
	}
	w.writes++
	return w.Writer.Write(p)
}

func TestAnEditDoesNotHoldTheList(t *testing.T) {
	l, size := longList(t)
	before, peak := liveHeap(), int64(0)
	err := l.edit(false, func(lines *textfile.Stream) (textfile.Change, error) {
		old, _ := find(lines, &Entry{text: dump + " Number 7 of a large collection"})
		change := lines.Replace(old)
		write := change.Write
		change.Write = func(w io.Writer) error { return write(&peakWriter{Writer: w, peak: &peak}) }
		return change, nil
	})
	if err != nil || peak == 0 || peak-before > size/4 || must(l.Read()).Len() != 5*manyLines-1 {
		t.Errorf("a list of %d bytes took %d: %v", size, peak-before, err)
	}
}

func TestAListThatIsReadAgainIsHeldOnce(t *testing.T) {
	l, size := longList(t)
	empty := liveHeap()
	first := must(l.Read())
	once := liveHeap()
	must(l.Delete(first.Entry(3)))
	second := must(l.Read())
	twice := liveHeap()
	if once-empty > size*3/2 || twice-once > size/2 {
		t.Errorf("a list of %d bytes took %d, and then %d more", size, once-empty, twice-once)
	}
	if !first.Entry(40_000).Same(second.Entry(39_999)) {
		t.Error("the readings differ")
	}
}
