package macro

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"tvsudoku/setup"
)

// Private is what belongs to the player, even if it lies in the macro's folder.
type Private struct {
	Folder string   // the config folder, in which nothing is written
	Files  []string // the list's, wherever they are
}

// isPrivate allows reading in the config folder, where a macro may lie, but not the game's own files.
func (f *folder) isPrivate(file string, use use) bool {
	if slices.ContainsFunc(f.private.Files, func(private string) bool { return isSame(file, private) }) {
		return true
	}
	forbidden := use == writing
	for ; file != "/"; file = filepath.Dir(file) {
		forbidden = forbidden || setup.IsOwnFile(filepath.Base(file))
		if isSame(filepath.Dir(file), f.private.Folder) {
			return forbidden
		}
	}
	return false
}

// isSame sees through hard links and second mounts, and compares the names of files that do not exist yet.
func isSame(a, b string) bool {
	first, _ := os.Stat(a)
	second, _ := os.Stat(b)
	return os.SameFile(first, second) || (first == nil || second == nil) && strings.EqualFold(a, b)
}
