package main

import "github.com/spf13/cobra"

func phoneCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "phone",
		Short: "Show the code that connects a phone",
		Long: `Open the game on its Phone screen. A phone that scans the code can send puzzles,
take them away, and act as a remote. Outside a terminal, the code's address is also printed.
With --display text or png:FILE, each new screen is written until the connection ends.`,
		Args: cobra.NoArgs,
	}
	optionsOf := addPlayFlags(cmd)

	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		options, err := optionsOf(cmd)
		if err != nil {
			return err
		}
		options.Phone = true
		return play(cmd, options)
	}
	return cmd
}
