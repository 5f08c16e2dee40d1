package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

const (
	proper  = "53__7____+6__195___+_98____6_+8___6___3+4__8_3__1+7___2___6+_6____28_+___419__5+____8__79"
	deadEnd = "531_7____+6__195___+_98____6_+8___6___3+4__8_3__1+7___2___6+_6____28_+___419__5+____8__79"
	several = "6..27.49...9.8..3.73...6..2.473.8.653..4...799....7.....3...9.7.7256.3....47.2.5."
)

// call returns the exit code, stdout and stderr, with | between them.
func call(t *testing.T, args string) string {
	folder := t.TempDir()
	for name, stream := range map[string]**os.File{"out": &os.Stdout, "err": &os.Stderr} {
		file, err := os.Create(filepath.Join(folder, name))
		if err != nil {
			t.Fatal(err)
		}
		defer func(real *os.File) {
			file.Close()
			*stream = real
		}(*stream)
		*stream = file
	}
	status := run(strings.Fields(args))
	stdout, _ := os.ReadFile(filepath.Join(folder, "out"))
	stderr, _ := os.ReadFile(filepath.Join(folder, "err"))
	return fmt.Sprintf("%d|%s|%s", status, stdout, stderr)
}

func TestCalls(t *testing.T) {
	const grid = `\n( {16}- - -   - - -   - - -   \n( {14}\| ([1-9 ] [1-9 ] [1-9 ] \| ){3}\n){3}){3} {16}[- ]+\n\n`
	const puzzleBesideSolution = ` {14}\| 5 3   \|   7   \|       \|  {14}\| 5 3 4 \| 6 7 8 \| 9 1 2 \| \n`
	for args, want := range map[string]string{
		"":                    `^0\|` + grid + `Sudoku with 36 givens\n\|$`,
		"-nd 25":              `^0\|[_+]*([1-9][_+]*){25}\n\|$`,
		"30 --dump --non-sym": `^0\|([1-9_]{9}\+){8}[1-9_]{9}\n\|$`,
		"--print " + proper:   `^0\|` + grid + `\|$`,
		"-s " + proper:        `^0\|\n.+\n` + puzzleBesideSolution + `(?s).*\n\n\|$`,
		"-s " + deadEnd:       `^1\|\|$`,
		"--solve " + several:  `^1\|\n(?s).+\nError: the puzzle has several.*\n\|$`,
		"-p 123":              `^1\|\|.*3 cells instead of 81`,
		"-v":                  `^0\|sudoku_generator .+\n\|$`,
		"-h":                  `^2\|Usage`,
		"19":                  `^2\|\|.*use 20 to 81`,
		"-n 17":               `^2\|\|.*use 18 to 81`,
		"many":                `^2\|\|`,
		"-x":                  `^2\|\|`,
		"-s":                  `^2\|\|`,
		"-sp " + proper:       `^2\|\|`,
		"30 31":               `^2\|\|`,
		"-d 30 31":            `^2\|\|`,
	} {
		if got := call(t, args); !regexp.MustCompile(want).MatchString(got) {
			t.Errorf("%q gave %q", args, got)
		}
	}
}
