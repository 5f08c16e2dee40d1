// Package testsets gives tests the public puzzle sets, which are not part of the project.
package testsets

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// Lines returns those of a set, or skips the test if the sets are not at hand.
func Lines(t testing.TB, name string) []string {
	folder := os.Getenv("TVSUDOKU_PUZZLES")
	if folder == "" {
		t.Skip("TVSUDOKU_PUZZLES does not name the folder of the public puzzle sets")
	}
	data, err := os.ReadFile(filepath.Join(folder, name))
	if err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.TrimSpace(strings.ReplaceAll(string(data), "\r", "")), "\n")
}
