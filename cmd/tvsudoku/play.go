package main

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"os"
	"runtime/debug"
	"slices"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/osd"
	"tvsudoku/remote"
	"tvsudoku/setup/store"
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

// An optionsReader returns what a command's flags say.
type optionsReader func(*cobra.Command) (osd.Options, error)

// addPlayFlags adds the flags of every command that opens the player's game.
func addPlayFlags(cmd *cobra.Command) optionsReader {
	screenOptions := addScreenFlags(cmd)
	player := cmd.Flags().String("player", "", "play as `NAME`, who is added if new (default: the one chosen last)")
	const togetherUsage = "these players take the seats of a joint game, which is the first one's"
	together := addFlag(cmd, "together", "NAME,NAME...", "", togetherUsage, parseNames)
	cmd.MarkFlagsMutuallyExclusive("player", "together")
	race := cmd.Flags().Bool("race", false, "the players of --together race, each on a board of their own")
	date := addDateFlag(cmd, "take this for today's date")
	service := cmd.Flags().Bool("service", false, "never quit by a key, but go to standby; wait for the screen")

	return func(cmd *cobra.Command) (osd.Options, error) {
		options, err := screenOptions(cmd)
		options.Player, options.Date, options.Service = *player, *date, *service
		options.Together, options.Race = *together, *race
		return options, err
	}
}

// addScreenFlags adds the flags of every command that can open a screen.
func addScreenFlags(cmd *cobra.Command) optionsReader {
	const (
		displayUsage = "auto, /dev/fbN, /dev/dri/cardN, term, png:FILE or text; the last two write the last screen"
		keysUsage    = `press these and quit, like "up 5 blue"; text:WORD types letters, and @2 goes on with the second seat's remote`
	)
	display := addFlag(cmd, "display", "D", "auto", displayUsage, osd.ParseDisplay)
	screen := addFlag(cmd, "screen", "WxH", "1280x720", "the size of a png", parseScreen)
	inputs := addInputFlag(cmd)
	script := addFlag(cmd, "keys", "KEYS", "", keysUsage, parseKeys)
	seed := addSeedFlag(cmd)

	return func(cmd *cobra.Command) (osd.Options, error) {
		folder, err := configFolder(cmd)
		return osd.Options{
			Config: folder, Display: *display, Screen: *screen, Inputs: *inputs, Script: *script, Seed: *seed,
			Stdout: os.Stdout, Stderr: os.Stderr,
		}, err
	}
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

func parseScreen(text string) (image.Point, error) {
	w, h, _ := strings.Cut(strings.ToLower(text), "x")
	width, widthErr := between(320, 7680)(w)
	height, heightErr := between(240, 4320)(h)
	if widthErr != nil || heightErr != nil {
		return image.Point{}, errors.New("use WIDTHxHEIGHT, from 320x240 to 7680x4320")
	}
	return image.Pt(width, height), nil
}

func parseNames(text string) (names []string, err error) {
	for name := range strings.SplitSeq(text, ",") {
		name = strings.TrimSpace(name)
		if name == "" || slices.Contains(names, name) || len(names) == store.SeatLimit {
			return nil, fmt.Errorf("use up to %d different names, with commas between them", store.SeatLimit)
		}
		names = append(names, name)
	}
	return names, nil
}

func parseKeys(text string) ([]remote.Press, error) {
	presses, sender := []remote.Press{}, remote.SeatSender(1)
	for word := range strings.FieldsSeq(text) {
		if number, ok := strings.CutPrefix(word, "@"); ok {
			seat, err := between(1, store.SeatLimit)(number)
			if err != nil {
				return nil, fmt.Errorf("there is no seat %q: %w after the @", word, err)
			}
			sender = remote.SeatSender(seat)
			continue
		}
		if letters, ok := strings.CutPrefix(word, "text:"); ok {
			for _, char := range letters {
				presses = append(presses, remote.Press{Text: char, Sender: sender})
			}
			continue
		}
		key, err := remote.ParseKey(word)
		if err != nil {
			return nil, fmt.Errorf("%w text:WORD", err)
		}
		presses = append(presses, remote.Press{Key: key, Sender: sender})
	}
	return presses, nil
}
