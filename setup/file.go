package setup

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"tvsudoku/engine/phrase"
	"tvsudoku/internal/config"
	"tvsudoku/internal/disk"
	"tvsudoku/setup/internal/tomledit"
)

const (
	fileName  = config.Settings
	sizeLimit = 256 << 10
	version   = "1"

	header = `# The settings of tvsudoku. A change takes effect as soon as you save this file.
# The setup menu writes here too, and keeps your comments.

# The version of this file's format. Leave it as it is.
version = ` + version + "\n"
)

// A File is the setup.toml of one folder.
type File struct {
	table Table
	disk  disk.File
}

// In returns the setup.toml of a folder, which need not exist yet.
func (t Table) In(folder string) File {
	return File{t, disk.File{Path: filepath.Join(folder, fileName), Limit: sizeLimit}}
}

// Path returns where the file is.
func (f File) Path() string { return f.disk.Path }

// ListPath returns where the settings say that the sudoku-list is.
func (f File) ListPath(s Settings) string {
	path := s.ListFile
	if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(path, "~/") {
		path = filepath.Join(home, path[2:])
	}
	if !filepath.IsAbs(path) {
		path = filepath.Join(filepath.Dir(f.Path()), path)
	}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		path = filepath.Join(path, Defaults().ListFile)
	}
	return path
}

// holdsSomethingElse reports whether the settings' list is one of our other files,
// by its name or through a link.
func (f File) holdsSomethingElse(s Settings) bool {
	path := f.ListPath(s)
	list, _ := os.Stat(path)
	isList := func(name string) bool {
		own, _ := os.Stat(filepath.Join(filepath.Dir(f.Path()), name))
		return os.SameFile(list, own)
	}
	return config.IsOwn(filepath.Base(disk.Resolve(path))) || slices.ContainsFunc(config.Files(), isList)
}

// Create writes the file with every setting at its default, unless it exists.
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
		return Reading{Settings: Defaults(), Incomplete: true, Problems: []error{err, config.ErrListInDoubt}}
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
		if old == nil {
			return f.table.fresh(s), nil
		}
		doc, err := tomledit.Parse(old)
		if err != nil {
			return nil, phrase.New("%s is left as it is: %w", fileName, err)
		}
		if len(doc.Faults) > 0 {
			return nil, phrase.New("%s is left as it is, because line %d does not parse", fileName, doc.Faults[0].Line)
		}
		for _, setting := range changed {
			if !setting.agrees(doc, s) {
				doc.Set(setting.Key, setting.value.literal(&s), setting.preamble())
			}
		}
		return doc.Bytes(), nil
	})
}

// agrees reports whether the file has the value already, in the user's spelling.
func (s *Setting) agrees(doc *tomledit.Document, wanted Settings) bool {
	var written Settings
	entry, ok := doc.Find(s.Key)
	return ok && s.Set(&written, string(entry.Value)) == nil && s.value.literal(&written) == s.value.literal(&wanted)
}

func (t Table) fresh(s Settings) []byte {
	text := header
	for _, setting := range t {
		text += strings.Join(setting.preamble(), "\n") + "\n" + setting.Key + " = " + setting.value.literal(&s) + "\n"
	}
	return []byte(text)
}

// preamble returns the lines that stand above a setting in the file.
func (s *Setting) preamble() []string {
	defaults := Defaults()
	allowed := s.value.allowed().Error()
	if list, ok := s.value.(interface{ names() []string }); ok && len(list.names()) > briefChoices {
		allowed = strings.Join(list.names(), ", ")
	}
	values := fmt.Sprintf("# Values: %s. Default: %s.", allowed, s.value.literal(&defaults))
	return []string{"", "# " + s.Help, values}
}
