package uitest

import (
	"context"
	"io"

	"tvsudoku/engine/format"
	"tvsudoku/osd/view/printing"
)

// blankPrinter writes nothing, and calls every puzzle improper, so that a tour meets the longest report.
type blankPrinter struct{}

func (blankPrinter) MaxPuzzles() int { return 500 }

func (blankPrinter) PDF(_ context.Context, _ io.Writer, records []format.Record, _ printing.Options) (int, error) {
	return len(records), nil
}
