package setup

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"tvsudoku/internal/phrase"
	"tvsudoku/setup/disk"
	"tvsudoku/setup/internal/tomledit"
)

const (
	sizeLimit = 256 << 10
	version   = "1"
)

// A File is the setup.toml of one folder.
type File struct {
	table    Table
	disk     disk.File
	personal bool // it holds none of the shared settings
}

// In returns the setup.toml of a config folder, which need not exist yet.
func (t Table) In(folder string) File {
	return File{table: t, disk: disk.File{Path: filepath.Join(folder, SettingsFile), Limit: sizeLimit}}
}

// PersonalIn is In for the folder of any player but the first.
func (t Table) PersonalIn(folder string) File {
	f := t.In(folder)
	f.personal = true
	return f
}

// Path returns where the file is.
func (f File) Path() string { return f.disk.Path }

// ListPath returns where the settings say that the sudoku-list is.
func (f File) ListPath(s Settings) string {
	path := disk.Locate(filepath.Dir(f.Path()), s.ListFile)
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		path = filepath.Join(path, Defaults().ListFile)
	}
	return path
}

// listIsOwnFile reports whether list_file names one of the game's other files, directly or through a link.
func (f File) listIsOwnFile(s Settings) bool {
	path := f.ListPath(s)
	list, _ := os.Stat(path)
	isList := func(name string) bool {
		own, _ := os.Stat(filepath.Join(filepath.Dir(f.Path()), name))
		return os.SameFile(list, own)
	}
	return IsOwnFile(filepath.Base(disk.Resolve(path))) || slices.ContainsFunc(OwnFiles(), isList)
}

// Create writes the file with the defaults, unless it exists.
func (f File) Create() error {
	if _, err := os.Stat(f.Path()); !errors.Is(err, fs.ErrNotExist) {
		return nil // Load tells what else may be wrong with it
	}
	return f.Save(Defaults(), nil)
}

// Load reads the file.
func (f File) Load() Reading {
	data, err := f.disk.Read()
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return Reading{Settings: Defaults(), Incomplete: true}
	case err != nil:
		return Reading{Settings: Defaults(), Incomplete: true, Problems: []error{err, ErrListInDoubt}}
	}
	return f.read(data)
}

// Save writes the values of the changed settings, and leaves all else in the
// file as it is now. A missing file is written whole. One that does not parse
// is not touched.
func (f File) Save(s Settings, changed []*Setting) error {
	if err := f.disk.MakeFolder(); err != nil {
		return err
	}
	return f.disk.Edit(func(old []byte) ([]byte, error) {
		layout := f.layout()
		if old == nil {
			old = layout.defaults()
			changed = layout.settings
		}
		doc, err := tomledit.Parse(old)
		if err != nil {
			return nil, phrase.New("%s is left as it is: %w", SettingsFile, err)
		}
		if len(doc.Faults) > 0 {
			return nil, phrase.New("%s is left as it is, because line %d does not parse", SettingsFile, doc.Faults[0].Line)
		}
		for _, setting := range changed {
			layout.store(doc, setting, s)
		}
		return doc.Bytes(), nil
	})
}
