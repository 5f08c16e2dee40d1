package format

import (
	"cmp"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/internal/sudoku1"
	"tvsudoku/engine/phrase"
)

// takeCatalogue reads Sudoku1's GridList.dat, and the files that it names.
func (p *parser) takeCatalogue(folder fs.FS) {
	category := ""
	for !p.stopped && p.Scan() {
		switch text := strings.TrimSpace(p.text()); {
		case p.unended || strings.ContainsRune(text, 0):
			p.fail(phrase.New("line %d: %w", p.number, errNoText))
		case text == "" || strings.ContainsAny(text[:1], "!=;"):
		case text[0] == '>':
			category = tidy(text[1:])
		default:
			p.takeListed(folder, strings.ReplaceAll(strings.TrimRight(text, "; \t"), `\`, "/"), category)
		}
	}
}

func (p *parser) takeListed(folder fs.FS, name, category string) {
	file, err := openListed(folder, name)
	if err != nil {
		p.emit(p.number, Record{}, err)
		return
	}
	defer file.Close()
	for r, err := range Read(file, Options{Name: name}) {
		r.Description = cmp.Or(r.Description, oneLine(strings.TrimSuffix(path.Base(name), ".txt")))
		if category != "" {
			r.Description = category + ": " + r.Description
		}
		if err != nil {
			err = phrase.New("%s: %w", name, err)
		}
		p.emit(p.number, r, err)
		if p.stopped {
			return
		}
	}
}

// openListed looks in TextGrid and beside the catalogue, in any letter case as Windows does.
func openListed(folder fs.FS, name string) (io.ReadCloser, error) {
	for _, wanted := range []string{"TextGrid/" + name + ".txt", "TextGrid/" + name, name + ".txt", name} {
		found := "."
		for part := range strings.SplitSeq(path.Clean(wanted), "/") {
			if _, err := fs.Stat(folder, path.Join(found, part)); err != nil {
				entries, _ := fs.ReadDir(folder, found)
				matches := func(e fs.DirEntry) bool { return strings.EqualFold(e.Name(), part) }
				if i := slices.IndexFunc(entries, matches); i >= 0 {
					part = entries[i].Name()
				}
			}
			found = path.Join(found, part)
		}
		if info, err := fs.Stat(folder, found); err == nil && info.Mode().IsRegular() {
			return folder.Open(found)
		}
	}
	return nil, phrase.New("there is no file %.60q, in TextGrid or beside the catalogue", name)
}

// ReadLayouts reads the jigsaw layouts of Sudoku1's IRGBlk.dat. It skips those
// of other sizes than ours.
func ReadLayouts(r io.Reader) (layouts []*engine.Shape, err error) {
	var book *sudoku1.Book // nil for a size that is skipped
	start := 0
	end := func() error {
		if book == nil {
			return nil
		}
		shape, err := sudoku1.Build(book)
		if err != nil {
			return &PuzzleError{start, err}
		}
		layouts = append(layouts, shape)
		return nil
	}
	lines := newLines(r)
	for err == nil && lines.Scan() {
		key, rest, _ := strings.Cut(strings.TrimSpace(plain(lines.text())), ";")
		numbers, wrong := sudoku1.Numbers(rest)
		key = strings.TrimSpace(key)
		switch {
		case key != "G" && key != "B":
			continue
		case wrong != nil:
		case key == "G" && len(numbers) == 1:
			err = end()
			book = nil
			start = lines.number
			if plain, unusual := usualShape(int(min(numbers[0], 99))); unusual == nil {
				book = sudoku1.NewBook(plain)
				book.NeedBlocks()
			}
		case key == "G" || start == 0:
			wrong = phrase.New("a layout starts with G and its size")
		case book != nil:
			wrong = book.TakeBlock(numbers)
		}
		if wrong != nil {
			err = &PuzzleError{lines.number, wrong}
		}
	}
	err = cmp.Or(err, lines.Err())
	if err == nil {
		err = end()
	}
	if err == nil && start == 0 {
		err = phrase.New("found no layout")
	}
	if err != nil {
		return nil, err
	}
	return layouts, nil
}
