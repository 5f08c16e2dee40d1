package main

import (
	"cmp"
	"time"

	"github.com/spf13/cobra"

	"tvsudoku/engine/logic"
	"tvsudoku/internal/daily"
)

func dailyCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "daily", Short: "Print a day's puzzle, which is the same everywhere", Args: cobra.NoArgs}
	date := addDateFlag(cmd, "the day (default: today)")
	level := addFlag(cmd, "level", "L", "medium", "easy, medium, hard, expert or extreme", logic.ParseLevel)
	_, formatFor := addOutputFlag(cmd, "line", "sudoku1")

	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		record, err := daily.Record(cmd.Context(), daily.At(cmp.Or(*date, time.Now())), *level)
		if err != nil {
			return failed(err)
		}
		return failed(printRecord(formatFor(record.Game.Puzzle()), record))
	}
	return cmd
}
