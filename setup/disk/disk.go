// Package disk reads files, and replaces them so that a crash or a power cut leaves
// either the old or the new content.
package disk

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"golang.org/x/sys/unix"

	"tvsudoku/internal/phrase"
)

// A File is a path and the size past which its content is refused.
type File struct {
	Path  string
	Limit int64
}

// Open opens the file, for content that is too large for Read. It takes only a regular
// file, since any other might never end.
func (f File) Open() (*os.File, fs.FileInfo, error) {
	file, err := os.OpenFile(f.Path, os.O_RDONLY|unix.O_NONBLOCK, 0)
	if err != nil {
		return nil, nil, f.Unreadable(err)
	}
	info, err := file.Stat()
	switch {
	case err != nil:
	case !info.Mode().IsRegular():
		err = phrase.New("not a regular file")
	case info.Size() > f.Limit:
		err = f.tooLarge()
	default:
		return file, info, nil
	}
	file.Close()
	return nil, nil, f.Unreadable(err)
}

// Read returns the content.
func (f File) Read() ([]byte, error) {
	file, _, err := f.Open()
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, f.Limit))
	return data, f.Unreadable(err)
}

// lockTimeout is far longer than a write takes, yet lets a game quit while a stopped program holds the lock.
const lockTimeout = 5 * time.Second

// Lock locks a file until it is closed, and reports false if another program
// keeps the lock. On a file system without locks it always succeeds.
func Lock(file *os.File, timeout time.Duration) bool {
	for limit := time.Now().Add(timeout); ; time.Sleep(5 * time.Millisecond) { // flock has no time-out
		if err := unix.Flock(int(file.Fd()), unix.LOCK_EX|unix.LOCK_NB); err != unix.EWOULDBLOCK {
			return true
		}
		if time.Now().After(limit) {
			return false
		}
	}
}

// SetAside renames the file to its name, a suffix and the first free number, and
// returns the new path.
func (f File) SetAside(suffix string) (string, error) {
	for n := 1; ; n++ {
		renamed := fmt.Sprint(f.Path, suffix, n)
		if _, err := os.Lstat(renamed); err != nil {
			return renamed, f.Unwritable(os.Rename(f.Path, renamed))
		}
	}
}

// MakeFolder creates the file's folder if it is missing.
func (f File) MakeFolder() error { return f.Unwritable(makeFolder(filepath.Dir(f.Path))) }

func makeFolder(path string) error {
	if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if err := makeFolder(filepath.Dir(path)); err != nil {
		return err
	}
	if err := os.MkdirAll(path, 0o777); err != nil {
		return err
	}
	return SyncFolder(filepath.Dir(path))
}

// SyncFolder makes the names in a folder outlast a power cut.
func SyncFolder(path string) error {
	folder, err := os.Open(path)
	if err != nil {
		return err
	}
	defer folder.Close()
	return syncFolder(folder)
}

func syncFolder(folder *os.File) error {
	if err := folder.Sync(); !errors.Is(err, unix.EINVAL) { // not every file system can
		return err
	}
	return nil
}

// Locate returns the path of a file that a setting names: absolute, below ~/, or relative to a folder.
func Locate(folder, name string) string {
	if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(name, "~/") {
		return filepath.Join(home, name[2:])
	}
	if filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(folder, name)
}

// Resolve follows links, even to a file that is not there yet, so that the link
// itself is never replaced.
func Resolve(path string) string {
	const linkLimit = 40
	for range linkLimit {
		if folder, err := filepath.EvalSymlinks(filepath.Dir(path)); err == nil {
			path = filepath.Join(folder, filepath.Base(path))
		}
		next, err := os.Readlink(path)
		if err != nil {
			break
		}
		if !filepath.IsAbs(next) {
			next = filepath.Join(filepath.Dir(path), next)
		}
		path = next
	}
	return path
}

func (f File) tooLarge() error { return phrase.New("larger than %d KiB", f.Limit>>10) }

// Unreadable names the file in an error, unless that is nil.
func (f File) Unreadable(err error) error {
	if err == nil {
		return nil
	}
	return phrase.New("cannot read %s: %w", f.Path, Cause(err))
}

// Unwritable is Unreadable for an error in writing.
func (f File) Unwritable(err error) error {
	if err == nil {
		return nil
	}
	return phrase.New("cannot write %s: %w", f.Path, Cause(err))
}

// Cause returns the bare errno of an error, without the call and the path.
func Cause(err error) error {
	if errno, ok := errors.AsType[syscall.Errno](err); ok {
		return errno
	}
	return err
}
