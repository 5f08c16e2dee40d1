package main

import (
	"errors"
	"time"

	"github.com/spf13/cobra"

	"tvsudoku/engine"
	"tvsudoku/engine/daily"
)

func dailyCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "daily", Short: "Print a day's puzzle, which is the same everywhere", Args: cobra.NoArgs}
	date := addDateFlag(cmd, "the day (default: today)")
	level := addFlag(cmd, "level", "L", "medium", "easy, medium, hard, expert or extreme", engine.ParseLevel)
	_, formatFor := addOutputFlag(cmd, "line", "sudoku1")

	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		day := daily.At(*date)
		if date.IsZero() {
			day = daily.Today(time.Now())
		}
		if date.IsZero() && !day.Known() {
			return failed(errors.New("the clock is not set; name the day with --date"))
		}
		record, err := daily.Record(cmd.Context(), day, *level)
		if err != nil {
			return failed(err)
		}
		return failed(printRecord(formatFor(record.Game.Puzzle()), record))
	}
	return cmd
}
