package main

import (
	"context"
	"errors"
	"iter"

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
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		in := newInputs(args...)
		return (&bulk[found]{
			jobs: *jobs, work: solve, share: func(uint64) float64 { return in.share() },
			items: func(idle func()) iter.Seq[found] { in.idle = idle; return in.puzzles },
		}).run(cmd.Context())
	}
	return cmd
}

func solve(ctx context.Context, out []byte, f found) ([]byte, error) {
	if f.err != nil {
		if _, isPuzzle := errors.AsType[*format.PuzzleError](f.err); isPuzzle {
			out = append(out, "invalid\n"...)
		}
		return out, f.err
	}
	solution, err := f.Game.Puzzle().Solve(ctx)
	switch {
	case err == nil:
		out = append(format.AppendLine(out, solution), '\n')
	case errors.Is(err, engine.ErrSeveralSolutions):
		out = append(out, "multiple\n"...)
	case errors.Is(err, engine.ErrNoSolution):
		out = append(out, "none\n"...)
	}
	return out, f.locate(err)
}
