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

// These errors jump out of the sequence of lines.
var (
	errExit    = errors.New("exit")
	errRestart = errors.New("restart")
)

// A run is a macro being played.
type run struct {
	*Macro
	Options
	ctx     context.Context
	yield   func(Frame, error) bool
	stopped bool // the caller takes no more frames

	now         instruction
	nextIsPause bool   // the next instruction is a PAUSE
	file        string // the current file
	inFileLoop  bool   // FILES sets the current file
	printed     int
	noted       map[string]bool

	scene     Scene
	pictures  string // the file that the scene's pictures are from
	quiet     bool
	autoPause *Frame // unless nil, the pause that follows each command

	game      engine.Game
	reference engine.Grid // nil until REFGRID
	found     []engine.Grid
	shown     int // which of the solutions found is shown over the game, from 1; 0 is none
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
		if err != nil && err != errExit && !r.stopped {
			yield(Frame{}, err)
		}
	}
}

func (r *run) playBlocks() error {
	for _, b := range r.blocks {
		r.inFileLoop = b.files != nil
		for round := 0; round < b.rounds && b.instructions != nil; round++ {
			for i := range max(1, len(b.files)) {
				if r.inFileLoop {
					r.file = b.files[i]
				}
				if err := r.playAll(b.instructions); err != nil {
					return err
				}
			}
		}
		if r.inFileLoop {
			r.file = b.files[len(b.files)-1]
		}
	}
	return nil
}

func (r *run) playAll(instructions []instruction) error {
	for i, next := range instructions {
		r.now = next
		r.nextIsPause = i+1 < len(instructions) && instructions[i+1].word == "PAUSE"
		if r.debug {
			r.scene.Command = next.text
			r.emit(Frame{Output: next.text, Hold: moveTime})
		}
		if r.stopped || r.ctx.Err() != nil {
			return context.Canceled
		}
		switch err := next.act(r); {
		case err == errExit || err == errRestart:
			return err
		case err != nil:
			return r.at(next.line, fmt.Errorf("%s: %w", next.word, err))
		}
		if r.autoPause != nil && next.word != "PAUSE" {
			r.emit(*r.autoPause)
		}
	}
	return nil
}

// emit gives a frame the present scene, and hands it over.
func (r *run) emit(f Frame) {
	if r.stopped {
		return
	}
	f.Scene = r.scene
	f.Game = r.visible()
	r.stopped = !r.yield(f, nil)
}

// show emits a command's last frame. It is not held if the macro pauses there itself.
func (r *run) show(output string, hold time.Duration) {
	if r.nextIsPause || r.autoPause != nil {
		hold = 0
	}
	r.emit(Frame{Output: output, Hold: hold})
}

// note emits a note about the present line, only once even if that runs again.
func (r *run) note(text string) {
	text = r.at(r.now.line, fmt.Errorf("%s: %s", r.now.word, text)).Error()
	if !r.noted[text] {
		r.noted[text] = true
		r.emit(Frame{Note: text})
	}
}
