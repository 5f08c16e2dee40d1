package main

import (
	"context"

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
	flags := addAnsweringFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error { return flags.answerEach(cmd, args, solve, asLine) }
	return cmd
}

func solve(ctx context.Context, out []byte, p engine.Puzzle) ([]byte, error) {
	solution, err := p.Solve(ctx)
	if err != nil {
		return out, err
	}
	return append(format.AppendLine(out, p.Shape().GridByGrid(solution)), '\n'), nil
}
