// Package ani reads Sudoku1's .ani file, and the pictures that it names for the numbers 1 to 16.
package ani

import (
	"io"
	"regexp"
	"strconv"
	"strings"

	"tvsudoku/internal/phrase"
	"tvsudoku/setup/textfile"
)

// Count is how many pictures a file names.
const Count = 16

const listLimit = 64 << 10

// An Entry is the line for one number.
type Entry struct {
	Line    int
	Repeats int
	Name    string // as Windows spells it
}

// IsNamed reports whether a path is that of a .ani file.
func IsNamed(path string) bool { return strings.HasSuffix(strings.ToLower(path), ".ani") }

var entryLine = regexp.MustCompile(`^(\d{1,9})[\s\x{a0}]+(.+)$`)

// Read returns the lines for the numbers from 1. An error names its line.
func Read(source io.Reader) ([]Entry, error) {
	lines, err := textfile.Read(source, listLimit)
	if err != nil {
		return nil, err
	}
	var entries []Entry
	for i := range lines.Len() {
		line := strings.Trim(lines.Line(i), " \t\u00a0\x1a")
		if line == "" || line[0] == '!' {
			continue
		}
		parts := entryLine.FindStringSubmatch(line)
		if parts == nil {
			return nil, phrase.New("line %d: %w", i+1,
				phrase.New("%.40q is not a number of repetitions, a space and a picture's name", line))
		}
		if len(entries) == Count {
			return nil, phrase.New("line %d: %w", i+1, wrongCount(Count+1))
		}
		repeats, _ := strconv.Atoi(parts[1]) // nine digits fit
		entries = append(entries, Entry{i + 1, repeats, parts[2]})
	}
	if len(entries) < Count {
		return nil, wrongCount(len(entries))
	}
	return entries, nil
}

func wrongCount(count int) error { return phrase.New("it must name %d pictures, not %d", Count, count) }
