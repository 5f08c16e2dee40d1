package main

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"

	"github.com/spf13/cobra"

	"tvsudoku/osd"
	"tvsudoku/osd/macro"
)

func runCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "run FILE.macro",
		Short: "Play one of Sudoku1's macros",
		Long: `Check a macro, and then run it. It reads and writes only inside its own folder.
Its comments go to stdout. With --display it is a demonstration on the board: OK pauses, and Left ends it.`,
		Args: cobra.ExactArgs(1),
	}
	optionsOf := addScreenFlags(cmd)
	cmd.Flag("display").DefValue = "" // without the flag there is no screen

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		shown := cmd.Flag("display").Changed
		for _, name := range []string{"keys", "screen", "input"} {
			if cmd.Flag(name).Changed && !shown {
				return fmt.Errorf("--%s needs --display", name)
			}
		}
		if shown {
			debug.SetGCPercent(screenGCPercent)
		}
		options, _ := optionsOf(cmd) // without a config folder, the defaults hold
		err := osd.RunMacro(cmd.Context(), macro.Call{Path: args[0], Shown: shown}, options)
		if errors.Is(err, context.Canceled) {
			return failed(errInterrupted)
		}
		if faults, ok := err.(interface{ Unwrap() []error }); ok {
			for _, fault := range faults.Unwrap() {
				warn("%v", fault)
			}
			return failed(errReported)
		}
		return failed(err)
	}
	return cmd
}
