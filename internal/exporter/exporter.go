// Package exporter takes puzzles out of a sudoku-list without holding the list.
package exporter

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"strings"

	"tvsudoku/engine/format"
	"tvsudoku/engine/format/listline"
	"tvsudoku/engine/phrase"
	"tvsudoku/internal/disk"
	"tvsudoku/internal/textfile"
)

// A List is the paths of a sudoku-list's files. Its entries are their lines that are not blank.
type List []string

// ErrEmpty says that a list has no entry.
var ErrEmpty = phrase.New("the list is empty")

// Count returns the number of entries.
func (l List) Count(ctx context.Context) (count int, err error) {
	err = l.each(ctx, func(string) error {
		count++
		return nil
	})
	return count, err
}

// Write makes one list in UTF-8 of all entries, the bad ones too, and counts them.
func (l List) Write(ctx context.Context, w io.Writer) (count int, err error) {
	err = l.each(ctx, func(entry string) error {
		count++
		_, err := io.WriteString(w, entry+"\n")
		return err
	})
	if err == nil && count == 0 {
		err = ErrEmpty
	}
	return count, err
}

// Records parses some entries, of which the first is counted from 0. It leaves out and counts the bad ones.
// A record's Line is its number in the list.
func (l List) Records(ctx context.Context, first, count int) (records []format.Record, bad int, err error) {
	index := 0
	err = l.each(ctx, func(entry string) error {
		wanted := index >= first && index < first+count
		index++
		if !wanted {
			return nil
		}
		r, err := format.ParseListLine(entry)
		r.Line = index
		if err == nil || r.Draft {
			records = append(records, r)
		} else {
			bad++
		}
		return nil
	})
	return records, bad, err
}

func (l List) each(ctx context.Context, take func(entry string) error) error {
	for _, path := range l {
		if err := eachIn(ctx, disk.File{Path: path, Limit: listline.SizeLimit}, take); err != nil {
			return err
		}
	}
	return nil
}

func eachIn(ctx context.Context, file disk.File, take func(entry string) error) error {
	source, info, err := file.Open()
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	defer source.Close()
	lines, err := textfile.Survey(io.NewSectionReader(source, 0, info.Size()), listline.SizeLimit)
	if err != nil {
		return file.Unreadable(err)
	}
	for line := range lines.All {
		entry := line.Text()
		err := ctx.Err()
		if err == nil && strings.TrimSpace(entry) != "" {
			err = take(entry)
		}
		if err != nil {
			return err
		}
	}
	return file.Unreadable(lines.Err())
}
