package disk

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// temporaryName is how renameio names a file until it is whole: by a dot, the target and a long random number.
var temporaryName = regexp.MustCompile(`^\.(.+?)\d{15,}$`)

// Sweep deletes the temporary files that killed writers have left in a folder, for the names that isOurs
// accepts. It skips a folder in which someone is writing.
func Sweep(folder string, isOurs func(name string) bool) {
	lock, err := os.Open(folder)
	if err != nil {
		return
	}
	defer lock.Close()
	locked := Lock(lock, 0)
	if locked {
		removeLeftovers(folder, isOurs)
	}
}

// Sweep deletes the temporary files of one file.
func (f File) Sweep() {
	target := Resolve(f.Path)
	Sweep(filepath.Dir(target), isNameOf(target))
}

// isNameOf ignores digits at the name's end, which run into a temporary file's number.
func isNameOf(target string) func(string) bool {
	return func(name string) bool { return name == strings.TrimRight(filepath.Base(target), "0123456789") }
}

// removeLeftovers needs the folder's lock.
func removeLeftovers(folder string, isOurs func(name string) bool) {
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if match := temporaryName.FindStringSubmatch(entry.Name()); match != nil && isOurs(match[1]) {
			_ = os.Remove(filepath.Join(folder, entry.Name())) // if it stays, it only takes room
		}
	}
}
