// Package importer reads the files that the TV and the command line import.
package importer

import (
	"cmp"
	"context"
	"errors"
	"io"

	"tvsudoku/engine/format"
	"tvsudoku/setup"
	"tvsudoku/setup/store"
)

// An Importer gathers the proper puzzles of any number of files.
type Importer struct {
	Table setup.Table // nil takes no settings
	Batch store.Batch
	// Each hears of every puzzle, and with an error of why it was left out.
	Each func(format.Record, error)
}

// Read takes in a file, or returns its settings if it is VDR's or Sudoku1's. Puzzles
// without a description are named after the file's path, unless that is "". The error is
// the context's, or has store.ErrFull.
func (i *Importer) Read(ctx context.Context, source io.Reader, o format.Options, file string) (*setup.Takeover, error) {
	var settings *setup.Takeover
	if i.Table != nil {
		settings, source = i.Table.TakeOver(cmp.Or(file, o.Name), source)
	}
	if settings != nil {
		return settings, nil
	}
	for r, err := range format.Read(source, o) {
		if err == nil {
			err = i.take(ctx, r, file)
		}
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if errors.Is(err, store.ErrFull) {
			return nil, err
		}
		i.Each(r, err)
	}
	return nil, nil
}

func (i *Importer) take(ctx context.Context, r format.Record, file string) error {
	if err := i.Batch.Take(ctx, r, file); err != nil {
		return &format.PuzzleError{Line: r.Line, Err: err}
	}
	return nil
}
