package main

import (
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"tvsudoku/internal/shelf"
	"tvsudoku/setup/store"
)

func showCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "show", Short: "Print the game in progress", Args: cobra.NoArgs}
	_, formatFor := addOutputFlag(cmd, "list", "list-any")
	unfinished := cmd.Flags().Bool("unfinished", false,
		"print every unfinished game as a list-any line, the current one first")
	cmd.MarkFlagsMutuallyExclusive("unfinished", "format")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		folder, err := configFolder(cmd)
		if err != nil {
			return err
		}
		if *unfinished {
			return failed(showUnfinished(store.Folder(folder)))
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

// showUnfinished goes on past a game that cannot be opened.
func showUnfinished(folder store.Folder) error {
	var shown []shelf.ID
	show := func(s *store.Session, err error) error {
		if s == nil || !shelf.Wants(*s) || slices.Contains(shown, shelf.IDOf(*s)) {
			return err
		}
		shown = append(shown, shelf.IDOf(*s))
		_, err = fmt.Println(s.ListLine())
		return err
	}
	problems := show(folder.Load())
	ids, err := shelf.Shelf(folder).IDs()
	for _, id := range ids {
		problems = errors.Join(problems, show(shelf.Shelf(folder).Get(id)))
	}
	return errors.Join(problems, err)
}
