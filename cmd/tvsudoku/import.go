package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"tvsudoku/osd/household"
	"tvsudoku/osd/ui"
	"tvsudoku/setup"
	"tvsudoku/setup/store"
)

func importCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "import [INPUT...]",
		Short: "Add puzzles to the sudoku-list, or take over VDR's setup.conf or Sudoku1's .magic or .ani",
	}
	size := addBareSizeFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		folder, err := configFolder(cmd)
		if err != nil {
			return err
		}
		// The heap is mostly the batch, which is no work to collect but costly to double.
		debug.SetGCPercent(25)
		i := &importRun{inputs: newInputs(*size, args...), folder: folder, bar: newProgress()}
		i.Table = ui.Table()
		i.settings = i.Table.In(folder)
		if err := i.run(cmd.Context()); err != nil {
			return failed(err)
		}
		if i.hadError {
			return failed(errReported)
		}
		return nil
	}
	return cmd
}

// An importRun is one call of the command.
type importRun struct {
	store.Importer
	inputs   *inputs
	folder   string
	settings setup.File
	bar      *progress
	hadError bool
}

func (i *importRun) complain(err error) {
	i.bar.warn("%v", err)
	i.hadError = true
}

func (i *importRun) run(ctx context.Context) error {
	defer i.bar.erase()
	i.inputs.onPicture = i.bar.followPicture
	i.inputs.warn = func(err error) { i.bar.warn("%v", err) }
	for s := range i.inputs.sources {
		if s.err != nil {
			i.complain(s.err)
			continue
		}
		i.Each = func(v store.Verdict) { i.note(s.Name, v) }
		settings, err := i.Read(ctx, s.Reader, s.Options, fileOf(s.Name))
		if err != nil {
			return fmt.Errorf("%s: %w; nothing was added", s.Name, err)
		}
		if settings != nil {
			i.takeSettings(s.Name, settings)
		}
	}
	if i.Batch.Len() == 0 {
		return nil
	}
	return i.addToList()
}

func (i *importRun) note(input string, v store.Verdict) {
	if v.Err != nil {
		i.bar.warn("%s: %v", input, v.Problem())
	}
	i.hadError = i.hadError || !v.Kept
	select {
	case <-i.bar.ticks:
		i.bar.draw(uint64(i.Batch.Len()), i.inputs.share())
	default:
	}
}

func (i *importRun) takeSettings(input string, taken *setup.Takeover) {
	for _, problem := range taken.Problems {
		i.bar.warn("%s: %v", input, problem)
	}
	if len(taken.Changed) == 0 {
		i.hadError = true
		return
	}
	if err := i.settings.Save(taken.Settings, taken.Changed); err != nil {
		i.complain(err)
		return
	}
	say(os.Stdout, "took over %d settings into %s", len(taken.Changed), i.settings.Path())
}

func (i *importRun) addToList() error {
	// Which list is meant must not be a guess.
	if err := i.settings.Create(); err != nil {
		return err
	}
	reading := i.settings.Load()
	for _, problem := range reading.Problems {
		i.bar.warn("%v", problem)
	}
	if reading.Incomplete || errors.Is(errors.Join(reading.Problems...), setup.ErrListInDoubt) {
		return errors.New("nothing was added, because the list's place is in doubt")
	}
	list := household.New(i.folder).Settings("").List(reading.Settings)
	path, absence := list.Path, list.Absence()
	if absence != nil && !i.mayCreateList(absence) {
		return errors.New("nothing was added; mend list_file, or create that file with touch")
	}
	i.bar.announce("writing the list")
	added, first, err := list.Add(&i.Batch)
	i.bar.erase()
	if added > 0 {
		path = list.PathOf(first)
	}
	switch {
	case err == nil:
		say(os.Stdout, "added %d to %s; duplicates skipped: %d", added, path, i.Batch.Len()-added)
	case added > 0:
		say(os.Stdout, "added %d to %s", added, path)
	}
	return err
}

// mayCreateList asks a person. A script has nobody to ask, and may start a list only if the folder has no other.
func (i *importRun) mayCreateList(absence error) bool {
	i.bar.warn("%v", absence)
	keyboard, err := os.Open("/dev/tty") // stdin may be the puzzles
	if err == nil {
		defer keyboard.Close()
	}
	if err != nil || !term.IsTerminal(int(os.Stderr.Fd())) {
		_, err := os.Stat(i.settings.ListPath(setup.Defaults()))
		return err != nil
	}
	fmt.Fprint(os.Stderr, "Create it? [y/N] ")
	answer, _ := bufio.NewReader(keyboard).ReadString('\n')
	return strings.HasPrefix(strings.ToLower(answer), "y")
}

// fileOf returns "" for an input that is no file.
func fileOf(input string) string {
	if input == stdinName || input == typedName {
		return ""
	}
	return input
}
