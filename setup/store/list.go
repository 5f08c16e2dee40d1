// Package store keeps the sudoku-list and the game in progress.
package store

import (
	"errors"
	"io/fs"
	"slices"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/phrase"
	"tvsudoku/internal/disk"
	"tvsudoku/internal/textfile"
)

// A list's limits, in bytes and in lines.
const (
	listLimit  = 64 << 20
	entryLimit = 250_000
)

// ErrFull says that a list has, or would have, too many lines.
var ErrFull = phrase.New("a list holds at most %d puzzles, in %d MiB", entryLimit, listLimit>>20)

// A List is the path of a sudoku-list. Other sizes and variants, which the
// plug-in would misread, are in a second file beside it. Every change is made to
// a file as it is at that moment, and leaves the other lines as they are.
type List string

// Paths returns the two files.
func (l List) Paths() []string { return []string{l.file(false).Path, l.file(true).Path} }

// PathOf returns the one that holds an entry.
func (l List) PathOf(e Entry) string { return l.file(e.inVariantsFile).Path }

func (l List) file(inVariantsFile bool) disk.File {
	if inVariantsFile {
		l += ".variants"
	}
	return disk.File{Path: string(l), Limit: listLimit}
}

func needsVariantsFile(r format.Record) bool { return r.Game.Puzzle().Shape() != engine.Classic() }

// Read returns the list as it is now. A missing file is an empty one.
func (l List) Read() (c Contents, err error) {
	for _, inVariantsFile := range []bool{false, true} {
		data, err := l.file(inVariantsFile).Read()
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return Contents{}, err
		}
		lines, err := parse(l.file(inVariantsFile), data)
		if err != nil {
			return Contents{}, err
		}
		c.add(lines, inVariantsFile)
	}
	return c, nil
}

func (c *Contents) add(lines *textfile.File, inVariantsFile bool) {
	c.lines = slices.Grow(c.lines, lines.Len())
	for i := range lines.Len() {
		if text := lines.Line(i); strings.TrimSpace(text) != "" {
			c.lines = append(c.lines, line{text, i + 1, inVariantsFile})
		}
	}
}

// Save puts a game in place of an entry. If that is nil, or was changed or
// removed meanwhile, the game goes to the end instead.
func (l List) Save(game format.Record, over *Entry) (saved Entry, err error) {
	inVariantsFile := needsVariantsFile(game)
	if over != nil && over.inVariantsFile != inVariantsFile {
		over = nil
	}
	err = l.edit(inVariantsFile, func(lines *textfile.File) error {
		from, to := lines.Len(), lines.Len()
		if i, found := find(lines, over); found {
			kept := over.Record // it carries the fields that are not ours
			kept.Game = game.Game
			kept.Elapsed = game.Elapsed
			kept.Hints = game.Hints
			kept.Description = game.Description
			kept.Draft = false
			game = kept
			from, to = i, i+1
		}
		lines.Replace(from, to, game.ListLine())
		saved = entryOf(lines.Line(from), from+1, inVariantsFile)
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
		changed = entryOf(lines.Line(i), i+1, e.inVariantsFile)
	})
	return changed, err
}

// Delete removes an entry.
func (l List) Delete(e Entry) error {
	return l.editLine(e, func(lines *textfile.File, i int) { lines.Replace(i, i+1) })
}

func (l List) editLine(e Entry, change func(lines *textfile.File, i int)) error {
	return l.edit(e.inVariantsFile, func(lines *textfile.File) error {
		i, found := find(lines, &e)
		if !found {
			return phrase.New("line %d of the list was changed meanwhile, and is left as it is now", e.Line)
		}
		change(lines, i)
		return nil
	})
}

func (l List) edit(inVariantsFile bool, change func(*textfile.File) error) error {
	file := l.file(inVariantsFile)
	return file.Edit(func(old []byte) ([]byte, error) {
		lines, err := parse(file, old)
		if err != nil {
			return nil, err
		}
		err = change(lines)
		if err == nil && lines.Len() > entryLimit {
			err = phrase.New("cannot write %s: %w", file.Path, ErrFull)
		}
		return lines.Bytes(), err
	})
}

func parse(file disk.File, data []byte) (*textfile.File, error) {
	if textfile.Count(data) > entryLimit {
		return nil, phrase.New("cannot read %s: %w", file.Path, ErrFull)
	}
	lines, err := textfile.Parse(data)
	if err != nil {
		return nil, phrase.New("cannot read %s: %w", file.Path, err)
	}
	return lines, nil
}

// find returns the index of an entry's line.
func find(lines *textfile.File, e *Entry) (index int, found bool) {
	if e == nil {
		return 0, false
	}
	var contents Contents
	contents.add(lines, e.inVariantsFile)
	if i := contents.Find(*e); i >= 0 {
		return contents.lines[i].number - 1, true
	}
	return 0, false
}
