package store

import (
	"bytes"
	"os"
	"slices"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/phrase"
	"tvsudoku/internal/config"
)

// Layouts returns the jigsaw layouts of the folder's IRGBlk.dat, if it has one
// in any letter case.
func (f Folder) Layouts() ([]*engine.Shape, error) {
	entries, _ := os.ReadDir(string(f)) // without the folder there is no file
	i := slices.IndexFunc(entries, func(e os.DirEntry) bool { return strings.EqualFold(e.Name(), config.Layouts) })
	if i < 0 {
		return nil, nil
	}
	file := f.file(entries[i].Name())
	data, err := file.Read()
	if err != nil {
		return nil, err
	}
	layouts, err := format.ReadLayouts(bytes.NewReader(data))
	if err != nil {
		return nil, phrase.New("cannot read %s: %w", file.Path, err)
	}
	return layouts, nil
}
