// Command bench measures tvsudoku beside its peers, in one run.
// docs/performance.md gives the method.
package main

import (
	"bytes"
	"cmp"
	"fmt"
	"log"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: bench PATH-OF-TVSUDOKU")
	}
	qqwing := cmp.Or(os.Getenv("QQWING"), "qqwing")
	if _, err := exec.LookPath(qqwing); err != nil {
		log.Fatal("qqwing is the peer that every figure is held against: install it, or name it in QQWING")
	}
	solving(os.Args[1], qqwing)
	generating(qqwing)
	levels(os.Args[1])
	variants(os.Args[1])
	hints()
}

// run returns the processor time of a command on one thread, and its output.
func run(input []byte, command ...string) (time.Duration, []byte) {
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Env = append(os.Environ(), "GOMAXPROCS=1")
	cmd.Stdin = bytes.NewReader(input)
	cmd.Stderr = os.Stderr
	output, err := cmd.Output()
	if err != nil {
		log.Fatalf("%s: %v", command, err)
	}
	return cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime(), output
}

func median[T cmp.Ordered](values []T) T { return slices.Sorted(slices.Values(values))[len(values)/2] }

func mean(times []time.Duration) (sum time.Duration) {
	for _, t := range times {
		sum += t
	}
	return sum / time.Duration(len(times))
}

func figure(x float64) string {
	if x >= 100 {
		return fmt.Sprintf("%.0f", x)
	}
	return fmt.Sprintf("%.3g", x)
}

func in(unit, t time.Duration) string { return figure(float64(t) / float64(unit)) }

// beside gives a peer's milliseconds, and how many times ours that is.
func beside(peer, ours time.Duration) string {
	return fmt.Sprintf("%s (%s×)", in(time.Millisecond, peer), figure(float64(peer)/float64(ours)))
}

func heading(cells ...string) {
	fmt.Println()
	row(cells...)
	fmt.Println("|" + strings.Repeat("---|", len(cells)))
}

func row(cells ...string) { fmt.Println("| " + strings.Join(cells, " | ") + " |") }
