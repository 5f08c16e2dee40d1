// Command tvsudoku plays Sudoku on a television, and generates and solves puzzles.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"tvsudoku/cmd/internal/build"
	"tvsudoku/internal/text"
)

// The exit codes besides success.
const (
	exitFailure     = 1
	exitWrongCall   = 2
	exitInterrupted = 130 // as shells report Ctrl+C
)

// A failure is an error in carrying out a correct call. Every other error,
// above all cobra's, means a wrong call.
type failure struct{ error }

// errReported is a failure whose causes are on stderr already.
var errReported = errors.New("reported")

func failed(err error) error {
	if err == nil {
		return nil
	}
	return failure{err}
}

func rootCommand() *cobra.Command {
	root := playCommand()
	root.SilenceErrors, root.SilenceUsage = true, true
	root.AddCommand(
		learnCommand(),
		phoneCommand(),
		showCommand(),
		generateCommand(),
		dailyCommand(),
		solveCommand(),
		gradeCommand(),
		explainCommand(),
		convertCommand(),
		printCommand(),
		importCommand(),
		runCommand(),
		doctorCommand(),
		restoreCommand(),
	)
	root.Version = build.Version()
	return root
}

func main() {
	called, err := rootCommand().ExecuteC()
	switch f, isFailure := errors.AsType[failure](err); {
	case err == nil:
	case !isFailure:
		warn("%v", err)
		fmt.Fprintf(os.Stderr, "See '%s --help'.\n", called.CommandPath())
		os.Exit(exitWrongCall)
	case f.error == errReported:
		os.Exit(exitFailure)
	case f.error == errInterrupted:
		os.Exit(exitInterrupted)
	default:
		warn("%v", err)
		os.Exit(exitFailure)
	}
}

// say prints a line in which a file's name or content cannot steer the terminal.
func say(to io.Writer, format string, values ...any) {
	fmt.Fprintln(to, text.Printable(fmt.Sprintf(format, values...)))
}

func warn(format string, values ...any) { say(os.Stderr, "tvsudoku: "+format, values...) }

// configFolder returns the folder that --config names, or the default one.
func configFolder(cmd *cobra.Command) (string, error) {
	if folder := cmd.Flag("config").Value.String(); folder != "" {
		return folder, nil
	}
	base, err := os.UserConfigDir()
	if err != nil {
		return "", failed(fmt.Errorf("%w; name a folder with --config", err))
	}
	return filepath.Join(base, "tvsudoku"), nil
}
