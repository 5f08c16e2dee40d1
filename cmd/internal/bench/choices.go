package main

import (
	"cmp"
	"context"
	"fmt"
	"log"
	"runtime"
	"slices"
	"time"

	"tvsudoku/engine"
	"tvsudoku/engine/generator"
	"tvsudoku/engine/variants"
)

// A choice is one of the New game screen's, with the times that its puzzles took, in rising order.
type choice struct {
	generator.Order
	times []time.Duration
}

func (c *choice) sample(count int, clock func() time.Duration) {
	for seed := len(c.times); seed < count; seed++ {
		start := clock()
		_, err := generator.Generate(context.Background(), c.Order, engine.Seed(seed))
		if err != nil {
			log.Fatalf("%v, seed %d: %v", c, seed, err)
		}
		c.times = append(c.times, clock()-start)
	}
	slices.Sort(c.times)
}

// onAllCores makes the same puzzles again, and takes the time that passes.
func (c *choice) onAllCores() *choice {
	again, start := &choice{Order: c.Order}, time.Now()
	again.Cores = runtime.NumCPU()
	before := runtime.GOMAXPROCS(again.Cores)
	defer runtime.GOMAXPROCS(before)
	again.sample(len(c.times), func() time.Duration { return time.Since(start) })
	return again
}

func (c *choice) percentile(p int) time.Duration { return c.times[(len(c.times)*p+99)/100-1] }

func (c *choice) String() string {
	return fmt.Sprintf("%s %d×%[2]d, %v", c.Kind.Variant, c.Kind.Size, c.Level)
}

func allChoices() (all []*choice) {
	for _, e := range variants.WithPairs() {
		for _, size := range engine.Sizes() {
			kind := variants.Kind{Size: size, Variant: e.Name}
			for _, level := range generator.Levels(kind) {
				if level != engine.Any {
					all = append(all, &choice{Order: generator.Order{Kind: kind, Level: level, Symmetric: true}})
				}
			}
		}
	}
	return all
}

// choices lists the slowest choices. Only those with a slow puzzle among their first few get a larger sample.
func choices() {
	const few, many, shown = 5, 40, 5
	const goal = 250 * time.Millisecond
	all, over := allChoices(), 0
	for _, c := range all {
		c.sample(few, processorTime)
		if c.percentile(100) > goal/5 {
			c.sample(many, processorTime)
		}
		if c.percentile(95) > goal {
			over++
		}
	}
	slices.SortFunc(all, func(a, b *choice) int { return cmp.Compare(b.percentile(95), a.percentile(95)) })
	title := fmt.Sprintf("The slowest of %d choices, ms", len(all))
	heading(title, "median", "95th percentile", fmt.Sprintf("the same on %d cores", runtime.NumCPU()))
	for _, c := range all[:max(shown, over+1)] {
		ms := func(t time.Duration) string { return in(time.Millisecond, t) }
		row(c.String(), ms(c.percentile(50)), ms(c.percentile(95)), ms(c.onAllCores().percentile(95)))
	}
}
