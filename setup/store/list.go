// Package store keeps the sudoku-list and the game in progress.
package store

import (
	"errors"
	"io/fs"
	"strings"

	"tvsudoku/engine/format"
	"tvsudoku/engine/phrase"
	"tvsudoku/setup/internal/disk"
	"tvsudoku/setup/internal/textfile"
)

// A list's limits, in bytes and in lines.
const (
	listLimit  = 64 << 20
	entryLimit = 250_000
)

// ErrFull says that a list has, or would have, too many lines.
var ErrFull = phrase.New("a list holds at most %d puzzles, in %d MiB", entryLimit, listLimit>>20)

// A List is the path of a sudoku-list. Every change is made to the file as it
// is at that moment, and leaves the other lines as they are.
type List string

func (l List) file() disk.File { return disk.File{Path: string(l), Limit: listLimit} }

// Read returns the list as it is now. A missing file is an empty list.
func (l List) Read() (Contents, error) {
	data, err := l.file().Read()
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return Contents{}, err
	}
	lines, err := l.parse(data)
	if err != nil {
		return Contents{}, err
	}
	return contentsOf(lines), nil
}

func contentsOf(lines *textfile.File) Contents {
	c := Contents{make([]line, 0, lines.Len())}
	for i := range lines.Len() {
		if text := lines.Line(i); strings.TrimSpace(text) != "" {
			c.lines = append(c.lines, line{text, i + 1})
		}
	}
	return c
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
			return phrase.New("line %d of the list was changed meanwhile, and is left as it is now", e.Line)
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
		if err = change(lines); err == nil && lines.Len() > entryLimit {
			err = phrase.New("cannot write %s: %w", l, ErrFull)
		}
		return lines.Bytes(), err
	})
}

func (l List) parse(data []byte) (*textfile.File, error) {
	if textfile.Count(data) > entryLimit {
		return nil, phrase.New("cannot read %s: %w", l, ErrFull)
	}
	lines, err := textfile.Parse(data)
	if err != nil {
		return nil, phrase.New("cannot read %s: %w", l, err)
	}
	return lines, nil
}

// find returns the index of an entry's line.
func find(lines *textfile.File, e *Entry) (index int, found bool) {
	if e == nil {
		return 0, false
	}
	contents := contentsOf(lines)
	if i := contents.Find(*e); i >= 0 {
		return contents.lines[i].number - 1, true
	}
	return 0, false
}
