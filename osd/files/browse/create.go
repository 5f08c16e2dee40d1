package browse

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/sys/unix"

	"tvsudoku/setup/disk"
)

// A NewFile is what Create writes.
type NewFile struct {
	Title     string // any text; the name is made of its words
	Extension string
	Content   func(context.Context, io.Writer) error
}

// Writable returns why no file can be made in a folder, as far as that can be told without trying.
func (Disk) Writable(folder string) error {
	// Opening it mounts a stick that waits for the first look. Asking alone would judge the bare mount point.
	open, err := os.OpenFile(folder, os.O_RDONLY|unix.O_DIRECTORY, 0)
	if err != nil {
		return unwritable(folder, err)
	}
	defer open.Close()
	return unwritable(folder, unix.Access(folder, unix.W_OK))
}

// Create writes a file, with a number behind its name if that is taken. The file gets its name only once it is
// whole, and the stick may be pulled as soon as Create returns.
func (Disk) Create(ctx context.Context, folder string, f NewFile) (name string, err error) {
	removeParts(folder)
	partName := fmt.Sprintf(".tvsudoku-%08x.part", rand.Uint32())
	part, err := os.OpenFile(filepath.Join(folder, partName), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return "", unwritable(folder, err)
	}
	path := part.Name()
	err = fill(ctx, part, f)
	if err == nil {
		path, err = christen(path, f)
		// FAT keeps a file's size and place with its name, so the file is synced again.
		err = unwritable(folder, cmp.Or(err, part.Sync(), disk.SyncFolder(folder)))
	}
	err = cmp.Or(err, unwritable(folder, part.Close()), ctx.Err())
	if err != nil {
		os.Remove(path)
		_ = disk.SyncFolder(folder) // the stick may be pulled after a failure too
		return "", err
	}
	return filepath.Base(path), nil
}

func fill(ctx context.Context, part *os.File, f NewFile) error {
	buffer := bufio.NewWriterSize(part, 64<<10)
	contentErr := f.Content(ctx, buffer)
	folder := filepath.Dir(part.Name())
	// The buffer remembers a failed write, which tells the drive's errors from the content's own.
	if err := cmp.Or(unwritable(folder, buffer.Flush()), contentErr); err != nil {
		return err
	}
	return unwritable(folder, part.Sync())
}

// christen renames a part to the first free name, and returns where it is now.
func christen(part string, f NewFile) (path string, err error) {
	stem := stemOf(f.Title)
	for n := 1; ; {
		path = filepath.Join(filepath.Dir(part), numbered(stem, n)+f.Extension)
		err = renameToNew(part, path)
		switch {
		case err == nil:
			return path, nil
		case errors.Is(err, fs.ErrExist):
			n++
		case stem != plainStem && (errors.Is(err, unix.EINVAL) || errors.Is(err, unix.EILSEQ)):
			stem = plainStem // the drive is mounted with a character set that lacks some letter
		default:
			return part, err
		}
	}
}

func numbered(stem string, n int) string {
	if n == 1 {
		return stem
	}
	return fmt.Sprintf("%s-%d", stem, n)
}

func renameToNew(from, to string) error {
	err := unix.Renameat2(unix.AT_FDCWD, from, unix.AT_FDCWD, to, unix.RENAME_NOREPLACE)
	if err != unix.EINVAL && err != unix.ENOSYS {
		return err
	}
	// Network drives, FUSE and old kernels lack that call. An empty file holds the name meanwhile.
	holder, err := os.OpenFile(to, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	holder.Close()
	err = os.Rename(from, to)
	if err != nil {
		os.Remove(to)
	}
	return err
}

var partPattern = regexp.MustCompile(`^\.tvsudoku-[0-9a-f]{8}\.part$`)

// removeParts deletes what was left when a stick was pulled, or the power failed.
func removeParts(folder string) {
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if partPattern.MatchString(entry.Name()) {
			os.Remove(filepath.Join(folder, entry.Name()))
		}
	}
}

const plainStem = "sudoku"

// windowsDevice matches the names under which Windows opens no file.
var windowsDevice = regexp.MustCompile(`(?i)^(con|prn|aux|nul|com\d|lpt\d)$`)

// stemOf makes of a title a name that any stick can hold.
func stemOf(title string) string {
	const longest = 40
	isSeparator := func(char rune) bool { return !unicode.In(char, unicode.Letter, unicode.Digit, unicode.Mark) }
	chars := []rune(strings.Join(strings.FieldsFunc(title, isSeparator), "-"))
	stem := strings.TrimSuffix(string(chars[:min(len(chars), longest)]), "-")
	if windowsDevice.MatchString(stem) {
		return plainStem + "-" + stem
	}
	return cmp.Or(stem, plainStem)
}
