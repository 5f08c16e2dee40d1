package document

import (
	"slices"
	"strings"
	"unicode"

	"tvsudoku/engine/format/tree"
)

// An owner tells where a cell's number came from. In a grid, the numbers of the highest owner are the givens.
type owner int8

const (
	solver owner = iota - 2 // the number is the solution's, and no progress
	player
	unknownOwner
	setter
)

// The words of a cell's flags, as in isGiven, and of the keys of masks.
var (
	setterFlags = []string{
		"given", "fixed", "locked", "readonly", "clue", "initial", "original", "preset", "prefilled", "immutable",
		"provided",
	}
	playerFlags = []string{"editable", "mutable", "modifiable", "userinput", "userentered"}
	solverFlags = []string{"hidden", "masked", "calculated", "computed", "derived", "deduced"}
	shownFlags  = []string{"visible", "shown", "show", "revealed"}
	allFlags    = slices.Concat(setterFlags, playerFlags, solverFlags, shownFlags)
)

// originKeys are those of a cell's members that have a word for its owner, such as "origin": "user".
var originKeys = []string{"origin", "source", "type", "celltype", "kind", "state", "status", "class", "owner"}

var originWords = map[owner][]string{
	setter: append([]string{"puzzle", "problem"}, setterFlags...),
	player: append([]string{"user", "player", "entered", "guess", "guessed"}, playerFlags...),
	solver: append([]string{"solver", "solved", "solution", "trial"}, solverFlags...),
}

// flagOf returns the word of a cell's flag, as in isGiven or initialValue, and "" for any other key.
func flagOf(key string) string {
	word := strings.TrimSuffix(strings.TrimPrefix(key, "is"), "value")
	if slices.Contains(allFlags, word) {
		return word
	}
	return ""
}

// ownerByMember returns what one member of a cell says about its owner.
func ownerByMember(n *tree.Node) owner {
	key := n.Key()
	if slices.Contains(originKeys, key) {
		return ownerByWords(n.Value())
	}
	switch flag, isSet := flagOf(key), !n.IsEmpty(); {
	case slices.Contains(setterFlags, flag) && isSet, slices.Contains(playerFlags, flag) && !isSet:
		return setter
	case slices.Contains(setterFlags, flag), slices.Contains(playerFlags, flag):
		return player
	case slices.Contains(solverFlags, flag) && isSet, slices.Contains(shownFlags, flag) && !isSet:
		return solver
	}
	return unknownOwner
}

// ownerByWords reads a text such as "Calculated" or "cell cell-given".
func ownerByWords(text string) (o owner) {
	for word := range strings.FieldsFuncSeq(strings.ToLower(text), func(char rune) bool { return !unicode.IsLetter(char) }) {
		for named, words := range originWords {
			if slices.Contains(words, word) {
				o = o.and(named)
			}
		}
	}
	return o
}

// and combines two statements about one cell. The solver wins over the setter, and the setter over the player.
func (o owner) and(other owner) owner {
	switch {
	case o == solver || other == solver:
		return solver
	case o == setter || other == setter:
		return setter
	}
	return min(o, other)
}
