package main

import (
	"cmp"
	"context"
	"fmt"
	"log"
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

func (c *choice) sample(count int) {
	for seed := len(c.times); seed < count; seed++ {
		start := time.Now()
		_, err := generator.Generate(context.Background(), c.Order, engine.Seed(seed))
		if err != nil {
			log.Fatalf("%v, seed %d: %v", c, seed, err)
		}
		c.times = append(c.times, time.Since(start))
	}
	slices.Sort(c.times)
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
	const few, many, quick, shown = 5, 40, 200 * time.Millisecond, 5
	all, over := allChoices(), 0
	for _, c := range all {
		c.sample(few)
		if c.percentile(100) > quick {
			c.sample(many)
		}
		if c.percentile(95) >= time.Second {
			over++
		}
	}
	slices.SortFunc(all, func(a, b *choice) int { return cmp.Compare(b.percentile(95), a.percentile(95)) })
	heading(fmt.Sprintf("The slowest of %d choices, ms", len(all)), "median", "95th percentile")
	for _, c := range all[:max(shown, over+1)] {
		row(c.String(), in(time.Millisecond, c.percentile(50)), in(time.Millisecond, c.percentile(95)))
	}
}
