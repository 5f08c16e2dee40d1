// Package jsonfile keeps a small value in a JSON file that carries a version.
package jsonfile

import (
	"encoding/json"
	"errors"
	"io/fs"
	"strings"

	"tvsudoku/engine/phrase"
	"tvsudoku/internal/config"
	"tvsudoku/internal/disk"
	"tvsudoku/internal/text"
)

const sizeLimit = 8 << 20

// A File holds a T, which is a struct that embeds Head. It reads every version up to its own, which it writes.
// So a new version may add fields, and may not change any.
type File[T any] struct {
	Path    string
	Version int
}

// A Head starts each file.
type Head struct {
	Version int `json:"version"`
}

func (h *Head) setVersion(version int) { h.Version = version }

// versioned is a pointer to a struct that embeds Head.
type versioned interface{ setVersion(int) }

var errBlank = phrase.New("its content is lost, as can happen in a power cut")

func (f File[T]) disk() disk.File { return disk.File{Path: f.Path, Limit: sizeLimit} }

// Read returns the value, which is empty if there is no file. The error may be config.ErrDamaged.
func (f File[T]) Read() (value T, err error) {
	data, err := f.disk().Read()
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return value, err
	}
	return f.decode(data)
}

// decode takes nil for a missing file.
func (f File[T]) decode(data []byte) (value T, err error) {
	if data == nil {
		return value, nil
	}
	data = []byte(strings.Trim(text.Decode(string(data)), "\x00 \t\r\n"))
	if len(data) == 0 {
		return value, phrase.New("%s is %w: %w", f.Path, config.ErrDamaged, errBlank)
	}
	var head Head
	err = json.Unmarshal(data, &head)
	if head.Version > f.Version {
		return value, phrase.New(
			"%s is from a newer tvsudoku, and is left as it is: it has version %d, and this program knows %d",
			f.Path, head.Version, f.Version)
	}
	if err == nil && head.Version < 1 {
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
		any(&value).(versioned).setVersion(f.Version)
		data, err := json.Marshal(value)
		return append(data, '\n'), err
	})
}
