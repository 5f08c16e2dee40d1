package view

import (
	"regexp"
	"strings"

	"github.com/rivo/uniseg"

	"tvsudoku/internal/text"
	"tvsudoku/setup/store"
)

// A Badge stands for a person: a disc in their colour, with their picture or else their initial. The zero value is none.
type Badge struct {
	Colour  store.Colour
	Picture store.Picture
	Initial string
}

// BadgeOf returns a player's badge, with their picture.
func BadgeOf(p store.Player) Badge { return Badge{p.Colour, p.Picture, firstLetter(p.Name)} }

var endingNumber = regexp.MustCompile(` \d\d?$`)

// Initial returns the first letter of a name, and the number that it may end in: G2 for Guest 2.
func Initial(name string) string {
	return firstLetter(name) + strings.TrimSpace(endingNumber.FindString(name))
}

// firstLetter returns the first character of a name as a capital. It is never empty.
func firstLetter(name string) string {
	first, _, _, _ := uniseg.FirstGraphemeClusterInString(strings.TrimSpace(text.Printable(name))+"?", -1)
	return strings.ToUpper(first)
}
