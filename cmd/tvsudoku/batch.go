package main

import (
	"context"
	"sync"
	"time"
)

const (
	// Quick items go in batches that are worth a goroutine and a write; slow ones singly.
	batchTime  = 2 * time.Millisecond
	batchLimit = 256
	// slowTime is when a batch first reports a slow item. It reports again each time the wait has doubled.
	slowTime = 3 * time.Second
)

// A batch is the output and the errors of some consecutive items.
type batch struct {
	count  int
	out    []byte
	errors []error
	slow   string // unless empty, more results follow, and this line tells what holds them up
}

// A batchRun gathers results, which its timer may hand over early.
type batchRun struct {
	results chan<- batch // it has room for one

	mutex sync.Mutex
	ready batch
	next  int // the item being worked on
	ended bool
	timer *time.Timer
}

// process works on some items, and sends their results.
func (p *pipeline[T]) process(ctx context.Context, items []T, results chan<- batch) {
	start := time.Now()
	run := &batchRun{results: results, ready: batch{out: recycled(p.printed)}}
	if p.slow != nil {
		run.watch(start, func(i int, spent time.Duration) string { return p.slow(items[min(i, len(items)-1)], spent) })
	}
	var out []byte
	for _, item := range items {
		var err error
		out, err = p.work(ctx, out[:0], item)
		run.add(out, err)
		if err != nil && p.strict {
			break
		}
	}
	p.batchSize.Store(int32(min(batchLimit, batchTime*time.Duration(len(items))/(time.Since(start)+1))))
	run.end()
}

// watch starts a timer that reports a slow item, and hands over the results before it.
func (r *batchRun) watch(start time.Time, describe func(item int, spent time.Duration) string) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.timer = time.AfterFunc(slowTime, func() {
		r.mutex.Lock()
		defer r.mutex.Unlock()
		if r.ended {
			return
		}
		spent := time.Since(start)
		r.timer.Reset(spent)
		early := r.ready
		early.slow = describe(r.next, spent)
		select {
		case r.results <- early:
			r.ready = batch{}
		default: // the last one still waits behind an earlier batch
		}
	})
}

func (r *batchRun) add(out []byte, err error) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.next++
	r.ready.count++
	r.ready.out = append(r.ready.out, out...)
	if err != nil {
		r.ready.errors = append(r.ready.errors, err)
	}
}

func (r *batchRun) end() {
	r.mutex.Lock()
	r.ended = true
	if r.timer != nil {
		r.timer.Stop()
	}
	r.mutex.Unlock()
	r.results <- r.ready
}

// recycle offers a slice's memory for another batch.
func recycle[T any](spare chan<- []T, used []T) {
	select {
	case spare <- used[:0]:
	default:
	}
}

// recycled returns an empty slice, with memory if some is spare.
func recycled[T any](spare <-chan []T) []T {
	select {
	case s := <-spare:
		return s
	default:
		return nil
	}
}
