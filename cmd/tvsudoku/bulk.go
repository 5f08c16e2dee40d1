package main

import (
	"iter"
	"os"
)

// An outcome is what one piece of work has for stdout and for stderr.
type outcome struct {
	text string
	err  error
}

// inOrder works on several items at once, and prints the outcomes in the items'
// order. Any outcome with an error makes the whole a failure.
func inOrder[T any](jobs int, items iter.Seq[T], work func(T) outcome) error {
	queue := make(chan chan outcome, jobs-1) // and one that is being waited for
	go func() {
		defer close(queue)
		for item := range items {
			result := make(chan outcome, 1)
			queue <- result
			go func() { result <- work(item) }()
		}
	}()
	var overall error
	for result := range queue {
		o := <-result
		if _, err := os.Stdout.WriteString(o.text); err != nil {
			return failed(err)
		}
		if o.err != nil {
			warn("%v", o.err)
			overall = failed(errReported)
		}
	}
	return overall
}
