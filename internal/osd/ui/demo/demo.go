// Package demo is the screen on which a macro plays. It has no part in the player's game.
package demo

import (
	"context"
	"iter"
	"time"

	"tvsudoku/internal/macro"
	"tvsudoku/internal/osd/hub"
	"tvsudoku/internal/osd/ui/host"
	"tvsudoku/remote"
)

// endTime is how long the last picture stays.
const endTime = 4 * time.Second

// A Programme is a macro that is ready to play.
type Programme struct {
	Name   string
	Frames iter.Seq2[macro.Frame, error]
	// Failed hears why it ends too soon. The player's Ctrl+C is context.Canceled.
	Failed func(error)

	// Scripted is set where the clock stands still. The macro then runs at once to the
	// next halt, and past the timed ones when all of the script's Keys have come.
	Scripted bool
	Keys     int
}

type screen struct {
	Programme
	host  *host.Host
	next  func() (macro.Frame, error, bool)
	moved func()

	frame   macro.Frame
	due     time.Time // when it has been seen
	working bool      // the next one is being made
	paused  bool
	ended   bool
}

// Open starts a demonstration. Moved hears of each new picture.
func Open(h *host.Host, p Programme, moved func()) {
	s := &screen{Programme: p, host: h, moved: moved}
	s.next, _ = iter.Pull2(p.Frames) // the program ends with it
	h.Open(s)
	s.advance()
}

// Interrupt tells a demonstration, if one is open, that the program is being broken off.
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

// take gets nil behind the last frame.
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

// goOn passes a frame that there is no need to wait on.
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

// TakesAllButtons keeps an unknown remote from being offered a lesson, which would write the settings.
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
