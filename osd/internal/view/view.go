// Package view is what the player sees, as plain data. The painter and the
// terminal show the same View, and neither knows the game.
package view

import (
	"tvsudoku/engine"
	"tvsudoku/engine/logic"
	"tvsudoku/setup"
)

// PageRows is how many rows of a menu every display has room for.
const PageRows = 12

// ProblemsShown is how many a panel has room for.
const ProblemsShown = 3

// NarrowText is about how many characters a narrow panel holds.
const NarrowText = 250

// A View is one whole screen: a board with a panel beside it, or a page.
type View struct {
	Board Board
	Panel Panel
	Keys  [4]string // what red, green, yellow and blue do now
	Style Style

	Shade Shade
	Frame bool // a line runs along the margin
}

// A Shade says how much of the screen is lit.
type Shade uint8

// The shades.
const (
	Lit Shade = iota
	Dimmed
	Dark // black, but for the panel's note
)

// Style holds the settings that decide about pixels.
type Style struct {
	LargeFont, SmallFont setup.Font
	Backdrop             setup.Backdrop // never auto
	Transparency         int            // 0 over the plain backdrop
	Premultiplied        bool
	Margin               int
	Aspect               setup.Aspect
	Palette              setup.Palette
}

// A Board is the grid.
type Board struct {
	Shape *engine.Shape
	Cells []Cell
	// Cursor is NoCursor on a board that is not being played.
	Cursor engine.Cell
	// Pattern and Digits say how possible numbers are shown.
	Pattern, Digits bool
	// Possible tells the cursor's notes or possible numbers, for cells too small to show them.
	Possible string
	// Rules tells those of the cursor's cell, for a display that cannot draw them all.
	Rules string
	// Highlight is the number that stands out, or Empty.
	Highlight engine.Digit
	// A hint outlines Houses, and joins candidates by Links.
	Houses [][]engine.Cell
	Links  []Link
}

// A Link is a line between two candidates.
type Link logic.Link

// A Role is what a candidate is in a hint.
type Role uint8

// The roles.
const (
	KeyRole Role = iota
	StruckRole
	PlacedRole
)

// NoCursor is a Board's cursor when there is none.
const NoCursor engine.Cell = -1

// A Cell is the whole look of one cell, apart from the cursor.
type Cell struct {
	Digit    engine.Digit
	Tone     Tone
	Possible engine.DigitSet
	Notes    engine.DigitSet
	Roles    [3]engine.DigitSet // in a hint
	Dim      bool               // it has no part in a hint
	// These two hold even where another tone has taken the colour.
	Incorrect, Marked bool
}

// A Tone is what a cell's colour says.
type Tone uint8

// The tones.
const (
	Plain Tone = iota
	Given
	Marked
	Incorrect
	Ambiguous
)

// Paint returns that of the tone's ground, and that of its number.
func (t Tone) Paint() (ground, text setup.Paint) {
	paints := [...][2]setup.Paint{
		Plain:     {setup.CellPaint, setup.CellTextPaint},
		Given:     {setup.GivenPaint, setup.GivenTextPaint},
		Marked:    {setup.MarkedPaint, setup.MarkedTextPaint},
		Incorrect: {setup.IncorrectPaint, setup.IncorrectTextPaint},
		Ambiguous: {setup.AmbiguousPaint, setup.AmbiguousTextPaint},
	}
	return paints[t][0], paints[t][1]
}

// A Panel stands beside the board, or in its place. Its parts follow each other in this order.
type Panel struct {
	Title, Corner string // the corner holds the clock or the page
	Subtitle      string
	Cards         []Card
	Pulse         float64 // above 0, up to 1: where the light on a bar is, for work of unknown length
	Field         *Field
	Rows          []Row
	Buttons       [][]Button
	Tiles         [][]Tile // they fill the room that is left
	Note          Card     // at the foot

	// Narrow is set if the panel can do with little width, so that the board need not shrink.
	Narrow bool
	// Page is set if it takes the whole screen, and the board is not shown.
	Page bool
}

// A Tile is a large choice on a page.
type Tile struct {
	Label, Detail string
	Picture       *Board // a small one, or nil
	Focus         bool
}

// A Card is a paragraph.
type Card struct {
	Text    string
	Warning bool
	Heading bool
	Large   bool // a word or two, to be seen at a glance
}

// A Row is one line of a menu.
type Row struct {
	Number       string // its hot key, or its place in a list
	Label, Value string
	Focus        bool
	Warning      bool
	Steps        bool          // Left and Right change the value
	Command      setup.Command // the one that it runs, if any
	More         bool          // Right opens its actions
}

// A Button is one key of the number pad or the keyboard.
type Button struct {
	Label, Detail string
	Focus, Dim    bool
	Large         bool
}

// A Field is text being entered.
type Field struct {
	Text  []rune
	Caret int
	Block bool // the caret covers a character instead of standing before it
	Focus bool
}
