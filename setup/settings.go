// Package setup reads and writes setup.toml. One table of settings feeds the
// file, its comments, the checks and the setup menu.
package setup

import (
	"net/netip"

	"tvsudoku/engine"
	"tvsudoku/engine/variants"
	"tvsudoku/fonts"
	"tvsudoku/remote"
)

// Settings holds the value of every setting.
type Settings struct {
	Recipe                                                        engine.Recipe
	Kind                                                          variants.Kind
	Level                                                         engine.Level
	TidyNotes, HighlightNumber, ShowCounts, ShowClock, WrapCursor bool
	MarkErrors, MarkAmbiguous                                     bool
	ShowPattern, ShowDigits                                       bool
	ClearMarksOnReset                                             bool
	KeyRed, KeyGreen, KeyYellow                                   Command
	LargeFont, SmallFont                                          Font

	StartAtHome, BackLeadsHome     bool
	SkipGivens, PadPossibleOnly    bool
	ShowMistakes, ShowCombinations bool
	Animations                     bool
	Symbols                        string // digits, letters, shapes, pictures, or the path of a .ani file
	symbolsFile                    string // the last such path

	Sound, Speech bool
	Child         bool

	Language   Language
	Theme      Theme
	LargeText  bool
	overrides  [paintCount]override
	ownColours bool // the overrides count

	Transparency  int // percent
	Backdrop      Backdrop
	Premultiplied bool
	Margin        int // percent of the screen, at each edge
	Aspect        Aspect

	DimAfter int // minutes; 0 is never

	ListFile string

	PhoneOff     bool
	PhoneAddress netip.AddrPort // no address stands for a private one of the box, and port 0 for any

	GrabRemotes bool
	CEC         bool
	buttons     map[remote.Key][]remote.Button // replaced, never changed, so copies may share it
}

// A Language is a code such as "de".
type Language string

// LanguageAuto leaves the language to the environment.
const LanguageAuto Language = "auto"

// A Command is the name of something that a colour key can do.
type Command string

// A Font is a typeface and its em size on a cell of 42 pixels.
type Font struct {
	Name          string
	Height, Width int
}

// A Backdrop is what shows through transparency.
type Backdrop string

const (
	BackdropAuto   Backdrop = "auto"
	BackdropPlain  Backdrop = "plain"
	BackdropVideo  Backdrop = "video"
	BackdropScreen Backdrop = "screen"
)

// An Aspect is the shape of the whole picture as the TV shows it, such as "16:9".
type Aspect string

// aspectAuto leaves the shape to the resolution.
const aspectAuto Aspect = "auto"

// Defaults returns the settings of a first run.
func Defaults() Settings {
	return Settings{
		Recipe:     engine.Recipe{Givens: 36, Symmetric: true},
		Kind:       variants.ClassicKind,
		MarkErrors: true, MarkAmbiguous: true,
		TidyNotes: true, HighlightNumber: true, ShowCounts: true, ShowClock: true,
		ShowCombinations: true, Animations: true, Symbols: "digits",
		KeyRed: "mark", KeyGreen: "undo", KeyYellow: "redo",
		LargeFont:    Font{Name: fonts.Default, Height: 31, Width: 42},
		SmallFont:    Font{Name: fonts.Default, Height: 10, Width: 14},
		Transparency: 50, Backdrop: BackdropAuto, Margin: 5, Aspect: aspectAuto,
		Language: LanguageAuto, Theme: themes[0], ownColours: true,
		DimAfter: 10, ListFile: "sudoku-list", GrabRemotes: true, CEC: true,
	}
}

// Bindings returns the buttons that the user gave a meaning.
func (s Settings) Bindings() remote.Bindings {
	bindings := remote.Bindings{}
	for key, buttons := range s.buttons {
		for _, button := range buttons {
			bindings[button] = key
		}
	}
	return bindings
}

// InForce returns the settings as they apply. A child's leave out what is there to be read, and the phones.
func (s Settings) InForce() Settings {
	if s.Child {
		s.StartAtHome, s.BackLeadsHome, s.SkipGivens, s.PhoneOff = true, true, true, true
		s.MarkAmbiguous, s.HighlightNumber, s.ShowCounts, s.ShowClock, s.PadPossibleOnly = false, false, false, false, false
	}
	return s
}
