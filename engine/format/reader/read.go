// Package reader reads puzzles from a stream of any format. Each line is offered to a table of readers.
package reader

import (
	"cmp"
	"context"
	"io"
	"io/fs"
	"iter"
	"path"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/format/notation"
	"tvsudoku/engine/photo/picture"
	"tvsudoku/internal/phrase"
	"tvsudoku/internal/text"
)

// Options tell Read what the content does not. The zero value suits most files.
type Options struct {
	Name string // the file's; a few kinds of files are known by it alone
	// Folder is where the file lies, for a catalogue that names others.
	Folder fs.FS
	// Size is that of the puzzles which do not state their own. With 0 or 9, their count of cells tells it.
	Size int
	// Warn, unless nil, is told what may have been missed in an input that gave puzzles: ErrOnlyFull,
	// the line of what looks like a grid and was not read, or the doubts about a picture's puzzle.
	Warn func(error)
	// Progress, unless nil, is told how far the reading of a picture has come, from 0 to 1. It hears nothing of a text.
	Progress func(done float64)
}

// A PuzzleError is one bad puzzle. Reading goes on after it.
type PuzzleError struct {
	Line      int
	Err       error
	inPicture bool // whose puzzles are counted in place of lines
}

// Locate returns a *PuzzleError about a record that Read has found, or nil for no error.
func Locate(r format.Record, err error) error {
	if err == nil {
		return nil
	}
	return &PuzzleError{r.Line, err, r.Photo != nil}
}

func (e *PuzzleError) Error() string { return e.Unwrap().Error() }

func (e *PuzzleError) Unwrap() error {
	if e.inPicture {
		return phrase.New("puzzle %d: %w", e.Line, e.Err)
	}
	return phrase.New("line %d: %w", e.Line, e.Err)
}

// Read yields the puzzles of a stream as it finds them, and tells their formats
// from the content. A bad puzzle comes as a *PuzzleError; any other error is the
// last thing yielded. Where givens clash, the error's record is a draft.
func Read(ctx context.Context, r io.Reader, o Options) iter.Seq2[format.Record, error] {
	if o.Warn == nil {
		o.Warn = func(error) {}
	}
	if o.Progress == nil {
		o.Progress = func(float64) {}
	}
	return func(yield func(format.Record, error) bool) {
		name := strings.ToLower(path.Base(o.Name))
		shape, err := notation.UsualShape(cmp.Or(o.Size, engine.Classic().Size()))
		if err = cmp.Or(refusalOfName(name), err); err != nil {
			yield(format.Record{}, err)
			return
		}
		head, in := peek(r)
		if picture.Is(head) {
			readPicture(ctx, in, o, yield)
			return
		}
		s := newSession(ctx, in, shape, yield)
		s.namedSud = path.Ext(name) == ".sud"
		s.samurai.named = namesSamurai(name)
		if strings.HasPrefix(name, "sudoku-list") {
			s.in.decode = text.DecodeListLine
		}
		if name == "gridlist.dat" && o.Folder != nil {
			s.readers = []reader{(&catalogueReader{folder: o.Folder}).look}
		}
		s.readAll()
		switch {
		case ctx.Err() != nil:
			s.out.fail(ctx.Err())
		case s.in.err() != nil:
			s.out.fail(s.in.err())
		case !s.out.found:
			explainNoPuzzle(s)
		case !s.out.stopped:
			for _, warning := range s.allWarnings() {
				o.Warn(warning)
			}
		}
	}
}

func explainNoPuzzle(s *session) {
	switch line, cells := s.block.StrayCells(); {
	case s.shortLink > 0:
		s.emit(s.shortLink, format.Record{}, notation.ErrShortLink)
	case len(s.warnings) > 0:
		s.out.fail(s.warnings[0])
	case cells > 0:
		s.emit(line, format.Record{}, notation.WrongCount(cells, s.shape))
	case s.namedSud:
		s.out.fail(errSudoku1)
	default:
		s.out.fail(phrase.New("found no puzzle"))
	}
}
