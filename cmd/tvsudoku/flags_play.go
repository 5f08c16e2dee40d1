package main

import (
	"errors"
	"fmt"
	"image"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"tvsudoku/osd"
	"tvsudoku/remote"
	"tvsudoku/setup/store"
)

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
