package main

import (
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"golang.org/x/term"
)

const barWidth = 30

// A progress is a bar on stderr, if that is a terminal. Quick work ends before
// its first tick.
type progress struct {
	to     io.Writer
	ticks  <-chan time.Time // nil without a terminal
	shared bool             // stdout goes to a terminal too
	shown  int              // the length of the bar on the screen
}

func newProgress() *progress {
	p := &progress{to: os.Stderr, shared: term.IsTerminal(int(os.Stdout.Fd()))}
	if term.IsTerminal(int(os.Stderr.Fd())) {
		p.ticks = time.Tick(250 * time.Millisecond)
	}
	return p
}

func (p *progress) draw(done uint64, share float64) {
	if share >= 0 || done > 0 { // or someone may be typing the first one
		p.show(fmt.Sprintf("%d puzzles", done), share)
	}
}

// followPicture shows how far the reading of a picture has come, until it is done.
func (p *progress) followPicture(done float64) {
	select {
	case <-p.ticks:
		p.show("reading the picture", done)
	default:
	}
	if done == 1 {
		p.erase()
	}
}

func (p *progress) show(text string, share float64) {
	if share >= 0 {
		share = min(share, 1)
		text = fmt.Sprintf("[%-*s] %3d%%  %s", barWidth, strings.Repeat("#", int(share*barWidth)), int(share*100), text)
	}
	fmt.Fprintf(p.to, "\r%-*s", p.shown, text)
	p.shown = len(text)
}

// announce puts the name of a last step in place of the bar, if the work was slow enough to have one.
func (p *progress) announce(step string) {
	if p.shown > 0 {
		p.erase()
		p.shown, _ = fmt.Fprint(p.to, step)
	}
}

// makeRoom takes the bar away before output that would run into it.
func (p *progress) makeRoom(onStderr bool) {
	if p.shared || onStderr {
		p.erase()
	}
}

// warn prints a line on stderr in place of the bar.
func (p *progress) warn(format string, values ...any) {
	p.erase()
	warn(format, values...)
}

func (p *progress) erase() {
	if p.shown > 0 {
		const echo = len("^C")
		fmt.Fprintf(p.to, "\r%*s\r", p.shown+echo, "")
		p.shown = 0
	}
}
