package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"

	"tvsudoku/engine/format"
	"tvsudoku/engine/format/reader"
)

// found is a puzzle that was read from an input, or the error at that place.
type found struct {
	format.Record
	input string
	err   error
}

// locate adds the puzzle's place to an error about it.
func (f found) locate(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", f.input, reader.Locate(f.Record, err))
}

// inputs are the INPUT arguments of a command, read one after another.
type inputs struct {
	names     []string
	bareSize  int                // of the puzzles that do not state their own
	idle      func()             // called before each read, which may have to wait
	warn      func(error)        // told what may have been missed in an input
	onPicture func(done float64) // told how far the reading of one has come
	size      int64              // of them all, or -1 if one is a stream
	read      atomic.Int64
	pending   atomic.Int64 // of the bytes read, a picture's share that is yet to be worked on
}

// newInputs takes stdin if there are no names.
func newInputs(bareSize int, names ...string) *inputs {
	if len(names) == 0 {
		names = []string{"-"}
	}
	in := &inputs{names: names, bareSize: bareSize, idle: func() {}, warn: func(err error) { warn("%v", err) }}
	in.onPicture = func(float64) {}
	for _, name := range names {
		info, err := statInput(name)
		if err != nil || !info.Mode().IsRegular() {
			in.size = -1
			break
		}
		in.size += info.Size()
	}
	return in
}

func statInput(name string) (fs.FileInfo, error) {
	if name == "-" {
		return os.Stdin.Stat()
	}
	return os.Stat(name)
}

// include reports whether a file is one of the inputs, under any name.
func (in *inputs) include(path string) bool {
	file, _ := os.Stat(path) // a missing file matches nothing
	return slices.ContainsFunc(in.names, func(name string) bool {
		input, _ := statInput(name)
		return os.SameFile(file, input)
	})
}

// share tells how much has been read, or less than 0 if that is unknown.
func (in *inputs) share() float64 {
	if in.size <= 0 {
		return -1
	}
	return float64(in.read.Load()-in.pending.Load()) / float64(in.size)
}

// A source is an open input, or the error from opening it.
type source struct {
	io.Reader
	reader.Options
	err error
}

// sources opens the inputs one after another.
func (in *inputs) sources(yield func(source) bool) {
	for _, input := range in.names {
		in.idle()
		name, r, err := openInput(input)
		s := source{err: err}
		if err == nil {
			s.Reader = bufio.NewReaderSize(watched{r, in}, 64<<10)
			s.Options = reader.Options{Name: name, Folder: os.DirFS(filepath.Dir(name)), Size: in.bareSize}
			s.Warn = func(err error) { in.warn(fmt.Errorf("%s: %w", name, err)) }
			start := in.read.Load()
			s.Progress = func(done float64) {
				in.pending.Store(int64((1 - done) * float64(in.read.Load()-start)))
				in.onPicture(done)
			}
		}
		more := yield(s)
		if err == nil {
			r.Close()
		}
		if !more {
			return
		}
	}
}

func (in *inputs) puzzles(ctx context.Context) iter.Seq[found] {
	return func(yield func(found) bool) {
		for s := range in.sources {
			if s.err != nil {
				if !yield(found{err: s.err}) {
					return
				}
				continue
			}
			for record, err := range reader.Read(ctx, s.Reader, s.Options) {
				if err != nil {
					err = fmt.Errorf("%s: %w", s.Name, err)
				}
				if !yield(found{record, s.Name, err}) {
					return
				}
			}
		}
	}
}

// watched counts the bytes that are read from an input, and calls idle before each read.
type watched struct {
	io.Reader
	in *inputs
}

func (w watched) Read(p []byte) (int, error) {
	w.in.idle()
	n, err := w.Reader.Read(p)
	w.in.read.Add(int64(n))
	return n, err
}

// What messages call the inputs that are no files.
const (
	stdinName = "stdin"
	typedName = "the typed puzzle"
)

// openInput opens a file, stdin for "-", or a puzzle that is typed out.
func openInput(input string) (name string, r io.ReadCloser, err error) {
	if input == "-" {
		return stdinName, io.NopCloser(os.Stdin), nil
	}
	file, err := os.Open(input)
	if err != nil && looksTyped(input) {
		return typedName, io.NopCloser(strings.NewReader(input)), nil
	}
	return input, file, err
}

var typedSign = regexp.MustCompile(`^\d+(x\d|j)\w*[:#]` + // an ID of Solo's, or a killer's code
	`|://|/\?\w+=|N4|^S9B` + // a link, or its payload
	`|^(\{|<|\[[\[{"])` + // JSON or XML
	`|<.*\^|\n`) // a killer's arrows, or rows

// looksTyped tells a puzzle, however wrong, from the name of a missing file.
func looksTyped(input string) bool {
	const cellsOfNoName = 40
	cells := 0
	for _, char := range input {
		if strings.ContainsRune("0123456789._-*+xX", char) {
			cells++
		}
	}
	return typedSign.MatchString(input) || cells >= cellsOfNoName || cells > 0 && cells == len(input)
}
