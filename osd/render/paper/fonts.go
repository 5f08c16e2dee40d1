package paper

import (
	"bytes"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/sfnt"

	"tvsudoku/fonts"
)

// A font is one of the two that a document embeds.
type font struct {
	*fonts.Font
	name      string
	weight    int
	file      []byte
	outlines  *sfnt.Font
	typefaces map[*fonts.Face]typeface
}

// A typeface is the font and size of a face. A document needs them, and a display list has only the face.
type typeface struct {
	*font
	fonts.Size
}

// A fontSet has a document's fonts, and the typeface of each face on the current page.
type fontSet struct {
	bold, medium *font
	typefaces    map[*fonts.Face]typeface
}

func newFontSet() fontSet {
	typefaces := map[*fonts.Face]typeface{}
	open := func(f *fonts.Font, name string, weight int, file []byte) *font {
		outlines, _ := sfnt.Parse(file) // package fonts has parsed the same file
		// fpdf pads the font's tables in place.
		return &font{f, name, weight, bytes.Clone(file), outlines, typefaces}
	}
	return fontSet{
		bold:      open(fonts.Bold(), "GoBold", 700, gobold.TTF),
		medium:    open(fonts.Medium(), "GoMedium", 500, gomedium.TTF),
		typefaces: typefaces,
	}
}

func (f *font) Face(size fonts.Size) *fonts.Face {
	face := f.Font.Face(size)
	f.typefaces[face] = typeface{f, size}
	return face
}

// at returns the face whose em is that many dots.
func (f *font) at(em int) *fonts.Face {
	return f.Face(fonts.Size{Width: float32(em), Height: float32(em)})
}

func (f *font) has(char rune) bool {
	index, _ := f.outlines.GlyphIndex(nil, char)
	return index != 0
}
