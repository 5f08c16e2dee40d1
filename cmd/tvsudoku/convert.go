package main

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync"

	"github.com/spf13/cobra"

	"tvsudoku/engine"
	"tvsudoku/engine/worklimit"
)

func convertCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "convert [INPUT...]", Short: "Write puzzles in another format"}
	chosen, formatFor := addOutputFlag(cmd, "line", "sudoku1")
	flags := addAnsweringFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		var dropped []string
		var mutex sync.Mutex
		defer func() {
			mutex.Lock()
			warnOfDrops(dropped)
		}()
		all := flags.over(args, func(ctx context.Context, out []byte, f found) ([]byte, error) {
			if f.err != nil {
				return out, f.err
			}
			output := formatFor(f.Game.Puzzle())
			text, err := output.Text(f.Record)
			if err != nil {
				return out, f.locate(err)
			}
			for _, part := range output.Drops(f.Record) {
				mutex.Lock()
				if !slices.Contains(dropped, part) {
					dropped = append(dropped, part)
				}
				mutex.Unlock()
			}
			// An improper puzzle is written too, so that it can be corrected there.
			err = f.Check(ctx)
			if errors.Is(err, engine.ErrSeveralSolutions) || errors.Is(err, worklimit.ErrReached) {
				return append(out, text...), remark{f.locate(err)}
			}
			return append(out, text...), f.locate(err)
		})
		all.head, all.foot = chosen.Frame()
		return all.run(cmd.Context())
	}
	return cmd
}

func warnOfDrops(dropped []string) {
	if len(dropped) > 0 {
		warn("this format leaves out %s", strings.Join(slices.Sorted(slices.Values(dropped)), " and "))
	}
}
