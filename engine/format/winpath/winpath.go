// Package winpath finds files by the names that Windows programs give them.
package winpath

import (
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"tvsudoku/internal/phrase"
)

// Clean makes a path of a name that may have quotes and backslashes, and tells whether that stays in its folder.
func Clean(name string) (cleaned string, isLocal bool) {
	name = path.Clean(strings.ReplaceAll(strings.Trim(name, `"`), `\`, "/"))
	hasDrive := len(name) > 1 && name[1] == ':'
	return name, !hasDrive && filepath.IsLocal(name)
}

// Find returns the path in a folder of such a name, in any letter case.
// It refuses a name that leads out of the folder; whether a link may do so is up to the folder.
func Find(folder fs.FS, name string) (string, error) {
	name, isLocal := Clean(name)
	if !isLocal {
		return "", phrase.New("it lies outside the folder")
	}
	found := "."
	for part := range strings.SplitSeq(name, "/") {
		found = path.Join(found, spelling(folder, found, part))
	}
	_, err := fs.Stat(folder, found)
	return found, err
}

// spelling returns a name as a directory has it. The exact one wins.
func spelling(folder fs.FS, directory, name string) string {
	if _, err := fs.Stat(folder, path.Join(directory, name)); err == nil {
		return name
	}
	if info, err := fs.Stat(folder, directory); err != nil || !info.IsDir() { // opening a pipe would block
		return name
	}
	entries, _ := fs.ReadDir(folder, directory) // Find tells what is wrong with the name
	i := slices.IndexFunc(entries, func(e fs.DirEntry) bool { return strings.EqualFold(e.Name(), name) })
	if i < 0 {
		return name
	}
	return entries[i].Name()
}

// Open opens the file that Find returns. It takes only a regular file, since any other might block.
func Open(folder fs.FS, name string) (fs.File, error) {
	path, err := Find(folder, name)
	if err != nil {
		return nil, err
	}
	if info, err := fs.Stat(folder, path); err == nil && !info.Mode().IsRegular() {
		return nil, phrase.New("not a regular file")
	}
	return folder.Open(path)
}
