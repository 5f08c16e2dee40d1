package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"tvsudoku/engine"
	"tvsudoku/engine/daily"
	"tvsudoku/engine/format"
)

const jobLimit = 1024

// A parsedFlag checks its value while the command line is read.
type parsedFlag[T any] struct {
	value      T
	text, kind string
	parse      func(string) (T, error)
}

func (f *parsedFlag[T]) String() string { return f.text }
func (f *parsedFlag[T]) Type() string   { return f.kind }

func (f *parsedFlag[T]) Set(text string) (err error) {
	f.text = text
	f.value, err = f.parse(text)
	return err
}

// addFlag adds a flag whose default, unless that is empty, is parsed like a value.
// A short name may follow the name, after a space.
func addFlag[T any](cmd *cobra.Command, name, kind, standard, usage string, parse func(string) (T, error)) *T {
	f := &parsedFlag[T]{kind: kind, parse: parse}
	if standard != "" {
		if err := f.Set(standard); err != nil {
			panic(err)
		}
	}
	name, short, _ := strings.Cut(name, " ")
	cmd.Flags().VarP(f, name, short, usage)
	return &f.value
}

// A formatPicker returns the format to write a puzzle in.
type formatPicker func(engine.Puzzle) format.Format

// addOutputFlag returns the format to write a puzzle in: the chosen one, or else
// the standard if that can hold it, or else the fallback.
func addOutputFlag(cmd *cobra.Command, standard, fallback string) (chosen *format.Format, formatFor formatPicker) {
	names := strings.Join(format.Names(), ", ")
	usage := "how to write: " + names + "; " + fallback + " where the default cannot hold a puzzle"
	chosen = addFlag(cmd, "format", "F", standard, usage, format.Named)
	return chosen, func(p engine.Puzzle) format.Format {
		if cmd.Flag("format").Changed || chosen.Holds(p) {
			return *chosen
		}
		f, _ := format.Named(fallback)
		if !f.Holds(p) {
			f, _ = format.Named("list-any")
		}
		return f
	}
}

func addSizeFlag(cmd *cobra.Command, usage string) *int {
	return addFlag(cmd, "size", "N", "9", usage, func(text string) (int, error) { return oneOf(engine.Sizes(), text) })
}

// addBareSizeFlag is for the commands that read puzzles.
func addBareSizeFlag(cmd *cobra.Command) *int {
	return addSizeFlag(cmd, "the size that plain lines and rows must have; with 9, their count of cells tells it")
}

func oneOf[T comparable](choices []T, text string) (choice T, err error) {
	var names []string
	for _, choice := range choices {
		names = append(names, fmt.Sprint(choice))
		if strings.EqualFold(fmt.Sprint(choice), text) {
			return choice, nil
		}
	}
	return choice, fmt.Errorf("use %s", strings.Join(names, ", "))
}

func addInputFlag(cmd *cobra.Command) *[]string {
	const usage = "read only this event `DEVICE` or lircd socket, instead of every remote found; may be repeated"
	return cmd.Flags().StringArray("input", nil, usage)
}

// addDateFlag returns the zero time unless the flag is given.
func addDateFlag(cmd *cobra.Command, usage string) *time.Time {
	return addFlag(cmd, "date", "YYYY-MM-DD", "", usage, func(text string) (time.Time, error) {
		date, err := daily.Parse(text)
		return date.Time().Add(12 * time.Hour), err // the year 1 starts with the zero time
	})
}

func addSeedFlag(cmd *cobra.Command) *engine.Seed {
	seed := addFlag(cmd, "seed", "N", "", "make the same puzzles again (default: a new seed)", parseSeed)
	*seed = engine.Seed(rand.Uint64())
	return seed
}

func parseSeed(text string) (engine.Seed, error) {
	if n, err := strconv.ParseInt(text, 10, 64); err == nil {
		return engine.Seed(n), nil
	}
	n, err := decimal(text)
	return engine.Seed(n), err
}

func addJobsFlag(cmd *cobra.Command) *int {
	jobs := addFlag(cmd, "jobs", "N", "", "how many cores to use (default: all)", between(1, jobLimit))
	*jobs = runtime.GOMAXPROCS(0)
	return jobs
}

// decimal does not take a leading zero for octal, as pflag's own numbers do.
func decimal(text string) (uint64, error) {
	n, err := strconv.ParseUint(text, 10, 64)
	if err != nil {
		return 0, errors.New("use a whole number of at most 64 bits")
	}
	return n, nil
}

func between(lowest, highest int) func(string) (int, error) {
	return func(text string) (int, error) {
		n, err := strconv.Atoi(text)
		if err != nil || n < lowest || n > highest {
			return 0, fmt.Errorf("use %d to %d", lowest, highest)
		}
		return n, nil
	}
}
