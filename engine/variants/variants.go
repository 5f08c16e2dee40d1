// Package variants is the one table of the variants that can be generated. The
// engine, the generator, the screens and the command line all read it.
package variants

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"tvsudoku/engine/phrase"
)

// A Level is a logic.Level, which this package lies below.
type Level uint8

// The levels.
const (
	Any Level = iota
	Easy
	Medium
	Hard
	Expert
	Extreme
)

// LevelNames are those of the levels in scripts and files.
var LevelNames = []string{"any", "easy", "medium", "hard", "expert", "extreme"}

func (l Level) String() string { return LevelNames[l] }

// A Family is the variants that take up the same part of the board, and so do not combine.
type Family uint8

// The families.
const (
	Alone Family = iota
	Layouts
	Diagonals
	Everywhere
	Cages
	Lines
	Edges
	Cells
	Outside
)

// An Entry is one variant, or a combination of two.
type Entry struct {
	Name  string // in scripts and files
	Title error  // on the screen, as a phrase
	// Rules are the kinds that its puzzles have. Those that bind the whole board
	// hold from the start, and the others make clues for the solution.
	Rules  []string
	Family Family
	Jigsaw bool
	// Grids, unless nil, returns the corners of several.
	Grids func(size int) []Place
	// BareFrom, unless Any, is the level from which its puzzles have no givens.
	BareFrom Level
	Easiest  Level
	// Searched marks the variants whose seeds of the first release need its ways: an extreme puzzle rests on a search.
	Searched bool
	// Reuses is how many further attempts share a full grid, where one is slow to find.
	Reuses int
	// Hardest has, for each size that is made, the highest level that is common
	// enough to be made while someone waits.
	Hardest map[int]Level
}

// IsBareAt reports whether its puzzles of a level have no givens.
func (e Entry) IsBareAt(l Level) bool { return e.BareFrom != Any && max(l, Easy) >= e.BareFrom }

// Plus stands between the names of a combination.
const Plus = "+"

// Named returns an entry, or an empty one.
func Named[S ~string](name S) (e Entry, ok bool) {
	if first, second, isPair := strings.Cut(string(name), Plus); isPair {
		return combined(single(first), single(second))
	}
	e = single(string(name))
	return e, e.Name != ""
}

func single(name string) Entry {
	if i := slices.IndexFunc(All, func(e Entry) bool { return e.Name == name }); i >= 0 {
		return All[i]
	}
	return Entry{}
}

// senseless are the pairs of different families that leave nothing of one of them, or hardly a grid, or
// whose clues would run out of the grid that is shown.
var senseless = []string{
	"samurai+killer", "samurai+thermo", "samurai+arrow", "samurai+whispers", "samurai+renban",
	"kropki+non-consecutive", "renban+non-consecutive", "diagonal+non-consecutive", "diagonal+anti-knight",
}

func combines(a, b Entry) bool {
	if a.Family > b.Family {
		a, b = b, a
	}
	// The other families' rules are laid on a grid of boxes, or stand around one.
	suitsLayouts := b.Family >= Cages && b.Family <= Cells
	isSenseless := slices.Contains(senseless, a.Name+Plus+b.Name) || slices.Contains(senseless, b.Name+Plus+a.Name)
	return a.Family != Alone && a.Family != b.Family && (a.Family != Layouts || suitsLayouts) && !isSenseless
}

// telling are those whose clues leave no step above medium, once there are others beside them.
var telling = []string{"greater-than", "sandwich", "skyscraper", "non-consecutive"}

// combined has so many clues that the levels above hard are rare.
func combined(a, b Entry) (e Entry, ok bool) {
	if !combines(a, b) {
		return Entry{}, false
	}
	e = Entry{
		Name: a.Name + Plus + b.Name, Title: phrase.New("%w + %w", a.Title, b.Title),
		Rules: slices.Concat(a.Rules, b.Rules), Jigsaw: a.Jigsaw || b.Jigsaw, Grids: a.Grids,
		Reuses: max(a.Reuses, b.Reuses), Hardest: levels{9: Hard},
	}
	if slices.Contains(telling, a.Name) || slices.Contains(telling, b.Name) {
		e.Hardest[9] = Medium
	}
	if b.Grids != nil {
		e.Grids = b.Grids
	}
	return e, true
}

// WithPairs returns All, and behind it each combination once.
var WithPairs = sync.OnceValue(func() []Entry {
	entries := slices.Clone(All)
	for i, a := range All {
		for _, b := range All[i+1:] {
			if pair, ok := combined(a, b); ok {
				entries = append(entries, pair)
			}
		}
	}
	return entries
})

// Partners returns the names of those that combine with one.
func Partners[S ~string](name S) (names []S) {
	for _, e := range All {
		if combines(single(string(name)), e) {
			names = append(names, S(e.Name))
		}
	}
	return names
}

// IsJigsaw reports whether a variant has regions of its own.
func IsJigsaw[S ~string](name S) bool {
	e, _ := Named(name)
	return e.Jigsaw
}

// Parse returns the name of a variant, or of two, as a user has typed it.
func Parse(text string) (name string, err error) {
	isJoin := func(char rune) bool { return strings.ContainsRune(Plus+",", char) }
	names := strings.FieldsFunc(strings.ToLower(text), isJoin)
	for i := range names {
		names[i] = strings.NewReplacer("_", "-", " ", "-").Replace(strings.TrimSpace(names[i]))
	}
	name = strings.Join(names, Plus)
	isUnknown := func(name string) bool { return single(name).Name == "" }
	switch _, ok := Named(name); {
	case ok:
		return name, nil
	case len(names) == 0 || slices.ContainsFunc(names, isUnknown):
		var all []string
		for _, e := range All {
			all = append(all, e.Name)
		}
		return "", fmt.Errorf("use %s", strings.Join(all, ", "))
	case len(names) > 2:
		return "", errors.New("two variants at most go together")
	case Partners(names[0]) == nil:
		return "", fmt.Errorf("%s goes with no other variant", names[0])
	}
	partners := strings.Join(Partners(names[0]), ", ")
	return "", fmt.Errorf("%s does not go with %s, but with %s", names[0], names[1], partners)
}
