package disk

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"tvsudoku/internal/phrase"
)

// Content writes all of a file.
type Content func(io.Writer) error

// Edit passes the present content to change, or nil if there is no file, and
// stores the result unless it is the same. Edits by other instances wait.
func (f File) Edit(change func(old []byte) ([]byte, error)) error {
	folder, err := f.lockFolder()
	if err != nil {
		return err
	}
	defer folder.Close()

	old, err := f.Read()
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	data, err := change(old)
	switch {
	case err != nil || bytes.Equal(data, old):
		return err
	case int64(len(data)) > f.Limit:
		return f.Unwritable(f.tooLarge())
	}
	return f.store(folder, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

var errDisturbed = phrase.New("another program keeps changing it")

// Rewrite is Edit for content that is too large to hold. The plan returns nil to leave the file as it is.
// It is called again if a program that ignores our lock has changed the file meanwhile.
func (f File) Rewrite(plan func(old *io.SectionReader) (Content, error)) error {
	folder, err := f.lockFolder()
	if err != nil {
		return err
	}
	defer folder.Close()

	const attempts = 3
	for range attempts {
		err = f.rewriteOnce(folder, plan)
		if !errors.Is(err, errDisturbed) {
			break
		}
	}
	return err
}

func (f File) rewriteOnce(folder *os.File, plan func(old *io.SectionReader) (Content, error)) error {
	old := io.NewSectionReader(bytes.NewReader(nil), 0, 0)
	file, before, err := f.Open()
	if err == nil {
		defer file.Close()
		old = io.NewSectionReader(file, 0, before.Size())
	} else if !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	content, err := plan(old)
	if err != nil || content == nil {
		return err
	}
	return f.store(folder, func(w io.Writer) error {
		if err := content.buffered(&limited{w, f, f.Limit}); err != nil {
			return err
		}
		if !f.IsStill(before) {
			return errDisturbed
		}
		return nil
	})
}

// IsStill reports whether the file is unchanged. Before is nil if it was missing.
func (f File) IsStill(before fs.FileInfo) bool {
	now, err := os.Stat(f.Path)
	if err != nil || before == nil {
		return err != nil && before == nil
	}
	return os.SameFile(before, now) && before.Size() == now.Size() && before.ModTime().Equal(now.ModTime())
}

// lockFolder locks the file's folder, because the file itself is replaced.
func (f File) lockFolder() (*os.File, error) {
	folder, err := os.Open(filepath.Dir(Resolve(f.Path)))
	if err != nil {
		return nil, f.Unwritable(err)
	}
	if !Lock(folder, lockTimeout) {
		folder.Close()
		return nil, f.Unwritable(phrase.New("another program keeps its folder locked"))
	}
	return folder, nil
}

func (f File) store(folder *os.File, content Content) error {
	target := Resolve(f.Path)
	removeLeftovers(filepath.Dir(target), isNameOf(target))
	if err := replace(target, content); err != nil {
		return f.Unwritable(err)
	}
	return f.Unwritable(syncFolder(folder))
}

func (c Content) buffered(w io.Writer) error {
	buffer := bufio.NewWriterSize(w, 64<<10)
	if err := c(buffer); err != nil {
		return err
	}
	return buffer.Flush()
}

// limited refuses to write past the file's limit, since that could not be read back.
type limited struct {
	to   io.Writer
	file File
	room int64
}

func (l *limited) Write(p []byte) (int, error) {
	l.room -= int64(len(p))
	if l.room < 0 {
		return 0, l.file.tooLarge()
	}
	return l.to.Write(p)
}
