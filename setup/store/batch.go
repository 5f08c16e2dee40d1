package store

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/phrase"
	"tvsudoku/internal/listline"
	"tvsudoku/internal/textfile"
)

var listFormat, _ = format.Named("list-any")

// A Batch gathers puzzles for a list, so that it is written once. The zero
// value is empty.
type Batch struct {
	lines map[bool][]string // by whether they go to the variants file
	size  int
}

// Take adds a puzzle that has exactly one solution. Without a description, it is
// named after its file and line, if there is a file. The error is Solve's, ErrFull,
// or says that its line would be too long.
func (b *Batch) Take(ctx context.Context, r format.Record, file string) error {
	if _, err := r.Game.Puzzle().Solve(ctx); err != nil {
		return err
	}
	if r.Description == "" && file != "" {
		r.Description = fmt.Sprintf("%s:%d", filepath.Base(file), r.Line)
	}
	line, err := listFormat.Text(r)
	if err != nil {
		return err
	}
	line = strings.TrimSuffix(line, "\n")
	if b.Len() == entryLimit || b.size+len(line) > listLimit {
		return ErrFull
	}
	if b.lines == nil {
		b.lines = map[bool][]string{}
	}
	inVariantsFile := needsVariantsFile(r)
	b.lines[inVariantsFile] = append(b.lines[inVariantsFile], line)
	b.size += len(line)
	return nil
}

// Len returns the number of puzzles taken.
func (b *Batch) Len() int { return len(b.lines[false]) + len(b.lines[true]) }

// Add appends a batch's puzzles, and returns how many were no duplicates, and the
// first of those. A duplicate brings neither a new puzzle nor new progress on one.
// If only one of the list's files can be written, it returns what went into that
// one, and the error counts the rest.
func (l List) Add(b *Batch) (added int, first Entry, err error) {
	for _, inVariantsFile := range []bool{false, true} {
		batch := b.lines[inVariantsFile]
		if len(batch) == 0 {
			continue
		}
		count, start, failure := l.append(batch, inVariantsFile)
		switch {
		case failure != nil && err != nil:
			return 0, Entry{}, phrase.New("nothing was added: %w", failure)
		case failure != nil:
			err = phrase.New("%d of %d were not added: %w", len(batch), b.Len(), failure)
		case added == 0:
			added, first = count, start
		default:
			added += count
		}
	}
	return added, first, err
}

func (l List) append(batch []string, inVariantsFile bool) (added int, first Entry, err error) {
	err = l.edit(inVariantsFile, func(lines *textfile.File) error {
		fresh, end := withoutDuplicates(batch, lines), lines.Len()
		lines.Replace(end, end, fresh...)
		added = len(fresh)
		if added > 0 {
			first = entryOf(lines.Line(end), end+1, inVariantsFile)
		}
		return nil
	})
	return added, first, err
}

func withoutDuplicates(batch []string, list *textfile.File) (fresh []string) {
	known := map[string]bool{}
	isNew := func(line string) bool {
		r, err := format.ParseListLine(line)
		if err != nil {
			return false
		}
		board := format.Record{Game: r.Game}.ListLine()
		isNew := !known[board]
		known[board] = true
		if r.Game.Touched() {
			known[format.Record{Game: engine.NewGame(r.Game.Puzzle())}.ListLine()] = true
		}
		return isNew
	}
	likely := map[string]bool{}
	for _, line := range batch {
		likely[listline.GivenDigits(line)] = true
	}
	for i := range list.Len() {
		if likely[listline.GivenDigits(list.Line(i))] { // parsing them all would take long
			isNew(list.Line(i))
		}
	}
	for _, line := range batch {
		if isNew(line) {
			fresh = append(fresh, line)
		}
	}
	return fresh
}
