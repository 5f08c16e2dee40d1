// Command sudoku_generator stands in for the tool of that name in VDR's Sudoku
// plug-in, with its flags, layout and exit codes.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"tvsudoku/cmd/internal/build"
	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/internal/text"
)

const usage = `Usage: sudoku_generator [-n|--non-sym] [-d|--dump] [GIVENS]
         Generate a puzzle with GIVENS givens (36 by default).
         -n  not symmetric
         -d  as a line for the sudoku-list
       sudoku_generator -s|--solve DUMP
       sudoku_generator -p|--print DUMP
       sudoku_generator -v|--version
       sudoku_generator -h|--help
`

const (
	success = iota
	failure
	wrongCall
)

func main() { os.Exit(run(os.Args[1:])) }

func run(args []string) (status int) {
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	nonSymmetric := flags.BoolP("non-sym", "n", false, "")
	dump := flags.BoolP("dump", "d", false, "")
	solve := flags.BoolP("solve", "s", false, "")
	print := flags.BoolP("print", "p", false, "")
	version := flags.BoolP("version", "v", false, "")
	switch err := flags.Parse(args); {
	case errors.Is(err, pflag.ErrHelp):
		fmt.Print(usage)
		return wrongCall
	case err != nil:
		return complain(wrongCall, fmt.Sprintf("%v\n%s", err, usage))
	case *version:
		fmt.Println("sudoku_generator", build.Version())
		return success
	case !*solve && !*print && flags.NArg() <= 1:
		return generate(flags.Args(), !*nonSymmetric, *dump)
	case flags.NFlag() == 1 && flags.NArg() == 1: // -s or -p alone
		return show(flags.Arg(0), *solve)
	}
	return complain(wrongCall, "these arguments do not go together\n"+usage)
}

func complain(status int, message string) int {
	lines := strings.Split(message, "\n")
	for i, line := range lines {
		lines[i] = text.Printable(line)
	}
	fmt.Fprintln(os.Stderr, "sudoku_generator:", strings.Join(lines, "\n"))
	return status
}

func write(text string) int {
	if _, err := os.Stdout.WriteString(text); err != nil {
		return complain(failure, err.Error())
	}
	return success
}

func generate(args []string, symmetric, dump bool) int {
	count := append(args, "36")[0]
	givens, err := strconv.Atoi(count)
	recipe := engine.Recipe{Givens: givens, Symmetric: symmetric}
	if fewest, most := recipe.GivensRange(); err != nil || givens < fewest || givens > most {
		return complain(wrongCall, fmt.Sprintf("cannot make %q givens: use %d to %d", count, fewest, most))
	}
	puzzle, err := engine.Generate(context.Background(), recipe, engine.Seed(rand.Uint64()))
	switch {
	case err != nil:
		return complain(failure, err.Error())
	case dump:
		return write(format.Record{Game: engine.NewGame(puzzle)}.ListLine() + "\n")
	}
	return write(sideBySide(puzzle.Givens()) + fmt.Sprintf("Sudoku with %d givens\n", givens))
}

func show(dump string, solve bool) int {
	record, err := format.ParseListLine(dump)
	if err != nil {
		return complain(failure, err.Error())
	}
	puzzle := record.Game.Puzzle()
	if !solve {
		return write(sideBySide(record.Game.Numbers()))
	}
	solution, err := puzzle.Solve(context.Background())
	if solution == nil {
		return failure // in silence, as the plug-in's tool
	}
	grids := sideBySide(puzzle.Givens(), solution)
	if err == nil {
		return write(grids)
	}
	write(fmt.Sprintf("%sError: %v\n", grids, err)) // on stdout, where scripts expect it
	return failure
}
