package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"tvsudoku/internal/config"
	"tvsudoku/osd"
	"tvsudoku/setup"
	"tvsudoku/setup/store"
)

func importCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "import [INPUT...]", Short: "Add puzzles to the sudoku-list, or take over the settings from VDR's setup.conf"}
	size := addBareSizeFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		folder, err := configFolder(cmd)
		if err != nil {
			return err
		}
		i := &importer{table: osd.Settings()}
		i.settings = i.table.In(folder)
		in := newInputs(*size, args...)
		in.divert = i.takeSettings
		if err := i.takePuzzles(cmd.Context(), in); err != nil {
			return failed(err)
		}
		if i.troubled {
			return failed(errReported)
		}
		return nil
	}
	return cmd
}

type importer struct {
	table    setup.Table
	settings setup.File
	troubled bool
}

func (i *importer) complain(err error) {
	warn("%v", err)
	i.troubled = true
}

func (i *importer) takeSettings(name string, r io.Reader) io.Reader {
	taken, rest := i.table.TakeOver(name, r)
	if taken == nil {
		return rest
	}
	for _, problem := range taken.Problems {
		warn("%s: %v", name, problem)
	}
	if len(taken.Changed) == 0 {
		i.troubled = true
	} else if err := i.settings.Save(taken.Settings, taken.Changed); err != nil {
		i.complain(err)
	} else {
		say(os.Stdout, "took over %d settings into %s", len(taken.Changed), i.settings.Path())
	}
	return nil
}

func (i *importer) takePuzzles(ctx context.Context, in *inputs) error {
	var batch store.Batch
	bar := newProgress()
	defer bar.erase()
	for p := range in.puzzles {
		if p.err == nil {
			p.err = p.locate(batch.Take(ctx, p.Record, fileOf(p.input)))
		}
		if errors.Is(p.err, store.ErrFull) {
			return fmt.Errorf("%w; nothing was added", p.err)
		} else if p.err != nil {
			bar.erase()
			i.complain(p.err)
		}
		select {
		case <-bar.ticks:
			bar.draw(uint64(batch.Len()), in.share())
		default:
		}
	}
	if batch.Len() == 0 {
		return nil
	}
	// Which list is meant must not be a guess.
	if err := i.settings.Create(); err != nil {
		return err
	}
	reading := i.settings.Load()
	if reading.Incomplete || errors.Is(errors.Join(reading.Problems...), config.ErrListInDoubt) {
		for _, problem := range reading.Problems {
			warn("%v", problem)
		}
		return errors.New("nothing was added, because the list's place is in doubt")
	}
	path := i.settings.ListPath(reading.Settings)
	added, first, err := store.List(path).Add(&batch)
	if added > 0 {
		path = store.List(path).PathOf(first)
	}
	bar.erase()
	switch {
	case err == nil:
		say(os.Stdout, "added %d to %s; duplicates skipped: %d", added, path, batch.Len()-added)
	case added > 0:
		say(os.Stdout, "added %d to %s", added, path)
	}
	return err
}

// fileOf returns "" for an input that is no file.
func fileOf(input string) string {
	if input == stdinName || input == typedName {
		return ""
	}
	return input
}
