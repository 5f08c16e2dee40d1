// Package printer hands package paper to the screens, which may not import what paints.
package printer

import (
	"context"
	"io"

	"tvsudoku/engine/format"
	"tvsudoku/osd/internal/paper"
	"tvsudoku/osd/internal/play"
)

// These keep a small box from running out of memory.
const (
	maxPuzzles = 200
	budget     = 4 << 20
)

// Paper is the play.Printer.
type Paper struct{}

func (Paper) MaxPuzzles() int       { return maxPuzzles }
func (Paper) PerPageChoices() []int { return paper.PerPageChoices() }

func (Paper) PDF(ctx context.Context, w io.Writer, records []format.Record, o play.PrintOptions) (int, error) {
	improper := 0
	options := paper.Options{PerPage: o.PerPage, Solutions: o.Solutions, Budget: budget}
	options.Improper = func(int, error) { improper++ }
	if o.Letter {
		options.Size = paper.Letter
	}
	err := paper.PDF(ctx, w, records, options)
	return improper, err
}
