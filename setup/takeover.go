package setup

import (
	"bytes"
	"io"
	"slices"

	"tvsudoku/internal/phrase"
)

// A Takeover is the settings read from another program's file.
type Takeover struct {
	Settings Settings
	Changed  []*Setting // only these count in Settings
	Problems []error    // each names its line, if it is about one
}

// TakeOver reads a file as VDR's setup.conf, or as Sudoku1's .magic or .ani. The name is its path.
// If it is none of them, the result is nil, and the returned reader yields the whole file.
func (t Table) TakeOver(name string, file io.Reader) (*Takeover, io.Reader) {
	data, err := io.ReadAll(io.LimitReader(file, sizeLimit))
	var rest io.Reader = bytes.NewReader(data)
	if err != nil || len(data) == sizeLimit { // a terminal tells its end only once
		rest = io.MultiReader(rest, file)
	}
	for _, read := range []func(*takeoverReader, string, []byte) (isOfKind bool){(*takeoverReader).ani, (*takeoverReader).magic, (*takeoverReader).vdr} {
		taken := &takeoverReader{Takeover{Settings: Defaults()}, t}
		isOfKind := read(taken, name, data)
		if isOfKind {
			return &taken.Takeover, nil
		}
	}
	return nil, rest
}

// A takeoverReader makes a Takeover of one file.
type takeoverReader struct {
	Takeover
	table Table
}

func (t *takeoverReader) set(key, value string) error {
	setting := t.table.Find(key)
	if setting == nil {
		return phrase.New("there is no such setting")
	}
	if err := setting.Set(&t.Settings, value); err != nil {
		return phrase.New("%s cannot be %.40q: %w", key, value, err)
	}
	t.change(setting)
	return nil
}

func (t *takeoverReader) change(setting *Setting) {
	if !slices.Contains(t.Changed, setting) {
		t.Changed = append(t.Changed, setting)
	}
}

// leaveOut records why a line was ignored, unless the cause is nil.
func (t *takeoverReader) leaveOut(line int, name string, cause error) {
	if cause != nil {
		t.Problems = append(t.Problems, phrase.New("line %d: %s is left out: %w", line, name, cause))
	}
}
