package household

import (
	"tvsudoku/engine/phrase"
	"tvsudoku/setup"
	"tvsudoku/setup/store"
)

// A List is the sudoku-list that some settings name.
type List struct {
	store.List
	isUsual bool // it is the default, which is missing until the first save
}

// NewList returns the one at a path that the settings have led to.
func NewList(path store.List, s setup.Settings) List {
	return List{path, s.ListFile == setup.Defaults().ListFile}
}

// Absence says that list_file names a list that is not there, which may be a slip. Otherwise it is nil.
func (l List) Absence() error {
	if l.isUsual || !l.Missing() {
		return nil
	}
	return phrase.New("list_file in setup.toml names %s, and there is no such file", string(l.List))
}
