// Package printer makes PDFs for the screens, which must not import a renderer.
package printer

import (
	"context"
	"io"

	"tvsudoku/engine/format"
	"tvsudoku/osd/render/paper"
	"tvsudoku/osd/view/printing"
)

// These limits keep a small box, or a phone, from running out of memory.
const (
	MaxPuzzles = 200
	budget     = 4 << 20
)

// Paper is the play.Printer.
type Paper struct{}

func (Paper) MaxPuzzles() int { return MaxPuzzles }

func (Paper) PDF(ctx context.Context, w io.Writer, records []format.Record, o printing.Options) (int, error) {
	improper := 0
	o.Budget = budget
	o.Improper = func(int, error) { improper++ }
	err := paper.PDF(ctx, w, records, o)
	return improper, err
}
