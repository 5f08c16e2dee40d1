package document

import (
	"slices"
	"strings"
)

// The words by which a key tells what its value is.
var (
	startWords    = []string{"initial", "original", "given", "clue", "start"}
	givensWords   = append([]string{"mission", "question", "quiz", "puzzle", "unsolved"}, startWords...)
	gridWords     = append([]string{"sudoku", "grid", "board", "cells", "problem"}, givensWords...)
	solutionWords = []string{"solution", "solved", "answer"}
	progressWords = []string{"current", "progress", "state", "user", "player", "saved", "entries", "guess"}
	notesWords    = []string{"note", "pencil", "candidate", "mark"}
	historyWords  = []string{"history", "undo", "redo", "moves", "steps", "hints"}
	regionWords   = []string{"regions", "jigsaw", "irregular"}
	ruleWords     = []string{
		"cage", "killer", "thermo", "arrow", "kropki", "constraint", "diagonal", "knight", "antiking", "sandwich",
		"renban", "whisper", "palindrome", "consecutive", "inequalit", "windoku",
	}
)

// The keys of a cell that is an object.
var (
	valueKeys = []string{"value", "digit", "val", "number", "num", "v"}
	notesKeys = []string{"notes", "earmarks", "candidates", "pencilmarks", "marks"}

	setterFlags = []string{
		"given", "fixed", "locked", "readonly", "clue", "initial", "original", "preset", "prefilled", "immutable",
	}
	playerFlags = []string{"editable", "mutable", "modifiable", "userinput"}
	hiddenFlags = []string{"hidden", "masked"}
	shownFlags  = []string{"visible", "shown"}
	allFlags    = slices.Concat(setterFlags, playerFlags, hiddenFlags, shownFlags)
)

// flagOf returns the word of a cell's flag, as in isGiven or initialValue, and "" for any other key.
func flagOf(key string) string {
	word := strings.TrimSuffix(strings.TrimPrefix(key, "is"), "value")
	if slices.Contains(allFlags, word) {
		return word
	}
	return ""
}

// ownerByFlag returns the owner of a cell that has a flag with that key and value.
func ownerByFlag(key string, isSet bool) owner {
	namesSetter := containsAny(key, setterFlags)
	switch {
	case containsAny(key, notesWords), !namesSetter && !containsAny(key, playerFlags):
		return unknownOwner
	case isSet == namesSetter:
		return setter
	}
	return player
}

func containsAny(key string, words []string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(key, word) })
}

func namesSolution(key string) bool {
	return containsAny(key, solutionWords) && !strings.Contains(key, "unsolved")
}
