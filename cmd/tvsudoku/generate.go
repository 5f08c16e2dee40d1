package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/setup"
)

func generateCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "generate", Short: "Make puzzles that have exactly one solution", Args: cobra.NoArgs}
	standard := setup.Defaults().Recipe
	fewest, most := standard.GivensRange()
	count := cmd.Flags().Uint64P("count", "n", 1, "make `COUNT` puzzles")
	givens := addFlag(cmd, "givens", "N", fmt.Sprint(standard.Givens), fmt.Sprintf("exactly this many givens, %d to %d", fewest, most), between(fewest, most))
	symmetric := addFlag(cmd, "symmetry", "S", "rotate180", "of the givens' cells: rotate180 or none", parseSymmetry)
	seed, jobs, output := addSeedFlag(cmd), addJobsFlag(cmd), addFormatFlag(cmd, "line")

	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		recipe := engine.Recipe{Givens: *givens, Symmetric: *symmetric}
		seeds := func(yield func(engine.Seed) bool) {
			for n, s := uint64(0), *seed; n < *count && yield(s); n, s = n+1, s.Next() {
			}
		}
		return inOrder(*jobs, seeds, func(s engine.Seed) outcome {
			puzzle, err := engine.Generate(cmd.Context(), recipe, s)
			if err != nil {
				return outcome{err: err}
			}
			return outcome{text: output.Text(format.Record{Game: engine.NewGame(puzzle)})}
		})
	}
	return cmd
}

func parseSymmetry(text string) (symmetric bool, err error) {
	switch strings.ToLower(text) {
	case "rotate180":
		return true, nil
	case "none":
		return false, nil
	}
	return false, errors.New("use rotate180 or none")
}
