// Package variants is the one table of the variants that can be generated. The
// generator, the screens and the command line all read it.
package variants

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"tvsudoku/engine"
	"tvsudoku/internal/phrase"
)

// A Family is the variants that take up the same part of the board, and so do not combine. Lines do, as there are few.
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
	Name  Variant
	Title phrase.Text
	// Rules are the kinds that its puzzles have. Those that bind the whole board
	// hold from the start, and the others come from the motifs, or else make clues for the solution.
	Rules  []*engine.RuleKind
	Motifs []Motif
	Family Family
	Jigsaw bool
	// Grids, unless nil, returns the corners of several.
	Grids func(size int) []engine.Place
	// BareFrom, unless Any, is the level from which its puzzles have no givens.
	BareFrom engine.Level
	Easiest  engine.Level
	// ExtremeBySearch has an extreme puzzle's givens chosen by uniqueness alone, which is several times quicker
	// than by techniques. It suits variants whose hardest puzzles nearly always yield to a chain.
	ExtremeBySearch bool
	// Reuses is how many further attempts share a full grid, where one is slow to find. Motifs are then fitted to it.
	Reuses int
	// Hardest has, for each size that is made, the highest level that is common
	// enough to be made while someone waits.
	Hardest map[int]engine.Level
}

// Corners returns the top left corner of each of its grids.
func (e Entry) Corners(size int) []engine.Place {
	if e.Grids == nil {
		return []engine.Place{{}}
	}
	return e.Grids(size)
}

// IsBareAt reports whether its puzzles of a level have no givens.
func (e Entry) IsBareAt(l engine.Level) bool {
	return e.BareFrom != engine.Any && max(l, engine.Easy) >= e.BareFrom
}

// Plus stands between the names of a combination.
const Plus = "+"

// Named returns an entry, or an empty one.
func Named(name Variant) (e Entry, ok bool) {
	if first, second, isPair := strings.Cut(string(name), Plus); isPair {
		return combined(single(Variant(first)), single(Variant(second)))
	}
	e = single(name)
	return e, e.Name != ""
}

func single(name Variant) Entry {
	if i := slices.IndexFunc(All, func(e Entry) bool { return e.Name == name }); i >= 0 {
		return All[i]
	}
	return Entry{}
}

// excludedPairs are of different families, but one variant makes the other pointless, or hardly
// a grid meets both, or the clues would run out of the grid that is shown.
var excludedPairs = []Variant{
	"samurai+killer", "samurai+thermo", "samurai+arrow", "samurai+whispers", "samurai+renban",
	"samurai+region-sum", "jigsaw+region-sum",
	"kropki+non-consecutive", "renban+non-consecutive", "diagonal+non-consecutive", "diagonal+anti-knight",
}

func combines(a, b Entry) bool {
	if a.Family > b.Family {
		a, b = b, a
	}
	// The other families' rules are laid on a grid of boxes, or stand around one.
	suitsLayouts := b.Family >= Cages && b.Family <= Cells
	isExcluded := slices.Contains(excludedPairs, a.Name+Plus+b.Name) || slices.Contains(excludedPairs, b.Name+Plus+a.Name)
	haveRoom := a.Family != b.Family || a.Family == Lines && a.Name != b.Name
	return a.Family != Alone && haveRoom && (a.Family != Layouts || suitsLayouts) && !isExcluded
}

// strongClues are the variants whose clues leave no step above medium, once there are others beside them.
var strongClues = []Variant{"greater-than", "sandwich", "skyscraper", "non-consecutive"}

// combined returns the entry of a pair. That has so many clues that the levels above hard are rare.
func combined(a, b Entry) (e Entry, ok bool) {
	if !combines(a, b) {
		return Entry{}, false
	}
	e = Entry{
		Name: a.Name + Plus + b.Name, Title: phrase.Textf("%v + %v", a.Title, b.Title),
		Rules: slices.Concat(a.Rules, b.Rules), Jigsaw: a.Jigsaw || b.Jigsaw, Grids: a.Grids,
		Hardest: levels{9: engine.Hard}, Motifs: slices.Concat(a.Motifs, b.Motifs),
	}
	if !e.Jigsaw { // whose layout leaves room to draw the motifs first
		e.Reuses = max(a.Reuses, b.Reuses)
	}
	// Cages on every cell would hide the other's clues, and leave them nothing to say. But few fit a grid that is there first.
	if (a.Family == Cages || b.Family == Cages) && min(a.Family, b.Family) > Diagonals && e.Reuses == 0 {
		e.Motifs = append(e.Motifs, fewCages)
	}
	if slices.Contains(strongClues, a.Name) || slices.Contains(strongClues, b.Name) {
		e.Hardest[9] = engine.Medium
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
func Partners(name Variant) (names []Variant) {
	for _, e := range All {
		if combines(single(name), e) {
			names = append(names, e.Name)
		}
	}
	return names
}

// IsJigsaw reports whether a variant has regions of its own.
func IsJigsaw(name Variant) bool {
	e, _ := Named(name)
	return e.Jigsaw
}

// Parse returns the variant, or the pair of them, that a user has typed.
func Parse(text string) (Variant, error) {
	isJoin := func(char rune) bool { return strings.ContainsRune(Plus+",", char) }
	hyphens := strings.NewReplacer("_", "-", " ", "-")
	var names []Variant
	for name := range strings.FieldsFuncSeq(strings.ToLower(text), isJoin) {
		names = append(names, Variant(hyphens.Replace(strings.TrimSpace(name))))
	}
	name := Variant(join(names, Plus))
	isUnknown := func(name Variant) bool { return single(name).Name == "" }
	switch _, ok := Named(name); {
	case ok:
		return name, nil
	case len(names) == 0 || slices.ContainsFunc(names, isUnknown):
		return "", fmt.Errorf("use %s", join(Names(), ", "))
	case len(names) > 2:
		return "", errors.New("two variants at most go together")
	case Partners(names[0]) == nil:
		return "", fmt.Errorf("%s goes with no other variant", names[0])
	}
	return "", fmt.Errorf("%s does not go with %s, but with %s", names[0], names[1], join(Partners(names[0]), ", "))
}

func join(names []Variant, separator string) string {
	words := make([]string, len(names))
	for i, name := range names {
		words[i] = string(name)
	}
	return strings.Join(words, separator)
}
