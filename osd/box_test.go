//go:build box

package osd

import (
	"os"
	"os/signal"
	"testing"

	"golang.org/x/sys/unix"
)

// TestPanicOnRequest is a program for the test box, which looks at the console
// afterwards. It plays on the framebuffer, and panics in the background on SIGWINCH.
func TestPanicOnRequest(t *testing.T) {
	request := make(chan os.Signal, 1)
	signal.Notify(request, unix.SIGWINCH)
	l := newLoop(Options{Config: t.TempDir(), Stderr: os.Stderr})
	l.spawn(func() {
		<-request
		panic("as requested")
	})
	t.Errorf("the game ended without a panic: %v", l.play(t.Context(), l.Display.open))
}
