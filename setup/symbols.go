package setup

import (
	"path/filepath"
	"strings"
	"unicode"

	"tvsudoku/internal/phrase"
	"tvsudoku/setup/looks/ani"
)

const symbolsKey = "symbols"

// symbols is a choice that may also be a .ani file. The menu keeps that file among the choices.
type symbols struct{}

func (symbols) choice(s *Settings) choice[string] {
	options := plainChoices("digits", "letters", "shapes", OwnPictures)
	if file := s.symbolsFile; file != "" {
		options = append(options, option[string]{Choice{file, filepath.Base(file)}, file})
	}
	return choice[string]{options, func(s *Settings) *string { return &s.Symbols }}
}

func (symbols) allowed() error {
	return phrase.New("%s or %s", "digits, letters, shapes, pictures", phrase.New("the path of a .ani file"))
}

func (v symbols) literal(s *Settings) string          { return v.choice(s).literal(s) }
func (v symbols) text(s *Settings) string             { return v.choice(s).text(s) }
func (v symbols) step(s *Settings, by int, wrap bool) { v.choice(s).step(s, by, wrap) }

func (symbols) copy(to, from *Settings) {
	to.Symbols = from.Symbols
	to.symbolsFile = from.symbolsFile
}

func (v symbols) parse(s *Settings, text string) error {
	if ani.IsNamed(text) && strings.ContainsFunc(text, unicode.IsControl) { // TOML has read \t or \n as one
		return phrase.New("use / between folders")
	}
	if ani.IsNamed(text) {
		s.Symbols = text
		s.symbolsFile = text
		return nil
	}
	err := v.choice(s).parse(s, text)
	if err != nil {
		return notAllowed(v)
	}
	return nil
}

// OffersFile reports whether one of the values that the menu steps through is the path of a file.
func (s *Setting) OffersFile(in Settings) bool { return s.Key == symbolsKey && in.symbolsFile != "" }

// OwnPictures is the value of symbols for the game's own pictures.
const OwnPictures = "pictures"
