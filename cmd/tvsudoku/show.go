package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"tvsudoku/setup/store"
)

func showCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "show", Short: "Print the game in progress", Args: cobra.NoArgs}
	format := addFormatFlag(cmd, "list")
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
		if dropped := format.Drops(session.Record); len(dropped) > 0 {
			warn("this format leaves out %s; --format list keeps all", strings.Join(dropped, " and "))
		}
		_, err = fmt.Print(format.Text(session.Record))
		return failed(err)
	}
	return cmd
}
