package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"path/filepath"

	"tvsudoku/internal/phrase"
	"tvsudoku/internal/text"
	"tvsudoku/setup"
	"tvsudoku/setup/disk"
)

const jsonLimit = 8 << 20

var (
	// ErrDamaged says that a file was read, and is not what it should be.
	ErrDamaged = phrase.New("damaged")
	errBlank   = phrase.New("its content is lost, as can happen in a power cut")
)

// A jsonFile holds a T, which is a struct that embeds versioned. It reads every version up to
// its own, which it writes. So a new version may add fields, and may not change any.
type jsonFile[T any] struct {
	disk.File
	version int
}

func jsonIn[T any](f Folder, name string, version int) jsonFile[T] {
	return jsonFile[T]{disk.File{Path: f.path(name), Limit: jsonLimit}, version}
}

type versioned struct {
	Version int `json:"version"`
}

func (v *versioned) setVersion(version int) { v.Version = version }

// read returns the value, which is empty if there is no file.
func (f jsonFile[T]) read() (value T, err error) {
	data, err := f.Read()
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return value, err
	}
	return f.decode(data)
}

// decode takes nil for a missing file.
func (f jsonFile[T]) decode(data []byte) (value T, err error) {
	if data == nil {
		return value, nil
	}
	data = bytes.Trim([]byte(text.Decode(string(data))), "\x00 \t\r\n")
	var head versioned
	err = json.Unmarshal(data, &head)
	switch {
	case len(data) == 0:
		err = errBlank
	case head.Version > f.version:
		return value, phrase.New(
			"%s is from a newer tvsudoku, and is left as it is: it has version %d, and this program knows %d",
			f.Path, head.Version, f.version)
	case err != nil:
	case head.Version < 1:
		err = phrase.New("it has version %d, and this program knows %d", head.Version, f.version)
	default:
		err = json.Unmarshal(data, &value)
	}
	if err != nil {
		return *new(T), f.damaged(err)
	}
	return value, nil
}

func (f jsonFile[T]) damaged(why error) error {
	return phrase.New("%s is %w: %w", f.Path, ErrDamaged, why)
}

func (f jsonFile[T]) encode(value T) ([]byte, error) {
	any(&value).(interface{ setVersion(int) }).setVersion(f.version)
	data, err := json.Marshal(value)
	return append(data, '\n'), err
}

// write replaces whatever the file holds.
func (f jsonFile[T]) write(value T) error {
	return f.replace(func([]byte) ([]byte, error) { return f.encode(value) })
}

func (f jsonFile[T]) replace(change func(old []byte) ([]byte, error)) error {
	if err := f.MakeFolder(); err != nil {
		return err
	}
	return f.Edit(change)
}

// edit changes the value as the file has it now. A damaged file is set aside with a note, and the value starts empty.
func (f jsonFile[T]) edit(change func(*T) error) (notes []error, err error) {
	changeData := func(old []byte) ([]byte, error) {
		value, err := f.decode(old)
		if err == nil {
			err = change(&value)
		}
		if err != nil {
			return nil, err
		}
		return f.encode(value)
	}
	err = f.replace(changeData)
	if !errors.Is(err, ErrDamaged) {
		return nil, err
	}
	notes, err = f.setAside(err)
	if err != nil {
		return nil, err
	}
	return notes, f.replace(changeData)
}

// setAside renames a damaged file, and returns the note for the player.
func (f jsonFile[T]) setAside(damage error) (notes []error, err error) {
	renamed, err := f.SetAside(setup.DamagedSuffix)
	if err != nil {
		return nil, err
	}
	return []error{phrase.New("a file starts anew, and the old one is kept as %s: %w", filepath.Base(renamed), damage)}, nil
}
