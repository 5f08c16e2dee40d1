// Package browse is the file system as the file browser sees it. It opens
// nothing that could block, and overwrites nothing.
package browse

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"tvsudoku/engine/phrase"
)

// A Kind says what an Item is.
type Kind uint8

// The kinds, in the order of a listing.
const (
	Home Kind = iota
	Drive
	Folder
	File
	Other // a pipe, a device, or a link that leads nowhere
)

// An Item is something to pick.
type Item struct {
	Name, Path string
	Kind       Kind
}

// A Disk knows where to start.
type Disk struct {
	Home   string
	Mounts string // the path of a table like /proc/self/mounts
}

// Local returns this machine's.
func Local() Disk {
	home, _ := os.UserHomeDir() // without one there are still the drives
	return Disk{home, "/proc/self/mounts"}
}

var (
	mountEscapes = strings.NewReplacer(`\040`, " ", `\011`, "\t", `\012`, "\n", `\134`, `\`)
	stickSystems = []string{"vfat", "exfat", "ntfs", "ntfs3", "fuseblk"}
	driveFolders = []string{"/media/", "/run/media/", "/var/media/", "/mnt/"}
)

// Places returns the home folder and the mounted drives.
func (d Disk) Places() (places []Item) {
	if d.Home != "" {
		places = append(places, Item{filepath.Base(d.Home), d.Home, Home})
	}
	table, _ := os.ReadFile(d.Mounts)
	for line := range strings.Lines(string(table)) {
		if fields := strings.Fields(line); len(fields) > 2 && isDrive(fields[1], fields[2]) {
			path := mountEscapes.Replace(fields[1])
			if place := (Item{filepath.Base(path), path, Drive}); !slices.Contains(places, place) {
				places = append(places, place)
			}
		}
	}
	return places
}

func isDrive(path, system string) bool {
	under := func(folder string) bool { return strings.HasPrefix(path+"/", folder) }
	if system == "tmpfs" || under("/boot/") || under("/efi/") {
		return false
	}
	return slices.ContainsFunc(driveFolders, under) || slices.Contains(stickSystems, system)
}

// List returns what a folder holds, without the hidden names.
func (Disk) List(folder string) ([]Item, error) {
	entries, err := os.ReadDir(folder)
	var items []Item
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), ".") && entry.Name() != "lost+found" {
			path := filepath.Join(folder, entry.Name())
			items = append(items, Item{entry.Name(), path, kindOf(path, entry.Type())})
		}
	}
	slices.SortStableFunc(items, func(a, b Item) int {
		byKind := cmp.Compare(min(a.Kind, File), min(b.Kind, File))
		byName := cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name))
		return cmp.Or(byKind, byName)
	})
	return items, unreadable(folder, err)
}

func kindOf(path string, mode fs.FileMode) Kind {
	if mode&fs.ModeSymlink != 0 {
		if info, err := os.Stat(path); err == nil {
			mode = info.Mode()
		}
	}
	switch {
	case mode.IsDir():
		return Folder
	case mode.IsRegular():
		return File
	}
	return Other
}

// Open opens a regular file. Merely opening a device could set it going.
func (Disk) Open(path string) (io.ReadCloser, error) {
	info, err := os.Stat(path)
	if err == nil && !info.Mode().IsRegular() {
		err = phrase.New("not a regular file")
	}
	var file *os.File
	if err == nil {
		file, err = os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	}
	return file, unreadable(path, err)
}

// Beside returns the folder in which a file lies.
func (Disk) Beside(path string) fs.FS { return os.DirFS(filepath.Dir(path)) }

// Create writes a new text file, with a number behind its name if that is
// taken. The stick may be pulled as soon as it returns.
func (Disk) Create(folder, name, text string) (path string, err error) {
	var file *os.File
	for n := 1; n == 1 || errors.Is(err, fs.ErrExist); n++ {
		path = filepath.Join(folder, name+".txt")
		if n > 1 {
			path = filepath.Join(folder, fmt.Sprintf("%s-%d.txt", name, n))
		}
		file, err = os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	}
	if err == nil {
		_, err = file.WriteString(text)
		err = cmp.Or(err, file.Sync(), file.Close())
		if err != nil {
			os.Remove(path)
		}
	}
	if err != nil {
		return "", phrase.New("cannot write %s: %w", path, causeOf(err))
	}
	if parent, err := os.Open(folder); err == nil {
		_ = parent.Sync() // not every file system can
		parent.Close()
	}
	return path, nil
}

func unreadable(path string, err error) error {
	if err == nil {
		return nil
	}
	return phrase.New("cannot read %s: %w", path, causeOf(err))
}

func causeOf(err error) error {
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		return inner.Err
	}
	return err
}
