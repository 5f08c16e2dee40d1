package main

import (
	"fmt"
	"log"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// A ratedPuzzle has Sudoku Explainer's rating, or 0 if its set gives none.
type ratedPuzzle struct {
	line   string
	rating float64
}

// A rater is a program that rates the puzzles in puzzles.txt, with its totals so far.
type rater struct {
	command   []string
	answers   string         // the file that it writes, beside its output
	rating    *regexp.Regexp // finds each in that file
	time      time.Duration
	kibibytes int64
	same      int     // how many ratings equal Sudoku Explainer's
	apart     float64 // and the sum of the differences
}

// rating compares grade with skfr in three bands of ratings.
func rating(tvsudoku string) {
	folder, skfr := os.Getenv("TVSUDOKU_PUZZLES"), os.Getenv("SKFR")
	if folder == "" || skfr == "" {
		return
	}
	heading("Ratings", "puzzles", "ms a puzzle", "skfr", "MiB", "skfr", "same as Explainer", "skfr", "mean error", "skfr")
	for _, band := range []struct {
		name, set       string
		lowest, highest float64
		most            int
	}{
		{"from 6.2", "rated.txt", 6.2, 7.9, 400},
		{"from 8", "rated.txt", 8, 9.9, 300},
		{"from 10", "rated-10.txt", 10, 12, 60},
		{"from 11", "hardest.txt", 0, 12, 40},
	} {
		puzzles := ratedPuzzles(filepath.Join(folder, band.set), band.lowest, band.highest)
		var sample []ratedPuzzle
		for i := range min(band.most, len(puzzles)) {
			sample = append(sample, puzzles[i*len(puzzles)/min(band.most, len(puzzles))])
		}
		if sample != nil {
			compareRaters(band.name, tvsudoku, skfr, sample)
		}
	}
}

// ratedPuzzles returns none if there is no such set.
func ratedPuzzles(path string, lowest, highest float64) (puzzles []ratedPuzzle) {
	text, _ := os.ReadFile(path)
	for line := range strings.Lines(string(text)) {
		puzzle, rest, _ := strings.Cut(strings.TrimSpace(line), " ")
		rating, _ := strconv.ParseFloat(rest, 64)
		if rating >= lowest && rating <= highest {
			puzzles = append(puzzles, ratedPuzzle{puzzle, rating})
		}
	}
	return puzzles
}

func compareRaters(name, tvsudoku, skfr string, puzzles []ratedPuzzle) {
	const ratingTurns = 5
	ours := &rater{
		command: []string{tvsudoku, "grade", "--jobs", "1", "puzzles.txt"},
		answers: "output.txt", rating: regexp.MustCompile(`(?m)^\w+ (\S+)`),
	}
	peer := &rater{command: []string{skfr, "-ipuzzles"}, answers: "puzzles_rat.txt", rating: regexp.MustCompile(`ED=([^/]+)`)}
	count := len(puzzles)
	for turn := range ratingTurns {
		some := puzzles[turn*count/ratingTurns : (turn+1)*count/ratingTurns]
		ours.rate(some)
		peer.rate(some)
	}
	each := ours.time / time.Duration(count)
	cells := []string{name, fmt.Sprint(count), in(time.Millisecond, each), beside(peer.time/time.Duration(count), each)}
	cells = append(cells, fmt.Sprint(ours.kibibytes>>10), fmt.Sprint(peer.kibibytes>>10))
	agreement := make([]string, 4)
	for i, r := range []*rater{ours, peer} {
		if puzzles[0].rating > 0 {
			agreement[i] = fmt.Sprintf("%.0f%%", 100*float64(r.same)/float64(count))
			agreement[2+i] = fmt.Sprintf("%.3f", r.apart/float64(count))
		}
	}
	row(append(cells, agreement...)...)
}

func (r *rater) rate(puzzles []ratedPuzzle) {
	folder := must(os.MkdirTemp("", "bench"))
	defer os.RemoveAll(folder)
	input := must(os.Create(filepath.Join(folder, "puzzles.txt")))
	defer input.Close()
	for _, p := range puzzles {
		must(fmt.Fprintln(input, p.line))
	}
	output := must(os.Create(filepath.Join(folder, "output.txt")))
	defer output.Close()
	cmd := exec.Command(must(filepath.Abs(must(exec.LookPath(r.command[0])))), r.command[1:]...)
	cmd.Dir, cmd.Stdout, cmd.Env = folder, output, append(os.Environ(), "GOMAXPROCS=1")
	kibibytes, err := runMeasured(cmd)
	if err != nil {
		log.Fatalf("%s: %v", r.command, err)
	}
	r.time += cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
	r.kibibytes = max(r.kibibytes, kibibytes)

	answers := r.rating.FindAllSubmatch(must(os.ReadFile(filepath.Join(folder, r.answers))), -1)
	if len(answers) != len(puzzles) {
		log.Fatalf("%s did not rate every puzzle", r.command[0])
	}
	for i, answer := range answers {
		rating := must(strconv.ParseFloat(string(answer[1]), 64))
		r.apart += math.Abs(rating - puzzles[i].rating)
		if rating == puzzles[i].rating {
			r.same++
		}
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
