// Package jsonfile keeps a small value in a JSON file that carries a version.
package jsonfile

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"tvsudoku/engine/phrase"
	"tvsudoku/internal/config"
	"tvsudoku/internal/disk"
	"tvsudoku/internal/text"
)

const sizeLimit = 8 << 20

// A File holds a T, which is a struct that embeds Head.
type File[T any] struct {
	Path    string
	Version int
}

// A Head starts each file.
type Head struct {
	Version int `json:"version"`
}

func (f File[T]) disk() disk.File { return disk.File{Path: f.Path, Limit: sizeLimit} }

// Read returns the value, which is empty if there is no file. The error may be config.ErrDamaged.
func (f File[T]) Read() (value T, err error) {
	data, err := f.disk().Read()
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return value, err
	}
	return f.decode(data)
}

func (f File[T]) decode(data []byte) (value T, err error) {
	// An empty file, or the zeros that a power cut can leave, has nothing to lose.
	content := strings.Trim(text.Decode(string(data)), "\x00 \t\r\n")
	data = []byte(cmp.Or(content, fmt.Sprintf(`{"version":%d}`, f.Version)))
	var head Head
	err = json.Unmarshal(data, &head)
	if head.Version > f.Version {
		return value, phrase.New(
			"%s is from a newer tvsudoku, and is left as it is: it has version %d, and this program knows %d",
			f.Path, head.Version, f.Version)
	}
	if err == nil && head.Version != f.Version {
		err = phrase.New("it has version %d, and this program knows %d", head.Version, f.Version)
	}
	if err == nil {
		err = json.Unmarshal(data, &value)
	}
	if err != nil {
		return *new(T), phrase.New("%s is %w: %w", f.Path, config.ErrDamaged, err)
	}
	return value, nil
}

// Edit changes the value as the file has it now. A file that does not open is left as it is.
func (f File[T]) Edit(change func(*T) error) error {
	if err := f.disk().MakeFolder(); err != nil {
		return err
	}
	return f.disk().Edit(func(old []byte) ([]byte, error) {
		value, err := f.decode(old)
		if err != nil {
			return nil, err
		}
		if err := change(&value); err != nil {
			return nil, err
		}
		data, err := json.Marshal(value)
		return append(data, '\n'), err
	})
}
