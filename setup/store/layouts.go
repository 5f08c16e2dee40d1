package store

import (
	"bytes"
	"os"
	"slices"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/format/reader"
	"tvsudoku/setup"
	"tvsudoku/setup/disk"
)

const layoutsLimit = 8 << 20

// Layouts returns the jigsaw layouts of the folder's IRGBlk.dat, if it has one
// in any letter case.
func (h Household) Layouts() ([]*engine.Shape, error) {
	f := h.Folder("")
	entries, _ := os.ReadDir(string(f)) // without the folder there is no file
	i := slices.IndexFunc(entries, func(e os.DirEntry) bool { return strings.EqualFold(e.Name(), setup.LayoutsFile) })
	if i < 0 {
		return nil, nil
	}
	file := disk.File{Path: f.path(entries[i].Name()), Limit: layoutsLimit}
	data, err := file.Read()
	if err != nil {
		return nil, err
	}
	layouts, err := reader.ReadLayouts(bytes.NewReader(data))
	return layouts, file.Unreadable(err)
}
