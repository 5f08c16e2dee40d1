package main

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"strings"

	"tvsudoku/engine/format"
)

// A found is a puzzle of an input, or what is wrong there.
type found struct {
	format.Record
	input string
	err   error
}

// isPuzzle tells a puzzle, good or bad, from an input that cannot be read.
func (f found) isPuzzle() bool {
	_, bad := errors.AsType[*format.PuzzleError](f.err)
	return f.err == nil || bad
}

// locate adds the puzzle's place to an error about it.
func (f found) locate(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", f.input, &format.PuzzleError{Line: f.Line, Err: err})
}

// readInputs yields the puzzles of each input in turn, or those of stdin.
func readInputs(inputs []string) iter.Seq[found] {
	if len(inputs) == 0 {
		inputs = []string{"-"}
	}
	return func(yield func(found) bool) {
		for _, input := range inputs {
			if !readInput(input, yield) {
				return
			}
		}
	}
}

func readInput(input string, yield func(found) bool) bool {
	name, r, err := openInput(input)
	if err != nil {
		return yield(found{err: err})
	}
	defer r.Close()
	for record, err := range format.Read(r) {
		if err != nil {
			err = fmt.Errorf("%s: %w", name, err)
		}
		if !yield(found{record, name, err}) {
			return false
		}
	}
	return true
}

// openInput opens a file, stdin for "-", or a puzzle that is typed out.
func openInput(input string) (name string, r io.ReadCloser, err error) {
	if input == "-" {
		return "stdin", io.NopCloser(os.Stdin), nil
	}
	file, err := os.Open(input)
	if err != nil && looksTyped(input) {
		return "the typed puzzle", io.NopCloser(strings.NewReader(input)), nil
	}
	return input, file, err
}

// looksTyped tells a puzzle, however wrong, from the name of a missing file.
func looksTyped(input string) bool {
	const cellsOfNoName = 40
	cells := 0
	for _, char := range input {
		if strings.ContainsRune("0123456789._-*xX", char) {
			cells++
		}
	}
	return cells >= cellsOfNoName || cells > 0 && cells == len(input)
}
