package main

import (
	"bytes"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

const (
	rounds = 9
	// roundTime is long enough to make a program's start negligible.
	roundTime = 400 * time.Millisecond
)

// A solver reads puzzles on stdin, and proves each unique.
type solver struct {
	name    string
	command []string
}

type puzzleSet struct {
	name  string
	lines [][]byte
}

func solving(tvsudoku, qqwing string) {
	solvers := []solver{{"tvsudoku", []string{tvsudoku, "solve", "--jobs", "1"}}}
	for peer := range strings.SplitSeq(os.Getenv("SOLVERS"), ",") {
		if name, command, ok := strings.Cut(peer, "="); ok {
			solvers = append(solvers, solver{name, strings.Fields(command)})
		}
	}
	solvers = append(solvers, solver{"qqwing", []string{qqwing, "--solve", "--count-solutions", "--nosolution"}})

	titles := []string{"Set, µs a puzzle"}
	for _, s := range solvers {
		titles = append(titles, s.name)
	}
	heading(append(titles, "our KiB allocated", "allocations")...)
	for _, set := range puzzleSets(tvsudoku) {
		row(slices.Concat([]string{set.name}, race(solvers, set), costOf(set.take(len(set.lines))).memory())...)
	}
}

// race lets the solvers take turns, so that other load on the machine affects them alike.
func race(solvers []solver, set puzzleSet) (cells []string) {
	counts, times := make([]int, len(solvers)), make([][]time.Duration, len(solvers))
	for round := range 2 + rounds { // the first two find how many puzzles fill a round
		for i, s := range solvers {
			count := max(counts[i], 20)
			spent, output := run(set.take(count), s.command...)
			if bytes.Count(output, []byte("\n")) < count {
				log.Fatalf("%s did not answer every puzzle", s.name)
			}
			if each := spent / time.Duration(count); round < 2 {
				counts[i] = int(roundTime / each)
			} else {
				times[i] = append(times[i], each)
			}
		}
	}
	for i := range solvers {
		ratios := make([]float64, rounds)
		for round := range ratios {
			ratios[round] = float64(times[i][round]) / float64(times[0][round])
		}
		cells = append(cells, in(time.Microsecond, median(times[i])))
		if i > 0 {
			cells[i] += " (" + figure(median(ratios)) + "×)"
		}
	}
	return cells
}

// take returns puzzles from all over the set, which may be sorted by difficulty.
func (s puzzleSet) take(count int) (text []byte) {
	const stride = 7919 // a prime
	for i := range int64(count) {
		text = append(append(text, s.lines[i*stride%int64(len(s.lines))]...), '\n')
	}
	return text
}

func puzzleSets(tvsudoku string) (sets []puzzleSet) {
	add := func(name string, text []byte) {
		set := puzzleSet{name: name}
		for line := range bytes.Lines(text) {
			set.lines = append(set.lines, bytes.Fields(line)[0])
		}
		sets = append(sets, set)
	}
	folder := os.Getenv("TVSUDOKU_PUZZLES")
	if folder == "" {
		_, text := run(nil, tvsudoku, "generate", "-n", "2000", "--givens", "25", "--seed", "1")
		add("our own, 25 givens", text)
		return sets
	}
	for _, name := range []string{"rated", "17-clue", "top1465", "hardest"} {
		text, err := os.ReadFile(filepath.Join(folder, name+".txt"))
		if err != nil {
			log.Fatal(err)
		}
		add(name, text)
	}
	return sets
}
