package uitest

import (
	"context"
	"io"

	"tvsudoku/engine/format"
	"tvsudoku/osd/internal/play"
)

// blankPrinter writes nothing, and calls every puzzle improper, so that a tour meets the longest report.
type blankPrinter struct{}

func (blankPrinter) MaxPuzzles() int       { return 500 }
func (blankPrinter) PerPageChoices() []int { return []int{1, 2, 4, 6} }

func (blankPrinter) PDF(_ context.Context, _ io.Writer, records []format.Record, _ play.PrintOptions) (int, error) {
	return len(records), nil
}
