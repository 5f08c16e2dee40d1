package main

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

// A process is the program with pipes to its stdin and from its stdout.
type process struct {
	*exec.Cmd
	in     io.WriteCloser
	pipe   io.ReadCloser
	out    *bufio.Reader
	stderr bytes.Buffer
}

func launch(t *testing.T, args string) *process {
	program, err := exec.LookPath("tvsudoku")
	words := strings.Fields(os.Getenv("EMULATOR") + " " + program + " " + args)
	p := &process{Cmd: exec.CommandContext(t.Context(), words[0], words[1:]...)}
	p.Stderr = &p.stderr
	p.in, _ = p.StdinPipe()
	p.pipe, _ = p.StdoutPipe()
	p.out = bufio.NewReader(p.pipe)
	if err == nil {
		err = p.Start()
	}
	if err != nil {
		t.Fatal("the program does not start")
	}
	return p
}

func (p *process) line(t *testing.T) string {
	line, err := p.out.ReadString('\n')
	if err != nil {
		t.Fatal(err)
	}
	return line
}

func (p *process) expectEnd(t *testing.T, status int) {
	_ = p.Wait()
	if p.ProcessState.ExitCode() != status || p.stderr.Len() > 0 {
		t.Errorf("it ended with %v, and said %q", p.ProcessState, p.stderr.String())
	}
}

func TestEachAnswerComesBeforeTheNextPuzzleIsSent(t *testing.T) {
	maker := launch(t, "generate -n 50")
	solver := launch(t, "solve")
	for range 50 {
		fmt.Fprint(solver.in, maker.line(t))
		if answer := solver.line(t); len(answer) != 82 {
			t.Errorf("got %q", answer)
		}
	}
	solver.in.Close()
	solver.expectEnd(t, 0)
	maker.expectEnd(t, 0)
}

func TestAClosedPipeEndsItQuietly(t *testing.T) {
	p := launch(t, "generate -n 9999999999")
	p.line(t)
	p.pipe.Close()
	p.expectEnd(t, 0)
}

func TestCtrlCLeavesWholeLines(t *testing.T) {
	p := launch(t, "generate -n 9999999999")
	p.line(t)
	if err := p.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	if rest, _ := io.ReadAll(p.out); len(rest)%82 != 0 {
		t.Errorf("%d bytes followed", len(rest))
	}
	p.expectEnd(t, exitInterrupted)
}

func TestCtrlCEndsItEvenIfNobodyReads(t *testing.T) {
	p := launch(t, "generate -n 9999999999 --givens 81 --format grid")
	p.line(t)
	time.Sleep(500 * time.Millisecond) // for the pipe to fill
	if err := p.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	p.expectEnd(t, exitInterrupted)
}

func TestTheBarIsErased(t *testing.T) {
	var screen strings.Builder
	bar := progress{to: &screen}
	bar.draw(7, 0.5)
	bar.makeRoom(false)
	line := "[###############               ]  50%  7 puzzles"
	if screen.String() != "\r"+line {
		t.Errorf("got %q", screen.String())
	}
	bar.makeRoom(true)
	if screen.String() != "\r"+line+"\r"+strings.Repeat(" ", len(line)+2)+"\r" {
		t.Errorf("got %q", screen.String())
	}
}

func TestASlowPuzzleIsNamedAndHoldsBackNoEarlierAnswer(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := pipeline[time.Duration]{
			work: func(_ context.Context, out []byte, takes time.Duration) ([]byte, error) {
				time.Sleep(takes)
				return fmt.Appendln(out, takes), nil
			},
			slow: func(takes, spent time.Duration) string { return fmt.Sprint(takes, " after ", spent) },
		}
		results := make(chan batch, 1)
		go b.process(t.Context(), []time.Duration{0, 7 * time.Second, 0}, results)
		for _, want := range [][2]string{{"0s\n", "7s after 3s"}, {"", "7s after 6s"}, {"7s\n0s\n", ""}} {
			if got := <-results; string(got.out) != want[0] || got.slow != want[1] {
				t.Errorf("got %q and %q, want %q", got.out, got.slow, want)
			}
		}
	})
}
