package main

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math"
	"strings"

	"github.com/spf13/cobra"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/logic"
	"tvsudoku/setup"
)

func generateCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "generate", Short: "Make puzzles that have exactly one solution", Args: cobra.NoArgs}
	count := addFlag(cmd, "count n", "COUNT", "1", "make this many puzzles", decimal)
	givens := addFlag(cmd, "givens", "N", fmt.Sprint(setup.Defaults().Recipe.Givens), "exactly this many givens: "+givensRanges(), between(0, math.MaxInt16))
	symmetric := addFlag(cmd, "symmetry", "S", "rotate180", "of the givens' cells: rotate180 or none", parseSymmetry)
	level := addFlag(cmd, "level", "L", "any", "easy, medium, hard, expert or extreme; without --givens, any count is taken", logic.ParseLevel)
	seed, jobs, output := addSeedFlag(cmd), addJobsFlag(cmd), addFormatFlag(cmd, "line")

	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		recipe := engine.Recipe{Givens: *givens, Symmetric: *symmetric}
		if fewest, most := recipe.GivensRange(); *givens < fewest || *givens > most {
			return fmt.Errorf("cannot make %d givens: use %s", *givens, givensRanges())
		}
		if *level != logic.Any && !cmd.Flags().Changed("givens") {
			recipe.Givens = 0
		}
		seeds := func(yield func(engine.Seed) bool) {
			for n, s := uint64(0), *seed; n < *count && yield(s); n, s = n+1, s.Next() {
			}
		}
		head, foot := output.Frame()
		return (&bulk[engine.Seed]{
			jobs: *jobs, strict: true, head: head, foot: foot,
			items: func(func()) iter.Seq[engine.Seed] { return seeds },
			share: func(done uint64) float64 { return float64(done) / float64(max(1, *count)) },
			work: func(ctx context.Context, out []byte, s engine.Seed) ([]byte, error) {
				puzzle, err := logic.Generate(ctx, recipe, *level, s)
				if err != nil {
					return out, err
				}
				text, err := output.Text(format.Record{Game: engine.NewGame(puzzle)})
				return append(out, text...), err
			},
		}).run(cmd.Context())
	}
	return cmd
}

func givensRanges() string {
	symmetric, most := engine.Recipe{Symmetric: true}.GivensRange()
	free, _ := engine.Recipe{}.GivensRange()
	return fmt.Sprintf("%d to %d, or from %d with --symmetry none", symmetric, most, free)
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
