// Package paper prints puzzles, as a PDF or as SVG. Its functions share nothing, so any goroutine may call them.
package paper

import (
	"context"
	"image"
	"io"
	"slices"

	"tvsudoku/engine/format"
	"tvsudoku/osd/internal/drawing"
	"tvsudoku/osd/internal/paint"
)

// MaxPuzzles bounds the memory that a document takes, since it is made whole before it is written.
const MaxPuzzles = 500

// Options say how to print. The zero value is A4, one puzzle a page, and no solutions.
type Options struct {
	PerPage   int // one of PerPageChoices
	Size      Size
	Solutions bool // on pages of their own, behind the puzzles
	// Budget, unless 0, is how many bytes of drawing a PDF may have. It takes three times that to make.
	Budget int

	// Improper, unless nil, is told of each record, by its index, that has no solution or several.
	Improper func(index int, why error)
}

// PerPageChoices returns how many puzzles a page can have.
func PerPageChoices() []int { return []int{1, 2, 4, 6} }

// A Size is that of the paper.
type Size uint8

// The sizes.
const (
	A4 Size = iota
	Letter
)

// point is the printer's unit, in the dots that every length here counts in.
const point = paint.DotsPerPoint

func (s Size) dots() image.Point {
	if s == Letter {
		return image.Pt(612*point, 792*point)
	}
	return image.Pt(5953, 8419)
}

// A document takes pages, and then writes them.
type document interface {
	addPage(drawing.List) error
	writeTo(io.Writer) error
}

// PDF prints the records' givens. It writes nothing until all pages are made.
func PDF(ctx context.Context, w io.Writer, records []format.Record, o Options) error {
	return write(ctx, w, records, o, newPDF)
}

// SVG is like PDF. The pages lie one below the other.
func SVG(ctx context.Context, w io.Writer, records []format.Record, o Options) error {
	return write(ctx, w, records, o, newSVG)
}

func write(ctx context.Context, w io.Writer, records []format.Record, o Options, open func(*book) document) error {
	if o.PerPage == 0 {
		o.PerPage = 1
	}
	switch {
	case len(records) == 0:
		return errNoPuzzles
	case len(records) > MaxPuzzles:
		return ErrTooMany
	case !slices.Contains(PerPageChoices(), o.PerPage):
		return errPerPage
	}
	puzzles, err := study(ctx, records, o)
	if err != nil {
		return err
	}
	b := newBook(puzzles, o)
	d := open(b)
	for page := range b.pages {
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := d.addPage(page); err != nil {
			return err
		}
	}
	return d.writeTo(w)
}
