package osd

import (
	"fmt"
	"io"
	"strings"

	"tvsudoku/osd/internal/view"
)

// A logger writes messages to stderr, or holds them back while that is the
// terminal that shows the game.
type logger struct {
	to      io.Writer
	holding bool
	held    []string
}

func (l *logger) warn(text string) {
	if l.held = append(l.held, text); !l.holding {
		l.release()
	}
}

func (l *logger) release() {
	for _, text := range l.held {
		fmt.Fprintln(l.to, "tvsudoku:", strings.Map(view.Printable, text))
	}
	l.held, l.holding = nil, false
}
