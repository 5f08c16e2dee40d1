package ani

import (
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"tvsudoku/engine/format/winpath"
	"tvsudoku/internal/phrase"
	"tvsudoku/setup/disk"
)

// A Set has the pictures for the numbers from 1. It never changes, so goroutines may share it.
type Set [Count]Picture

// Locate is disk.Locate for a name that may have Windows' backslashes.
func Locate(folder, name string) string {
	return disk.Locate(folder, strings.ReplaceAll(name, `\`, "/"))
}

// Open is Load for a file on the disk. Not even a link leads a picture out of that file's folder.
func Open(ctx context.Context, path string) (*Set, error) {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	root, err := os.OpenRoot(filepath.Dir(path) + "/") // with the slash, a pipe fails and does not block
	if err != nil {
		return nil, unreadable(path, err)
	}
	defer root.Close()
	return Load(ctx, root.FS(), filepath.Base(path))
}

// Load reads a .ani file and its pictures, all of which lie in one folder. An error names the file and the line.
func Load(ctx context.Context, folder fs.FS, name string) (*Set, error) {
	file, err := winpath.Open(folder, name)
	if err != nil {
		return nil, unreadable(name, err)
	}
	defer file.Close()
	entries, err := Read(file)
	if err != nil {
		return nil, phrase.New("%s: %w", name, err)
	}
	set := new(Set)
	for i, entry := range entries {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		set[i], err = readPicture(folder, entry.Name)
		if err != nil {
			return nil, phrase.New("%s line %d: %w", name, entry.Line, unreadable(entry.Name, err))
		}
		set[i].Repeats = entry.Repeats
	}
	return set, nil
}

func unreadable(name string, err error) error {
	if withPath, ok := err.(*fs.PathError); ok {
		err = withPath.Err
	}
	return disk.File{Path: name}.Unreadable(err)
}
