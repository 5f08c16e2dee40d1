// Package demo is the screen on which a macro plays. It has no part in the player's game.
package demo

import (
	"context"
	"iter"
	"time"

	"tvsudoku/osd/macro"
	"tvsudoku/osd/play/hub"
	"tvsudoku/osd/ui/host"
	"tvsudoku/remote"
)

// endTime is how long the last picture stays.
const endTime = 4 * time.Second

// A Programme is a macro that is ready to play.
type Programme struct {
	Name   string
	Frames iter.Seq2[macro.Frame, error]
	// Failed is called if the macro ends early. Ctrl+C gives context.Canceled.
	Failed func(error)

	// Scripted is set when --keys drives the game, so no time passes. The macro then runs straight
	// to the next halt, and skips timed halts once all of the script's Keys are pressed.
	Scripted bool
	Keys     int
}

type screen struct {
	Programme
	host  *host.Host
	next  func() (macro.Frame, error, bool)
	moved func()

	frame   macro.Frame
	due     time.Time // when the frame's time is up
	working bool      // the next one is being made
	paused  bool
	ended   bool
}

// Open starts a demonstration, and calls moved for each new frame.
func Open(h *host.Host, p Programme, moved func()) {
	s := &screen{Programme: p, host: h, moved: moved}
	s.next, _ = iter.Pull2(p.Frames) // the program ends with it
	h.Open(s)
	s.advance()
}

// Interrupt tells a demonstration, if one is open, that the user has interrupted the program.
func Interrupt(h *host.Host) {
	if s, ok := h.Top().(*screen); ok && !s.ended {
		s.Failed(context.Canceled)
	}
}

func (s *screen) advance() {
	if s.working {
		return
	}
	s.working = true
	s.due = time.Time{}
	pull := func() (*macro.Frame, error) {
		frame, err, more := s.next()
		if !more {
			return nil, nil
		}
		return &frame, err
	}
	hub.Start(s.host.Hub, hub.Unordered, pull, s.take)
}

// take shows a frame. It gets nil after the last one.
func (s *screen) take(frame *macro.Frame, err error) {
	s.working = false
	switch {
	case err != nil:
		s.Failed(err)
		s.host.Leave()
		return
	case frame == nil:
		s.ended = true
		s.due = s.host.Now.Add(endTime)
		return
	}
	s.frame = *frame
	s.due = s.host.Now.Add(frame.Hold)
	s.moved()
	if frame.Note != "" {
		s.host.Warn(frame.Note)
	}
	s.paused = s.paused || frame.Halt == macro.ForKey
	s.goOn()
}

// goOn advances past a frame that needs no wait.
func (s *screen) goOn() {
	halt := s.frame.Halt
	isInstant := s.frame.Hold == 0 && halt == macro.NoHalt
	isPassed := halt == macro.NoHalt || halt == macro.ForTime && s.host.Presses >= s.Keys
	if isInstant || s.Scripted && isPassed && !s.paused {
		s.advance()
	}
}

func (s *screen) Deadline() time.Time {
	if s.paused || s.Scripted {
		return time.Time{}
	}
	return s.due
}

func (s *screen) Expire() {
	s.due = time.Time{}
	if s.ended {
		s.host.Leave()
	} else {
		s.advance()
	}
}

// TakesAllButtons keeps an unknown remote from bringing up the offer to teach it, which would write the settings.
func (*screen) TakesAllButtons() {}

func (s *screen) Press(p remote.Press) {
	switch {
	case p.Repeat && p.Key != remote.Right:
	case p.Key == remote.Left, p.Key == remote.Back, p.Key == remote.Power, p.Key == remote.OK && s.ended:
		s.host.Leave()
	case p.Key == remote.OK && !s.paused:
		s.paused = true
	case p.Key == remote.OK:
		s.paused = false
		s.advance()
	case p.Key == remote.Right && !s.ended:
		s.advance()
	}
}
