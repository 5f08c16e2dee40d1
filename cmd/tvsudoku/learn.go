package main

import (
	"fmt"

	"github.com/spf13/cobra"
)

func learnCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "learn [TECHNIQUE]",
		Short: "Take the course, from the rules to chains",
		Long: `Open the course, on the same displays as the game.
With TECHNIQUE, by its name in explain --json, go straight to its lesson or the nearest one.`,
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: completeTechniques,
	}
	optionsOf := addPlayFlags(cmd)

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		options, err := optionsOf(cmd)
		if err != nil {
			return err
		}
		options.Learn = true
		if len(args) > 0 {
			options.Lesson, err = parseTechnique(args[0])
			if err != nil {
				return fmt.Errorf("there is no technique %q: %w", args[0], err)
			}
		}
		return play(cmd, options)
	}
	return cmd
}
