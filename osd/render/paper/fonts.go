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
	name     string
	weight   int
	file     []byte
	outlines *sfnt.Font
	types    map[*fonts.Face]typeface
}

// A typeface is what a face was made of. A display list has only the face.
type typeface struct {
	*font
	fonts.Size
}

// A typeCase has a document's fonts, and knows the faces that they have given out.
type typeCase struct {
	bold, medium *font
	types        map[*fonts.Face]typeface
}

func newTypeCase() typeCase {
	types := map[*fonts.Face]typeface{}
	open := func(f *fonts.Font, name string, weight int, file []byte) *font {
		outlines, _ := sfnt.Parse(file) // f is made of it
		// fpdf pads the font's tables in place.
		return &font{f, name, weight, bytes.Clone(file), outlines, types}
	}
	return typeCase{
		bold:   open(fonts.Bold(), "GoBold", 700, gobold.TTF),
		medium: open(fonts.Medium(), "GoMedium", 500, gomedium.TTF),
		types:  types,
	}
}

func (f *font) Face(size fonts.Size) *fonts.Face {
	face := f.Font.Face(size)
	f.types[face] = typeface{f, size}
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
