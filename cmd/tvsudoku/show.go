package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"tvsudoku/setup/store"
)

func showCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "show", Short: "Print the game in progress", Args: cobra.NoArgs}
	_, formatFor := addOutputFlag(cmd, "list", "list-any")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		folder, err := configFolder(cmd)
		if err != nil {
			return err
		}
		session, err := store.Folder(folder).Load()
		if err != nil {
			return failed(err)
		}
		if session == nil {
			return failed(fmt.Errorf("there is no game in progress in %s", folder))
		}
		format := formatFor(session.Game.Puzzle())
		text, err := format.Text(session.Record)
		if err != nil {
			return failed(err)
		}
		warnOfDrops(format.Drops(session.Record))
		head, foot := format.Frame()
		_, err = fmt.Print(head, text, foot)
		return failed(err)
	}
	return cmd
}
