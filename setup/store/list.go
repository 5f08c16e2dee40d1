package store

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/format/listline"
	"tvsudoku/internal/phrase"
	"tvsudoku/setup/disk"
	"tvsudoku/setup/textfile"
)

// A list's limits, in bytes and in lines.
const (
	listLimit  = listline.SizeLimit
	entryLimit = 250_000
)

// ErrFull says that a list has, or would have, too many lines.
var ErrFull = phrase.New("a list holds at most %d puzzles, in %d MiB", entryLimit, listLimit>>20)

// A List is a sudoku-list. Other sizes and variants, which the
// plug-in would misread, are in a second file beside it. Every change is made to
// a file as it is at that moment, and leaves the other lines as they are.
type List struct {
	Path   string
	named  bool   // list_file is not the default, which is missing until the first save
	folder Folder // the config folder, which keeps the deleted entries
}

// Paths returns the two files.
func (l List) Paths() []string { return []string{l.file(false).Path, l.file(true).Path} }

// PathOf returns the file that holds an entry.
func (l List) PathOf(e Entry) string { return l.file(e.inVariantsFile).Path }

func (l List) file(inVariantsFile bool) disk.File {
	if inVariantsFile {
		l.Path += ".variants"
	}
	return disk.File{Path: l.Path, Limit: listLimit}
}

func needsVariantsFile(r format.Record) bool { return r.Game.Puzzle().Shape() != engine.Classic() }

// Absence returns an error if list_file names a missing list, which may be a typo.
func (l List) Absence() error {
	exists := func(path string) bool {
		_, err := os.Stat(path)
		return !errors.Is(err, fs.ErrNotExist)
	}
	if !l.named || slices.ContainsFunc(l.Paths(), exists) {
		return nil
	}
	return phrase.New("list_file in setup.toml names %s, and there is no such file", l.Path)
}

// Read returns the list as it is now.
func (l List) Read() (c Contents, err error) {
	for _, inVariantsFile := range []bool{false, true} {
		err := l.read(inVariantsFile, func(lines *textfile.Stream) { c.add(lines, inVariantsFile) })
		if err != nil {
			return Contents{}, err
		}
	}
	return c, nil
}

// read passes on the lines of one of the files. A missing file is an empty one.
func (l List) read(inVariantsFile bool, take func(*textfile.Stream)) error {
	file := l.file(inVariantsFile)
	source, info, err := file.Open()
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	defer source.Close()
	lines, err := survey(file, io.NewSectionReader(source, 0, info.Size()))
	if err != nil {
		return err
	}
	take(lines)
	return file.Unreadable(lines.Err())
}

// Sweep deletes the list's temporary files that a killed writer has left.
func (l List) Sweep() {
	l.file(false).Sweep()
	l.file(true).Sweep()
}

// Has reports whether an entry's line is still there.
func (l List) Has(e Entry) (found bool, err error) {
	err = l.read(e.inVariantsFile, func(lines *textfile.Stream) { _, found = find(lines, &e) })
	return found, err
}

// Twin returns the entry that saving a game would only repeat, or nil. Such an entry has the
// same puzzle, no other progress, and no other description.
func (l List) Twin(game format.Record) (twin *Entry, err error) {
	var puzzle PuzzleSet
	puzzle.Add(IDOf(game.Game.Puzzle()))
	inVariantsFile := needsVariantsFile(game)
	err = l.read(inVariantsFile, func(lines *textfile.Stream) {
		for line := range lines.All {
			if !puzzle.hasLine(line.Text()) {
				continue
			}
			e := entryAt(line.Clone(), inVariantsFile)
			sameName := game.Description == "" || game.Description == e.Description
			if sameName && (!e.Game.Touched() || e.Game.SameBoard(game.Game)) {
				twin = &e
				return
			}
		}
	})
	return twin, err
}

// Save puts a game in place of an entry. If that is nil, or was changed or
// removed meanwhile, the game goes to the end instead.
func (l List) Save(game format.Record, over *Entry) (saved Entry, err error) {
	inVariantsFile := needsVariantsFile(game)
	if over != nil && over.inVariantsFile != inVariantsFile {
		over = nil
	}
	err = l.edit(inVariantsFile, func(lines *textfile.Stream) (textfile.Change, error) {
		change := lines.Append(1, slices.Values([]string{game.ListLine()}))
		if old, found := find(lines, over); found {
			kept := over.Record // it carries the fields that are not ours
			// The line keeps its solution, even if the game came without it.
			kept.Game, _ = game.Game.WithSolution(over.Game.Puzzle().Solution())
			kept.Elapsed = game.Elapsed
			kept.Hints = game.Hints
			kept.Aided = game.Aided
			kept.Description = game.Description
			kept.Draft = false
			change = lines.Replace(old, old.Encode(kept.ListLine()))
		}
		saved = entryAt(change.First, inVariantsFile)
		return change, nil
	})
	return saved, err
}

// Describe gives an entry another description.
func (l List) Describe(e Entry, description string) (changed Entry, err error) {
	err = l.editLine(e, func(lines *textfile.Stream, old textfile.Line) textfile.Change {
		change := textfile.Change{First: old}
		if description != e.Description {
			change = lines.Replace(old, old.Encode(format.Describe(e.text, description)))
		}
		changed = entryAt(change.First, e.inVariantsFile)
		return change
	})
	return changed, err
}

func (l List) editLine(e Entry, plan func(*textfile.Stream, textfile.Line) textfile.Change) error {
	return l.edit(e.inVariantsFile, func(lines *textfile.Stream) (textfile.Change, error) {
		old, found := find(lines, &e)
		if !found {
			return textfile.Change{}, e.changedMeanwhile()
		}
		return plan(lines, old), nil
	})
}

func (e Entry) changedMeanwhile() error {
	return phrase.New("line %d of the list was changed meanwhile, and is left as it is now", e.Line)
}

// edit streams the file, which may be larger than a small box's free memory.
func (l List) edit(inVariantsFile bool, plan func(*textfile.Stream) (textfile.Change, error)) error {
	file := l.file(inVariantsFile)
	return file.Rewrite(func(old *io.SectionReader) (disk.Content, error) {
		lines, err := survey(file, old)
		if err != nil {
			return nil, err
		}
		change, err := plan(lines)
		switch {
		case lines.Err() != nil:
			return nil, file.Unreadable(lines.Err())
		case err != nil:
			return nil, err
		case change.Len > entryLimit:
			return nil, file.Unwritable(ErrFull)
		}
		return change.Write, nil
	})
}

func survey(file disk.File, content *io.SectionReader) (*textfile.Stream, error) {
	lines, err := textfile.Survey(content, entryLimit)
	if errors.Is(err, textfile.ErrTooLong) {
		err = ErrFull
	}
	return lines, file.Unreadable(err)
}

// find returns the line with an entry's text. Of several it takes the one nearest to where the entry stood.
func find(lines *textfile.Stream, e *Entry) (nearest textfile.Line, found bool) {
	if e == nil {
		return nearest, false
	}
	for l := range lines.All {
		if l.Text() == e.text && (!found || e.distanceTo(l.Number) < e.distanceTo(nearest.Number)) {
			nearest, found = l, true
		}
	}
	return nearest, found
}
