// Package store keeps the sudoku-list and the game in progress.
package store

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"tvsudoku/engine/format"
	"tvsudoku/setup/internal/disk"
	"tvsudoku/setup/internal/textfile"
)

const listLimit = 64 << 20

// A List is the path of a sudoku-list. Every change is made to the file as it
// is at that moment, and touches one line.
type List string

// An Entry is one line of the list.
type Entry struct {
	format.Record
	Err error // why the line is bad; the record then has no game

	text string
}

func entryOf(text string, line int) Entry {
	record, err := format.ParseListLine(text)
	record.Line = line
	return Entry{record, err, text}
}

// Same reports whether two entries have the same text, wherever they stand.
func (e Entry) Same(other Entry) bool { return e.text == other.text }

func (l List) file() disk.File { return disk.File{Path: string(l), Limit: listLimit} }

// Read returns every line that is not blank. A missing file is an empty list.
func (l List) Read() ([]Entry, error) {
	data, err := l.file().Read()
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	lines, err := l.parse(data)
	if err != nil {
		return nil, err
	}
	var entries []Entry
	for i := range lines.Len() {
		if text := lines.Line(i); strings.TrimSpace(text) != "" {
			entries = append(entries, entryOf(text, i+1))
		}
	}
	return entries, nil
}

// Save puts a game in place of an entry. If that is nil, or was changed or
// removed meanwhile, the game goes to the end instead.
func (l List) Save(game format.Record, over *Entry) (saved Entry, err error) {
	err = l.edit(func(lines *textfile.File) error {
		from, to := lines.Len(), lines.Len()
		if i, found := find(lines, over); found {
			kept := over.Record // it carries the fields that are not ours
			kept.Game, kept.Elapsed, kept.Hints, kept.Description = game.Game, game.Elapsed, game.Hints, game.Description
			game, from, to = kept, i, i+1
		}
		lines.Replace(from, to, game.ListLine())
		saved = entryOf(lines.Line(from), from+1)
		return nil
	})
	return saved, err
}

// Describe gives an entry another description.
func (l List) Describe(e Entry, description string) (changed Entry, err error) {
	err = l.editLine(e, func(lines *textfile.File, i int) {
		if description != e.Description {
			lines.Replace(i, i+1, format.Describe(e.text, description))
		}
		changed = entryOf(lines.Line(i), i+1)
	})
	return changed, err
}

// Delete removes an entry.
func (l List) Delete(e Entry) error {
	return l.editLine(e, func(lines *textfile.File, i int) { lines.Replace(i, i+1) })
}

func (l List) editLine(e Entry, change func(lines *textfile.File, i int)) error {
	return l.edit(func(lines *textfile.File) error {
		i, found := find(lines, &e)
		if !found {
			return fmt.Errorf("line %d of the list was changed meanwhile, and is left as it is now", e.Line)
		}
		change(lines, i)
		return nil
	})
}

func (l List) edit(change func(*textfile.File) error) error {
	return l.file().Edit(func(old []byte) ([]byte, error) {
		lines, err := l.parse(old)
		if err != nil {
			return nil, err
		}
		err = change(lines)
		return lines.Bytes(), err
	})
}

func (l List) parse(data []byte) (*textfile.File, error) {
	lines, err := textfile.Parse(data)
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", l, err)
	}
	return lines, nil
}

// find returns the index of the line with the entry's text; of several, the one
// nearest to where the entry stood.
func find(lines *textfile.File, e *Entry) (index int, found bool) {
	distance := func(i int) int { return max(i+1-e.Line, e.Line-i-1) }
	for i := 0; e != nil && i < lines.Len(); i++ {
		if lines.Line(i) == e.text && (!found || distance(i) < distance(index)) {
			index, found = i, true
		}
	}
	return index, found
}
