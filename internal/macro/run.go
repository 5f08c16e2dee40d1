package macro

import (
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"time"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/setup"
)

// Options are what a macro needs from outside.
type Options struct {
	Seed     engine.Seed    // of the first puzzle that it generates
	Settings setup.Settings // the look that it starts with
	Table    setup.Table    // nil without a screen
	PDF      func(context.Context, io.Writer, format.Record) error
}

// These leave the order of the lines.
var (
	errExit    = errors.New("exit")
	errRestart = errors.New("restart")
)

// A run is a macro being played.
type run struct {
	*Macro
	Options
	ctx       context.Context
	yield     func(Frame, error) bool
	abandoned bool // nobody takes frames any more

	now        instruction
	pauseIsDue bool   // the next instruction is a PAUSE
	file       string // the current one
	fileIsHeld bool   // by FILES
	printed    int
	noted      map[string]bool

	scene      Scene
	pictures   string // the file of the scene's
	quiet      bool
	everyPause *Frame // what follows each command, if anything

	game      engine.Game
	reference engine.Grid // nil until REFGRID
	found     []engine.Grid
	shown     int // which of those covers the game, from 1; 0 is none
}

// Play yields the frames as the macro comes to them. An error is the last thing yielded.
func (m *Macro) Play(ctx context.Context, o Options) iter.Seq2[Frame, error] {
	return func(yield func(Frame, error) bool) {
		r := &run{Macro: m, Options: o, ctx: ctx, yield: yield, noted: map[string]bool{}}
		r.scene.Settings = o.Settings
		r.game = engine.NewDraft(engine.Classic(), nil)
		err := r.playBlocks()
		for err == errRestart {
			r.emit(Frame{Hold: moveTime, Halt: AtRestart})
			err = r.playBlocks()
		}
		if err != nil && err != errExit && !r.abandoned {
			yield(Frame{}, err)
		}
	}
}

func (r *run) playBlocks() error {
	for _, b := range r.blocks {
		r.fileIsHeld = b.files != nil
		for round := 0; round < b.rounds && b.instructions != nil; round++ {
			for i := range max(1, len(b.files)) {
				if r.fileIsHeld {
					r.file = b.files[i]
				}
				if err := r.playAll(b.instructions); err != nil {
					return err
				}
			}
		}
		if r.fileIsHeld {
			r.file = b.files[len(b.files)-1]
		}
	}
	return nil
}

func (r *run) playAll(instructions []instruction) error {
	for i, next := range instructions {
		r.now = next
		r.pauseIsDue = i+1 < len(instructions) && instructions[i+1].word == "PAUSE"
		if r.debug {
			r.scene.Command = next.text
			r.emit(Frame{Output: next.text, Hold: moveTime})
		}
		if r.abandoned || r.ctx.Err() != nil {
			return context.Canceled
		}
		switch err := next.act(r); {
		case err == errExit || err == errRestart:
			return err
		case err != nil:
			return r.at(next.line, fmt.Errorf("%s: %w", next.word, err))
		}
		if r.everyPause != nil && next.word != "PAUSE" {
			r.emit(*r.everyPause)
		}
	}
	return nil
}

// emit gives a frame the present scene, and hands it over.
func (r *run) emit(f Frame) {
	if r.abandoned {
		return
	}
	f.Scene = r.scene
	f.Game = r.visible()
	r.abandoned = !r.yield(f, nil)
}

// show is for a command's last frame. Where the macro sets the pace itself, ours gives way.
func (r *run) show(output string, hold time.Duration) {
	if r.pauseIsDue || r.everyPause != nil {
		hold = 0
	}
	r.emit(Frame{Output: output, Hold: hold})
}

// note says something about the present line, once however often that runs.
func (r *run) note(text string) {
	text = r.at(r.now.line, fmt.Errorf("%s: %s", r.now.word, text)).Error()
	if !r.noted[text] {
		r.noted[text] = true
		r.emit(Frame{Note: text})
	}
}
