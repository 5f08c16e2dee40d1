package reader

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"path"
	"strings"

	"tvsudoku/engine/format"
	"tvsudoku/engine/format/notation"
	"tvsudoku/engine/format/title"
	"tvsudoku/engine/format/winpath"
	"tvsudoku/internal/phrase"
)

// A catalogueReader reads Sudoku1's GridList.dat, and the files that it names.
type catalogueReader struct {
	folder   fs.FS
	category string
}

func (c *catalogueReader) look(s *session, l *line) claim {
	switch text := l.trimmed(); {
	case l.unended || strings.ContainsRune(text, 0):
		return claimLines(1, func() { s.fail(errNoText) })
	case text == "" || strings.ContainsAny(text[:1], "!=;"):
		return skipLine
	case text[0] == '>':
		return claimLines(1, func() { c.category = title.Tidy(text[1:]) })
	default:
		name, _ := winpath.Clean(strings.TrimRight(text, "; \t")) // one that leads out is not found
		return claimLines(1, func() { c.readListed(s, l.number, name) })
	}
}

func (c *catalogueReader) readListed(s *session, line int, name string) {
	file, err := openListed(c.folder, name)
	if err != nil {
		s.emit(line, format.Record{}, err)
		return
	}
	defer file.Close()
	warn := func(err error) { s.warn(line, phrase.New("%s: %w", name, err)) }
	for r, err := range Read(s.ctx, file, Options{Name: name, Warn: warn}) {
		r.Description = cmp.Or(r.Description, notation.OneLine(strings.TrimSuffix(path.Base(name), ".txt")))
		if c.category != "" {
			r.Description = c.category + ": " + r.Description
		}
		if err != nil {
			err = phrase.New("%s: %w", name, err)
		}
		s.emit(line, r, err)
		if s.out.stopped {
			return
		}
	}
}

// openListed looks in TextGrid and beside the catalogue.
func openListed(folder fs.FS, name string) (io.ReadCloser, error) {
	for _, wanted := range []string{"TextGrid/" + name + ".txt", "TextGrid/" + name, name + ".txt", name} {
		file, err := winpath.Open(folder, wanted)
		if err == nil || errors.Is(err, fs.ErrPermission) {
			return file, err
		}
	}
	return nil, phrase.New("there is no file %.60q, in TextGrid or beside the catalogue", name)
}
