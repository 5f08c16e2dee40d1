package reader

import (
	"cmp"
	"io"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/format/notation"
	"tvsudoku/engine/format/sudoku1"
	"tvsudoku/internal/phrase"
)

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
		key, rest, _ := strings.Cut(strings.TrimSpace(notation.Plain(lines.text())), ";")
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
			if plain, unusual := notation.UsualShape(int(min(numbers[0], 99))); unusual == nil {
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
