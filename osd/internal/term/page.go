// Package term shows a view in character cells: live in a terminal, or as plain
// text.
package term

import (
	"strings"

	"github.com/rivo/uniseg"

	"tvsudoku/osd/internal/view"
)

// The least room that a view needs.
const (
	minColumns = 80
	minLines   = 24
	maxColumns = 110
)

// A role is what a character is for. Each has a style in colour and one without.
type role uint8

const (
	normal role = iota
	strong
	quiet
	warning
	focused
	cursor
	caret
	given
	marked
	incorrect
	ambiguous
	redKey // the other three keys follow

	// underlined is added to another role.
	underlined role = 0x80
)

// A page is a view laid out as characters. Signs tell every state apart, so it
// can be read without any style.
type page struct {
	cells   [][]char
	width   int
	unicode bool // lines and signs may go beyond ASCII
	colour  bool // a cell's colour makes its signs needless, but for an incorrect one's
}

// A char is one grapheme. A wide one is followed by an empty char.
type char struct {
	text string
	role role
}

var asciiSigns = strings.NewReplacer("…", "~", "·", "-", "“", `"`, "”", `"`)

func newPage(width, height int, unicode, colour bool) *page {
	p := &page{cells: make([][]char, height), width: width, unicode: unicode, colour: colour}
	for y := range p.cells {
		p.cells[y] = make([]char, width)
		p.put(0, y, strings.Repeat(" ", width), normal)
	}
	return p
}

// put writes a text, as far as it fits, and returns the column behind it.
func (p *page) put(x, y int, text string, r role) int {
	if !p.unicode {
		text = asciiSigns.Replace(text)
	}
	for chars := uniseg.NewGraphemes(strings.Map(view.Printable, text)); chars.Next(); x += chars.Width() {
		if y >= len(p.cells) || x+chars.Width() > p.width {
			break
		}
		if chars.Width() > 0 {
			clear(p.cells[y][x : x+chars.Width()])
			p.cells[y][x] = char{chars.Str(), r}
		}
	}
	return x
}

func (p *page) draw(v view.View) {
	if v.Shade == view.Dark {
		p.put(0, 0, v.Panel.Note.Text, quiet)
		return
	}
	left := p.board(v.Board) + 2
	width, bar := min(p.width, maxColumns), minLines-1
	p.panel(pen{p, left, 0, width - left, bar - 1}, v.Panel)
	for i, label := range v.Keys {
		x := p.put(i*width/4, bar, "["+"rgyb"[i:i+1]+"]", redKey+role(i))
		p.put(x+1, bar, shorten(label, width/4-5), strong)
	}
}

func shorten(text string, width int) string { return view.Shorten(text, width, uniseg.StringWidth) }

// Text returns a view as 24 lines of plain text.
func Text(v view.View) string {
	p := newPage(minColumns, minLines, false, false)
	p.draw(v)
	var text strings.Builder
	for _, cells := range p.cells {
		var line strings.Builder
		for _, c := range cells {
			line.WriteString(c.text)
		}
		text.WriteString(strings.TrimRight(line.String(), " ") + "\n")
	}
	return text.String()
}
