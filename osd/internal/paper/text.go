package paper

import (
	"image"
	"image/color"
	"strings"

	"tvsudoku/osd/internal/drawing"
	"tvsudoku/osd/internal/view"
)

var black = color.NRGBA{A: 0xff}

// A paragraph has a lead in bold, and then plain words. Either may be missing.
type paragraph struct{ lead, words string }

// A line is a paragraph that fits its width.
type line struct {
	paragraph
	em, indent int
}

func (l line) height() int { return l.em * 13 / 10 }

func heightOf(lines []line) (height int) {
	for _, l := range lines {
		height += l.height()
	}
	return height
}

// leadWidth includes the space behind it.
func (t typeCase) leadWidth(lead string, em int) int {
	if lead == "" {
		return 0
	}
	return t.bold.at(em).Width(lead) + em/2
}

// wrap breaks paragraphs into lines. One with a lead is indented from its second.
func (t typeCase) wrap(paragraphs []paragraph, em, width int) (lines []line) {
	for _, p := range paragraphs {
		next := line{paragraph: paragraph{lead: p.lead}, em: em}
		for rest := p.words; rest != ""; {
			room := width - next.indent - t.leadWidth(next.lead, em)
			next.words = firstLine(rest, room, t.medium.at(em).Width)
			rest = strings.TrimSpace(rest[len(next.words):])
			lines = append(lines, next)
			if next.lead != "" {
				next = line{em: em, indent: em}
			}
		}
	}
	return lines
}

// firstLine returns the start of a tidy text.
func firstLine(words string, width int, measure func(string) int) string {
	const longest = 600 // bytes; view.Wrap would break all the rest too
	return view.Wrap(strings.ToValidUTF8(words[:min(len(words), longest)], ""), width, measure)[0]
}

// set adds lines from a top left corner downwards.
func (t typeCase) set(page *drawing.List, corner image.Point, lines []line) {
	for _, l := range lines {
		pen := corner.Add(image.Pt(l.indent, l.em))
		if l.lead != "" {
			page.Add(drawing.NewText(l.lead, t.bold.at(l.em), pen, black))
		}
		pen.X += t.leadWidth(l.lead, l.em)
		if l.words != "" {
			page.Add(drawing.NewText(l.words, t.medium.at(l.em), pen, black))
		}
		corner.Y += l.height()
	}
}
