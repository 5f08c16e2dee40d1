package store

import (
	"cmp"
	"context"
	"errors"
	"io"
	"path/filepath"
	"strings"

	"tvsudoku/engine/format"
	"tvsudoku/engine/format/reader"
	"tvsudoku/engine/worklimit"
	"tvsudoku/internal/phrase"
	"tvsudoku/setup"
)

// An Importer gathers the puzzles of any number of files.
type Importer struct {
	Table setup.Table // nil takes no settings
	Batch Batch
	// Each is called for every puzzle.
	Each func(Verdict)
	// Hurried makes the check of each puzzle a quick one, for when a player waits.
	Hurried bool
}

// A Verdict is what became of one puzzle.
type Verdict struct {
	format.Record
	Kept bool
	Err  error // why it was left out, or what is in doubt about one that was kept
}

// Problem returns the error for the player, or nil.
func (v Verdict) Problem() error {
	if v.Kept && v.Err != nil {
		return phrase.New("%w; it is kept all the same", v.Err)
	}
	return v.Err
}

// Read adds a file's puzzles to the batch, or returns its settings if it is VDR's or
// Sudoku1's. Puzzles without a description are named after the file's path, unless that
// is "". The error is the context's, or wraps ErrFull.
func (i *Importer) Read(ctx context.Context, source io.Reader, o reader.Options, file string) (*setup.Takeover, error) {
	var settings *setup.Takeover
	if i.Table != nil {
		settings, source = i.Table.TakeOver(cmp.Or(file, o.Name), source)
	}
	if settings != nil {
		return settings, nil
	}
	isList := strings.HasPrefix(filepath.Base(o.Name), setup.Defaults().ListFile) // whose lines may have any spelling
	if isList {
		file = "" // an entry without a description comes back without one
	}
	for r, err := range reader.Read(ctx, source, o) {
		r.Listed = r.Listed || isList
		v := i.judge(ctx, r, err)
		if v.Kept {
			if err := i.Batch.Take(r, file); err != nil {
				v = Verdict{Record: r, Err: reader.Locate(r, err)}
			}
		}
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if errors.Is(v.Err, ErrFull) {
			return nil, v.Err
		}
		i.Each(v)
	}
	return nil, nil
}

// judge keeps a puzzle unless it is known to be faulty. A sudoku-list may hold faulty ones too, and must come back whole.
func (i *Importer) judge(ctx context.Context, r format.Record, readErr error) Verdict {
	if readErr != nil {
		return Verdict{Record: r, Kept: r.Listed && r.Draft, Err: readErr}
	}
	check := r.Check
	if i.Hurried {
		check = r.Glance
	}
	err := check(ctx)
	if err == nil {
		return Verdict{Record: r, Kept: true}
	}
	return Verdict{Record: r, Kept: r.Listed || errors.Is(err, worklimit.ErrReached), Err: reader.Locate(r, err)}
}
