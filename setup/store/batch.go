package store

import (
	"fmt"
	"path/filepath"
	"strings"

	"tvsudoku/engine/format"
	"tvsudoku/internal/phrase"
	"tvsudoku/setup/textfile"
)

var listFormat, _ = format.Named("list-any")

// A Batch gathers puzzles for a list, so that it is written once. The zero
// value is empty.
type Batch struct {
	pending map[bool]*pendingLines // by whether they go to the variants file
	count   int
	size    int
}

// Take adds a puzzle. Without a description, it is named after its file and line, if there is a file.
// The error is ErrFull, or says that its line would be too long.
func (b *Batch) Take(r format.Record, file string) error {
	var label labelHash
	if r.Listed { // its owner has kept it under that name
		label = labelHashOf(r)
	}
	r.Description = descriptionIn(file, r)
	line, err := listFormat.Text(r)
	if err != nil {
		return err
	}
	line = strings.TrimSuffix(line, "\n")
	if b.Len() == entryLimit || b.size+len(line) > listLimit {
		return ErrFull
	}
	if b.pending == nil {
		b.pending = map[bool]*pendingLines{}
	}
	inVariantsFile := needsVariantsFile(r)
	if b.pending[inVariantsFile] == nil {
		b.pending[inVariantsFile] = newPendingLines()
	}
	b.pending[inVariantsFile].add(line, label)
	b.count++
	b.size += len(line)
	return nil
}

// descriptionIn returns what the list calls a puzzle that comes from a file.
func descriptionIn(file string, r format.Record) string {
	if r.Description != "" || file == "" {
		return r.Description
	}
	return fmt.Sprintf("%s:%d", filepath.Base(file), r.Line)
}

// Len returns the number of puzzles taken.
func (b *Batch) Len() int { return b.count }

// Add appends a batch's puzzles, and returns their count and the first one's entry. It skips duplicates, which bring
// neither a new puzzle nor new progress. If only one of the list's files can be written, the error counts the rest.
func (l List) Add(b *Batch) (added int, first Entry, err error) {
	for _, inVariantsFile := range []bool{false, true} {
		batch := b.pending[inVariantsFile]
		if batch == nil {
			continue
		}
		count, start, failure := l.append(batch, inVariantsFile)
		switch {
		case failure != nil && err != nil:
			return 0, Entry{}, phrase.New("nothing was added: %w", failure)
		case failure != nil:
			err = phrase.New("%d of %d were not added: %w", batch.offered, b.Len(), failure)
		case added == 0:
			added, first = count, start
		default:
			added += count
		}
	}
	return added, first, err
}

func (l List) append(batch *pendingLines, inVariantsFile bool) (added int, first Entry, err error) {
	err = l.edit(inVariantsFile, func(lines *textfile.Stream) (textfile.Change, error) {
		known := batch.knownTo(lines)
		added = batch.kept - known.count
		if added == 0 {
			return textfile.Change{}, nil
		}
		change := lines.Append(added, batch.without(known))
		first = entryAt(change.First, inVariantsFile)
		return change, nil
	})
	return added, first, err
}
