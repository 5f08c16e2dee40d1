package main

import (
	"github.com/spf13/cobra"

	"tvsudoku/osd"
)

func restoreCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "restore", Short: "Give the console back after a kill", Args: cobra.NoArgs}
	service := cmd.Flags().Bool("service", false, "also switch from the service's console to the first")
	cmd.RunE = func(*cobra.Command, []string) error { return failed(osd.Restore(*service)) }
	return cmd
}
