// Package osd lets another program run the game: one loop that takes keys, ticks and finished
// jobs, and shows the result on a TV, in a terminal or in a file.
package osd

import (
	"context"
	"image"
	"io"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/logic"
	game "tvsudoku/internal/osd"
	"tvsudoku/internal/osd/locale"
	"tvsudoku/internal/osd/ui"
	"tvsudoku/remote"
	"tvsudoku/setup"
)

// Options say what to play, and where.
type Options struct {
	Config  string         // the folder of setup.toml, the sudoku-list and the game in progress
	Puzzle  *format.Record // nil resumes the last game; a draft opens for correction
	Seed    engine.Seed    // of the first new puzzle
	Display Display
	Screen  image.Point // the size of a png
	Inputs  []string    // event devices, instead of every remote found

	// Service makes the game one that only a signal ends: quitting leads to a
	// standby screen, and a missing or busy screen is waited for.
	Service bool

	// Script, unless nil, is pressed instead of real keys. Each key's work is
	// finished before the next, the clock stands still, and the game then ends.
	Script []remote.Press

	Stdout, Stderr io.Writer
}

// A Display says where the game is shown. The zero value picks by how the program was started.
type Display struct{ display game.Display }

// ParseDisplay reads auto, /dev/fbN, /dev/dri/cardN, term, png:FILE or text.
func ParseDisplay(text string) (Display, error) {
	display, err := game.ParseDisplay(text)
	return Display{display}, err
}

// Play runs the game until the player quits, a signal comes or the context ends.
// On every way out, a panic too, it saves the game and gives the display back.
func Play(ctx context.Context, o Options) error {
	return game.Play(ctx, game.Options{
		Config: o.Config, Puzzle: o.Puzzle, Seed: o.Seed,
		Display: o.Display.display, Screen: o.Screen, Inputs: o.Inputs,
		Service: o.Service, Script: o.Script, Stdout: o.Stdout, Stderr: o.Stderr,
	})
}

// Doctor writes what it finds of screens, console, settings, HDMI-CEC and remotes, with a cure
// for each problem. It then shows keys as they are pressed, until none has come for a while.
// Config and inputs are as in Options. It reports whether all is well.
func Doctor(ctx context.Context, out io.Writer, config string, inputs []string) (healthy bool) {
	return game.Doctor(ctx, out, config, inputs)
}

// Restore puts the console back in text mode after a game was killed: the one
// that the caller is on, or else the one that the screen shows. For a service,
// whose console has no login, it also switches to the first.
func Restore(service bool) error { return game.Restore(service) }

// Settings returns the table of settings, which depends on the game's commands.
func Settings() setup.Table { return ui.Table() }

// Reason puts a step in the words of the game's hints.
func Reason(shape *engine.Shape, s logic.Step) string { return locale.Digits.FullReason(shape, s) }
