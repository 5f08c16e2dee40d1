package format

import (
	"slices"
	"strings"
)

// What the keys of a document say, by a word that they contain.
var (
	startWords    = []string{"initial", "original", "given", "clue", "start"}
	givensWords   = append([]string{"mission", "question", "quiz", "puzzle", "unsolved"}, startWords...)
	gridWords     = append([]string{"sudoku", "grid", "board", "cells", "problem"}, givensWords...)
	solutionWords = []string{"solution", "solved", "answer"}
	progressWords = []string{"current", "progress", "state", "user", "player", "saved", "entries", "guess"}
	notesWords    = []string{"note", "pencil", "candidate", "mark"}
	pastWords     = []string{"history", "undo", "redo", "moves", "steps", "hints"}
	regionWords   = []string{"regions", "jigsaw", "irregular"}
	ruleWords     = []string{
		"cage", "killer", "thermo", "arrow", "kropki", "constraint", "diagonal", "knight", "antiking", "sandwich",
		"renban", "whisper", "palindrome", "consecutive", "inequalit", "windoku",
	}
)

func says(key string, words []string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(key, word) })
}

func saysSolution(key string) bool {
	return says(key, solutionWords) && !strings.Contains(key, "unsolved")
}
