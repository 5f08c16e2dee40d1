package view

import (
	"image"

	"tvsudoku/engine"
)

// A Panel stands beside the board, or in its place. Its parts follow each other in this order.
type Panel struct {
	Title, Corner string // the corner holds the clock or the page
	Subtitle      string
	Figures       []Figure
	Lines         []Line
	Cards         []Card
	Seats         []SeatCard // they share the room that is left
	Pulse         float64    // position of the busy indicator, above 0 and up to 1; 0 hides it
	Field         *Field
	Rows          []Row
	Buttons       [][]Button
	Tiles         []Tile      // they fill the room that is left
	Grid          image.Point // the columns and rows in which the tiles' places are measured
	Note          Card        // at the foot
	// Rival, unless nil, is a second racer's board. The panel then stands between the two.
	Rival *Board
	// Narrow is set if the panel can do with little width, so that the board need not shrink.
	Narrow bool
	// Counting is set if the digit buttons only tell how many are left, and cannot be pressed.
	Counting bool
	// Page is set if it takes the whole screen, and the board is not shown.
	Page bool
}

// A Card is a paragraph.
type Card struct {
	Text    string
	Warning bool
	Heading bool
	Spare   bool // large print may leave it out
	Large   bool // a word or two, to be seen at a glance
	// On a page, a card may have a label above its text, and a picture beside both.
	Label   string
	Picture *Board
}

// A Figure is a large value above its label.
type Figure struct{ Value, Label string }

// A Line is a short text, after a person's badge if it has one, and perhaps with a value at its end.
type Line struct {
	Badge       Badge
	Text, Value string
}

// A Row is one line of a menu.
type Row struct {
	Badge        Badge  // before the label, unless zero
	Number       string // its hot key, or its place in a list
	Label, Value string
	Focus        bool
	Warning      bool
	Fixed        bool // the focus cannot reach it, so it must not scroll out of sight
	Steps        bool // Left and Right change the value
	More         bool // Right opens its actions
	Bar          *Bar // on a page, between the label and the value
}

// A Bar shows two fractions of its length, from 0 to 1: a solid one, and a thin one that is usually longer.
type Bar struct{ Solid, Thin float64 }

// A Button is one key of the number pad or the keyboard.
type Button struct {
	Label, Detail string
	Focus, Dim    bool
	Chosen        bool
	Large         bool
	Left          int           // how many of its number are left to place, if Detail says so
	Icon          Icon          // one in colour, above the label
	Colour        engine.Colour // shown beside the label
	Picture       engine.Digit  // shows this number's picture, if the view has pictures
}

// A Field is text being entered.
type Field struct {
	Text  []rune
	Caret int
	Block bool // the caret covers a character instead of standing before it
	Focus bool
}

// A Tile is a choice on a page. Above its text it has a picture, a figure, badges, an icon, dots or nothing.
type Tile struct {
	Place         image.Rectangle
	Label, Detail string
	Picture       *Board
	Style         *Style // of the picture, unless that is the view's
	Figure        string // a count or a size, in large type
	Icon          Icon
	Badge         Badge
	People        []Badge
	Dots          []Dot
	Lines         []Line // with any, the label is at the top, and they follow the picture or the dots
	Focus         bool
	Chosen        bool // the current value among alternatives
	Done          bool
	Dim           bool
	Main          bool // the main action of its page, in large type
	Small         bool // no larger than its label needs
	Confetti      bool
	Bare          bool // text only; it cannot take the focus
}

// A Dot is a day or a level, which is done or not.
type Dot struct {
	Label string
	Done  bool
}

// An Icon is a small drawing.
type Icon uint8

const (
	NoIcon Icon = iota
	PlusIcon
	PersonIcon
	SlidersIcon
	PowerIcon
	TickIcon
	PhoneIcon
	PeopleIcon

	// These are in colour, for a child.
	PlayIcon
	StarIcon
	EraseIcon
	UndoIcon
	HintIcon
	HomeIcon
	AnimalsIcon
)

// Spread returns the place of tile i, when count tiles share a row equally.
func Spread(row image.Rectangle, i, count int) image.Rectangle {
	return image.Rect(row.Min.X+i*row.Dx()/count, row.Min.Y, row.Min.X+(i+1)*row.Dx()/count, row.Max.Y)
}

// Flow returns the place of tile i, when 1×1 tiles fill the grid row by row.
func Flow(i, columns int) image.Rectangle {
	return image.Rect(0, 0, 1, 1).Add(image.Pt(i%columns, i/columns))
}
