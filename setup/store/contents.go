package store

import (
	"hash/maphash"
	"slices"
	"sort"
	"strings"
	"unique"

	"tvsudoku/engine/format"
	"tvsudoku/engine/format/listline"
	"tvsudoku/setup/textfile"
)

// An Entry is one line of the list.
type Entry struct {
	format.Record
	Err error // why the line is bad; the record then has no game, unless it is a draft

	text           string
	inVariantsFile bool // it is in the file of other sizes and variants
}

func entryOf(text string, line int, inVariantsFile bool) Entry {
	record, err := format.ParseListLine(text)
	record.Line = line
	return Entry{record, err, text, inVariantsFile}
}

func entryAt(l textfile.Line, inVariantsFile bool) Entry {
	return entryOf(l.Text(), l.Number, inVariantsFile)
}

func (e Entry) distanceTo(line int) int { return max(line-e.Line, e.Line-line) }

// Session starts a game with the entry's puzzle and progress.
func (e Entry) Session() Session {
	s := NewSession(e.Record)
	s.Origin, s.FromList = &e, true
	return s
}

// Same reports whether two entries have the same text, wherever they stand.
func (e Entry) Same(other Entry) bool { return e.text == other.text }

// Contents are a list's lines that are not blank, as they were at one time. A
// line is parsed only when it is asked for, so a long list opens at once.
// Goroutines may share them.
type Contents struct {
	lines  []line
	chunks []unique.Handle[string] // the lines' texts lie in these
}

type line struct {
	text           string
	number         int32
	inVariantsFile bool
}

func (c *Contents) add(lines *textfile.Stream, inVariantsFile bool) {
	c.lines = slices.Grow(c.lines, lines.Len())
	chunk := chunk{contents: c}
	for l := range lines.All {
		if text := l.Text(); strings.TrimSpace(text) != "" {
			chunk.add(line{text, int32(l.Number), inVariantsFile})
		}
	}
	chunk.end()
}

// Len returns the number of entries.
func (c Contents) Len() int { return len(c.lines) }

// Entry returns one entry, counted from 0.
func (c Contents) Entry(i int) Entry {
	return entryOf(c.lines[i].text, int(c.lines[i].number), c.lines[i].inVariantsFile)
}

// Find returns the index of the line with an entry's text, or -1. Of several it
// takes the one nearest to where the entry stood.
func (c Contents) Find(e Entry) int {
	found, distance := -1, func(i int) int { return e.distanceTo(int(c.lines[i].number)) }
	for i, l := range c.lines {
		if l.text == e.text && l.inVariantsFile == e.inVariantsFile && (found < 0 || distance(i) < distance(found)) {
			found = i
		}
	}
	return found
}

// After returns the index of the first line after an entry, or after where that stood if it is gone.
func (c Contents) After(e Entry) int {
	if i := c.Find(e); i >= 0 {
		return i + 1
	}
	return sort.Search(c.Len(), func(i int) bool {
		if l := c.lines[i]; l.inVariantsFile == e.inVariantsFile {
			return int(l.number) >= e.Line
		}
		return c.lines[i].inVariantsFile
	})
}

// Key returns a hash of an entry without its description. It is valid only
// while the program runs.
func (c Contents) Key(i int) Key {
	dump, _ := listline.Cut(c.lines[i].text)
	return keyOf(dump)
}

// A Key stands for an entry's puzzle and progress.
type Key uint64

var keySeed = maphash.MakeSeed()

func keyOf(text string) Key { return Key(maphash.String(keySeed, text)) }
