package main

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
)

func solveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "solve [INPUT...]",
		Short: "Solve puzzles",
		Long: `Print a line for each puzzle, in order: its solution, "none", "multiple" or "invalid".
An INPUT is a file, - or a puzzle typed out. Without one, stdin is read.`,
	}
	jobs := addJobsFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, inputs []string) error {
		return inOrder(*jobs, readInputs(inputs), func(f found) outcome { return solve(cmd.Context(), f) })
	}
	return cmd
}

func solve(ctx context.Context, f found) outcome {
	if !f.isPuzzle() {
		return outcome{err: f.err}
	}
	if f.err != nil {
		return outcome{"invalid\n", f.err}
	}
	switch solution, err := f.Game.Puzzle().Solve(ctx); {
	case err == nil:
		return outcome{text: format.Line(solution) + "\n"}
	case errors.Is(err, engine.ErrSeveralSolutions):
		return outcome{"multiple\n", f.locate(err)}
	case errors.Is(err, engine.ErrNoSolution):
		return outcome{"none\n", f.locate(err)}
	default:
		return outcome{err: err}
	}
}
