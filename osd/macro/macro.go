// Package macro reads and plays Sudoku1's macros. It knows no screen: playing
// yields frames, which the caller prints or shows.
package macro

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"tvsudoku/setup/disk"
)

const (
	sizeLimit  = 1 << 20 // of a macro, in bytes
	faultLimit = 20      // how many of its faults are told
)

// A Call is what the command line asks for.
type Call struct {
	Path  string
	Shown bool // as a demonstration; else only its comments and results are printed
}

// A Macro has been checked from its first line to its last.
type Macro struct {
	path   string
	folder *folder
	program
}

// Open reads a macro and checks it. The error has a line for each fault.
func Open(path string, private Private) (*Macro, error) {
	data, err := disk.File{Path: path, Limit: sizeLimit}.Read()
	if err != nil {
		return nil, err
	}
	f, err := openFolder(filepath.Dir(path), private)
	if err != nil {
		return nil, err
	}
	m := &Macro{path: path, folder: f}
	var faults []fault
	m.program, faults = parse(m.Name(), data, f)
	if faults == nil {
		return m, nil
	}
	m.Close()
	var all []error
	for _, f := range faults {
		all = append(all, m.at(f.line, f.err))
	}
	return nil, errors.Join(append(all, errors.New("nothing was run"))...)
}

// Name returns the file's name, without its folder and extension.
func (m *Macro) Name() string { return strings.TrimSuffix(filepath.Base(m.path), filepath.Ext(m.path)) }

// Close waits for a write that is under way, and allows no other. Any goroutine may call it.
func (m *Macro) Close() { m.folder.close() }

func (m *Macro) at(line int, err error) error { return fmt.Errorf("%s:%d: %w", m.path, line, err) }
