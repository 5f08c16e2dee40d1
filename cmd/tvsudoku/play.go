package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/osd"
)

func playCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "tvsudoku [INPUT]",
		Short: "Sudoku on a television, played with its remote",
		Long: `Play Sudoku on the TV with a remote control, or in a terminal.
The last game goes on, unless INPUT names a puzzle: a file, a photo, a link, - or 81 cells typed out.`,
		Args: cobra.MaximumNArgs(1),
	}
	const configUsage = "the `DIR` of setup.toml, the sudoku-list and the game (default $XDG_CONFIG_HOME/tvsudoku)"
	cmd.PersistentFlags().String("config", "", configUsage)
	optionsOf := addPlayFlags(cmd)
	size := addBareSizeFlag(cmd)

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		options, err := optionsOf(cmd)
		if err == nil && len(args) > 0 {
			options.Puzzle, options.Photos, err = puzzlesToOpen(cmd, args[0], *size)
		}
		if err != nil {
			return err
		}
		return play(cmd, options)
	}
	return cmd
}

// screenGCPercent suits a heap that is mostly the picture, which is no work to collect but costly to double.
const screenGCPercent = 25

func play(cmd *cobra.Command, options osd.Options) error {
	debug.SetGCPercent(screenGCPercent)
	return failed(osd.Play(cmd.Context(), options))
}

// puzzlesToOpen returns a text's first puzzle that can be played, or else one to correct; or all puzzles of a picture.
func puzzlesToOpen(cmd *cobra.Command, input string, size int) (first *format.Record, photos []format.Record, err error) {
	if _, missing := os.Stat(input); missing != nil && !strings.ContainsFunc(input, isNoLetter) {
		cmd.SuggestionsMinimumDistance = 2
		if near := cmd.SuggestionsFor(input); len(near) > 0 {
			return nil, nil, fmt.Errorf("there is no file or command %q; did you mean %s?", input, near[0])
		}
	}
	var faulty *format.Record
	in := newInputs(size, input)
	in.onPicture = newProgress().followPicture
	for p := range in.puzzles(cmd.Context()) {
		if first != nil {
			warn("%s holds more; playing its first puzzle. `tvsudoku import` puts all in the list", p.input)
			break
		}
		if p.err == nil {
			p.err = p.locate(p.Glance(cmd.Context()))
		}
		switch {
		case p.Photo != nil:
			photos = append(photos, p.Record)
			if p.err != nil {
				warn("%v", p.err)
			}
		case p.Playable(p.err):
			first = &p.Record
			if p.err != nil {
				warn("%v", p.err)
			}
		case faulty == nil && (p.Draft || errors.Is(p.err, engine.ErrSeveralSolutions)):
			faulty = new(p.AsDraft())
			fallthrough
		default:
			warn("%v", p.err)
		}
	}
	first = cmp.Or(first, faulty)
	if first == nil && photos == nil {
		return nil, nil, failed(errReported)
	}
	return first, photos, nil
}

func isNoLetter(char rune) bool { return !unicode.IsLetter(char) }
