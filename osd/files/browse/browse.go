// Package browse is the file system as the file browser sees it. It opens
// nothing that could block, and overwrites nothing.
package browse

import (
	"cmp"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"syscall"

	"tvsudoku/internal/phrase"
)

// A Kind says what an Item is.
type Kind uint8

// The kinds, in the order of a listing.
const (
	Stick Kind = iota // a drive on USB
	Home
	Drive
	Folder
	File
	Other // a pipe, a device, or a link that leads nowhere
)

// An Item is something to pick.
type Item struct {
	Name, Path string
	Kind       Kind
	ReadOnly   bool // a drive is mounted so
}

// A Disk knows where to start.
type Disk struct {
	Home   string
	System string // the folder that holds proc, sys and dev
}

// Local returns this machine's file system.
func Local() Disk {
	home, _ := os.UserHomeDir() // without one there are still the drives
	return Disk{home, "/"}
}

// List returns what a folder holds, without the hidden names.
func (Disk) List(folder string) ([]Item, error) {
	entries, err := os.ReadDir(folder)
	var items []Item
	for _, entry := range entries {
		if !isHidden(entry.Name()) {
			path := filepath.Join(folder, entry.Name())
			items = append(items, Item{Name: entry.Name(), Path: path, Kind: kindOf(path, entry.Type())})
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

// systemFolders are what Linux, Windows and Android leave on a stick.
var systemFolders = []string{"lost+found", "System Volume Information", "$RECYCLE.BIN", "LOST.DIR"}

func isHidden(name string) bool {
	return strings.HasPrefix(name, ".") || slices.Contains(systemFolders, name)
}

// A Source reads a file, and tells other goroutines how far it has come. The zero value is ready to open one.
type Source struct {
	file       *os.File
	read, size atomic.Int64
	err        error
}

// Open takes only a regular file. Merely opening a device could set it going.
func (s *Source) Open(path string) error {
	info, err := os.Stat(path)
	if err == nil && !info.Mode().IsRegular() {
		err = phrase.New("not a regular file")
	}
	if err == nil {
		s.size.Store(info.Size())
		s.file, err = os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	}
	return unreadable(path, err)
}

func (s *Source) Read(p []byte) (int, error) {
	n, err := s.file.Read(p)
	s.read.Add(int64(n))
	if err != io.EOF {
		s.err = cmp.Or(s.err, unreadable(s.file.Name(), err))
	}
	return n, err
}

// Percent returns how much has been read.
func (s *Source) Percent() int { return int(min(100, 100*s.read.Load()/max(1, s.size.Load()))) }

// Close returns what has cut the reading short, if anything.
func (s *Source) Close() error {
	s.file.Close()
	return s.err
}

// Beside returns the folder in which a file lies.
func (Disk) Beside(path string) fs.FS { return os.DirFS(filepath.Dir(path)) }
