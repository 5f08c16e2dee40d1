package main

import (
	"context"
	"errors"
	"iter"
	"os"
	"os/signal"
	"sync/atomic"
	"syscall"
	"time"
)

// errInterrupted ends the program as Ctrl+C would have.
var errInterrupted = errors.New("interrupted")

// A remark is an error that is printed, but does not fail the command.
type remark struct{ error }

// A pipeline works on a stream of items with several cores, and prints in the
// items' order. Its memory does not grow with their number.
type pipeline[T any] struct {
	jobs int
	// strict ends it at the first error, which the other items would only repeat.
	strict bool
	// items calls idle before it waits for input, so that no answer is held back.
	items func(ctx context.Context, idle func()) iter.Seq[T]
	// work appends an item's output. An error goes to stderr, and fails the whole.
	work func(ctx context.Context, out []byte, item T) ([]byte, error)
	// share tells how much is done after that many items: 0 to 1, or less if unknown.
	share func(done uint64) float64

	// messages, unless nil, brings lines for stderr from work that takes long.
	messages <-chan string
	// slow, unless nil, returns the line for stderr about an item that has taken that long so far.
	slow func(item T, spent time.Duration) string

	// head and foot stand around the output, if there is any.
	head, foot string

	batchSize atomic.Int32
	printed   chan []byte // buffers to use again
}

func (p *pipeline[T]) run(ctx context.Context) (overall error) {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	// A write to a pipe that nobody reads cannot be interrupted.
	defer context.AfterFunc(ctx, func() {
		time.Sleep(time.Second)
		os.Exit(exitInterrupted)
	})()
	signal.Ignore(syscall.SIGPIPE)
	bar := newProgress()
	defer bar.erase()

	queue := make(chan chan batch, 2*p.jobs)
	p.printed = make(chan []byte, 3*p.jobs)
	go p.feed(ctx, queue)
	var done uint64
	begun := false
	defer func() {
		if begun {
			os.Stdout.WriteString(p.foot) // the previous write has reported any error
		}
	}()
	var next chan batch
	for batches := queue; ctx.Err() == nil; {
		select {
		case <-ctx.Done():
		case <-bar.ticks:
			bar.draw(done, p.share(done))
		case line := <-p.messages:
			bar.makeRoom(true)
			warn("%s", line)
		case next = <-batches:
			batches = nil
			if next == nil && ctx.Err() == nil {
				return overall
			}
		case finished := <-next:
			if finished.slow == "" {
				batches = queue
				next = nil
			}
			if ctx.Err() != nil {
				break
			}
			bar.makeRoom(len(finished.errors) > 0 || finished.slow != "")
			if !begun && len(finished.out) > 0 {
				finished.out = append([]byte(p.head), finished.out...)
				begun = true
			}
			_, err := os.Stdout.Write(finished.out)
			recycle(p.printed, finished.out)
			if errors.Is(err, syscall.EPIPE) {
				return overall // the reader has all that it wants
			}
			if err != nil {
				return failed(err)
			}
			for _, err := range finished.errors {
				warn("%v", err)
				if !errors.As(err, &remark{}) {
					overall = failed(errReported)
				}
			}
			if finished.slow != "" {
				warn("%s", finished.slow)
			}
			if p.strict && overall != nil {
				return overall
			}
			done += uint64(finished.count)
		}
	}
	return failed(errInterrupted)
}

// A task is a batch's items, and where their results go.
type task[T any] struct {
	items   []T
	results chan<- batch
}

// feed cuts the items into batches, hands them to the workers, and queues a channel for each one's result.
func (p *pipeline[T]) feed(ctx context.Context, queue chan<- chan batch) {
	defer close(queue)
	tasks := make(chan task[T])
	defer close(tasks)
	spare := make(chan []T, p.jobs+1)
	for range p.jobs {
		go func() {
			for t := range tasks {
				p.process(ctx, t.items, t.results)
				recycle(spare, t.items)
			}
		}()
	}
	var items []T
	dispatch := func() {
		if len(items) == 0 {
			return
		}
		results := make(chan batch, 1)
		queue <- results
		tasks <- task[T]{items, results}
		items = recycled(spare)
	}
	for item := range p.items(ctx, dispatch) {
		items = append(items, item)
		if len(items) >= int(p.batchSize.Load()) {
			dispatch()
		}
	}
	dispatch()
}
