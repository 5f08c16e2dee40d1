package main

import (
	"context"
	"log"
	"os"
	"strconv"
	"time"

	"tvsudoku/engine"
)

// turns is how often the generators alternate.
const turns = 10

func generating(qqwing string) {
	plugin := os.Getenv("PLUGIN")
	heading("Givens, ms a puzzle", "median", "mean", "qqwing, any count", "plug-in, median")
	for _, c := range []struct {
		engine.Recipe
		eachTurn  int
		pluginCan bool
	}{
		{engine.Recipe{Givens: 36, Symmetric: true}, 2000, true},
		{engine.Recipe{Givens: 26, Symmetric: true}, 1000, true},
		{engine.Recipe{Givens: 24, Symmetric: true}, 200, false},
		{engine.Recipe{Givens: 22, Symmetric: true}, 30, false},
		{engine.Recipe{Givens: 20, Symmetric: true}, 10, false},
		{engine.Recipe{Givens: 18}, 10, false},
	} {
		var ours, qqwings, plugins []time.Duration
		seed := engine.Seed(1)
		for range turns {
			const qqwingCount = 40
			spent, _ := run(nil, qqwing, "--generate", strconv.Itoa(qqwingCount), "--symmetry", "rotate180")
			qqwings = append(qqwings, spent/qqwingCount)
			for range c.eachTurn {
				ours = append(ours, timeOne(c.Recipe, seed))
				seed = seed.Next()
			}
			for i := 0; i < 2 && plugin != "" && c.pluginCan; i++ {
				spent, _ := run(nil, plugin, "--dump", strconv.Itoa(c.Givens))
				plugins = append(plugins, spent)
				time.Sleep(time.Second) // its seed is the time
			}
		}
		name := strconv.Itoa(c.Givens)
		last := ""
		if c.Symmetric {
			name += " symmetric"
		}
		if len(plugins) > 0 {
			last = beside(median(plugins), median(ours))
		}
		qqwingCell := beside(mean(qqwings), median(ours))
		row(name, in(time.Millisecond, median(ours)), in(time.Millisecond, mean(ours)), qqwingCell, last)
	}
}

func timeOne(r engine.Recipe, seed engine.Seed) time.Duration {
	start := time.Now()
	if _, err := engine.Generate(context.Background(), r, seed); err != nil {
		log.Fatal(err)
	}
	return time.Since(start)
}
