// Package parallel spreads a search over several cores, with the results of one.
package parallel

import (
	"context"
	"fmt"
	"iter"
	"runtime/debug"
)

// A JobSource returns the next of an endless series of jobs, of which none depends on another's result.
type JobSource[T any] func(context.Context) (job func() T)

// InOrder yields the results of jobs. It works ahead on several cores once the first result
// has not sufficed, and yields the same on any count of them. No job outlasts it, and a job's panic becomes its own.
func InOrder[T any](ctx context.Context, cores int, next JobSource[T]) iter.Seq[T] {
	return func(yield func(T) bool) {
		for yield(next(ctx)()) {
			if cores > 1 {
				workAhead(ctx, cores, next, yield)
				return
			}
		}
	}
}

func workAhead[T any](ctx context.Context, cores int, next JobSource[T], yield func(T) bool) {
	ctx, cancel := context.WithCancel(ctx)
	w := workers[T]{ended: make(chan outcome[T], cores), results: map[int]T{}}
	defer w.awaitAll()
	defer cancel()
	for number := 0; ; {
		result, isThere := w.results[number]
		switch {
		case isThere:
			delete(w.results, number)
			number++
			if !yield(result) {
				return
			}
		case w.running < cores:
			w.start(next(ctx))
		default:
			w.awaitOne()
		}
	}
}

// workers run jobs, which they number from 0.
type workers[T any] struct {
	started, running int
	ended            chan outcome[T]
	results          map[int]T // by number
}

type outcome[T any] struct {
	number int
	result T
	crash  string // a panic's cause and stack
}

func (w *workers[T]) start(job func() T) {
	e := outcome[T]{number: w.started}
	w.started++
	w.running++
	go func() {
		defer func() {
			if cause := recover(); cause != nil {
				e.crash = fmt.Sprintf("%v\n\n%s", cause, debug.Stack())
			}
			w.ended <- e
		}()
		e.result = job()
	}()
}

func (w *workers[T]) awaitOne() {
	e := <-w.ended
	w.running--
	if e.crash != "" {
		panic(e.crash)
	}
	w.results[e.number] = e.result
}

func (w *workers[T]) awaitAll() {
	for w.running > 0 {
		w.awaitOne()
	}
}
