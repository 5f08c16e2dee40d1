package store

import (
	"context"
	"fmt"
	"path/filepath"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/setup/internal/textfile"
)

// A Batch gathers puzzles for a list, so that it is written once. The zero
// value is empty.
type Batch struct {
	lines []string
	size  int
}

// Take adds a puzzle that has exactly one solution. Without a description, it is
// named after its file and line, if there is a file. The error is Solve's, or ErrFull.
func (b *Batch) Take(ctx context.Context, r format.Record, file string) error {
	if _, err := r.Game.Puzzle().Solve(ctx); err != nil {
		return err
	}
	if r.Description == "" && file != "" {
		r.Description = fmt.Sprintf("%s:%d", filepath.Base(file), r.Line)
	}
	line := r.ListLine()
	if len(b.lines) == entryLimit || b.size+len(line) > listLimit {
		return ErrFull
	}
	b.lines, b.size = append(b.lines, line), b.size+len(line)
	return nil
}

// Len returns the number of puzzles taken.
func (b *Batch) Len() int { return len(b.lines) }

// Add appends a batch's puzzles, and returns how many were no duplicates. A
// duplicate brings neither a new puzzle nor new progress on one.
func (l List) Add(b *Batch) (added int, err error) {
	err = l.edit(func(lines *textfile.File) error {
		known := map[string]bool{}
		isNew := func(line string) bool {
			r, err := format.ParseListLine(line)
			if err != nil {
				return false
			}
			board := format.Record{Game: r.Game}.ListLine()
			fresh := !known[board]
			if known[board] = true; r.Game.Touched() {
				known[format.Record{Game: engine.NewGame(r.Game.Puzzle())}.ListLine()] = true
			}
			return fresh
		}
		for i := range lines.Len() {
			isNew(lines.Line(i))
		}
		var fresh []string
		for _, line := range b.lines {
			if isNew(line) {
				fresh = append(fresh, line)
			}
		}
		lines.Replace(lines.Len(), lines.Len(), fresh...)
		added = len(fresh)
		return nil
	})
	if err != nil {
		return 0, err
	}
	return added, nil
}
