package osd

import (
	"fmt"
	"io"

	"tvsudoku/internal/text"
)

// A logger writes messages to stderr, or holds them back while that is the
// terminal that shows the game.
type logger struct {
	to      io.Writer
	holding bool
	held    []string
}

func (l *logger) warn(message string) {
	l.held = append(l.held, message)
	if !l.holding {
		l.release()
	}
}

func (l *logger) release() {
	for _, message := range l.held {
		fmt.Fprintln(l.to, "tvsudoku:", text.Printable(message))
	}
	l.held = nil
	l.holding = false
}
