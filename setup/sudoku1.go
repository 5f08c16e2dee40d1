package setup

import (
	"bytes"
	"context"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"tvsudoku/engine/format/winpath"
	"tvsudoku/internal/phrase"
	"tvsudoku/setup/disk"
	"tvsudoku/setup/looks/ani"
	"tvsudoku/setup/looks/magic"
)

// magicPaints maps each of Sudoku1's colours to our paints. Messages name the first.
var magicPaints = map[magic.Name][]Paint{
	"ColorInit":         {GivenTextPaint},
	"ColorInput":        {CellTextPaint, AmbiguousTextPaint},
	"ColorFind":         {PlacedPaint},
	"ColorSearch":       {LinkPaint},
	"ColorBad":          {IncorrectTextPaint},
	"ColorCaseBG":       {CellPaint, GivenPaint},
	"ColorBadBG":        {IncorrectPaint, StruckPaint},
	"ColorCommentBG":    {SurfacePaint},
	"ColorEcranBG":      {BackdropPaint},
	"ColorSeparationBG": {CellLinePaint},
	"ColorHighlightBG":  {FocusPaint},
	"ColorBorder":       {RegionLinePaint},
}

// ani takes a .ani file as the symbols, if all its pictures can be shown. It reports whether the file is one.
func (t *takeoverReader) ani(name string, _ []byte) bool {
	if !ani.IsNamed(name) {
		return false
	}
	_, err := ani.Open(context.Background(), name)
	if err == nil {
		err = t.setSymbols(name)
	}
	if err != nil {
		t.Problems = []error{err}
	}
	return true
}

func (t *takeoverReader) setSymbols(file string) error {
	file, err := filepath.Abs(file)
	if err != nil {
		return err
	}
	return t.set(symbolsKey, file)
}

func (t *takeoverReader) magic(name string, data []byte) bool {
	file, err := magic.Read(bytes.NewReader(data))
	if !file.Named && !strings.EqualFold(filepath.Ext(name), ".magic") {
		return false
	}
	t.Problems = file.Problems
	var colours []magic.Entry
	var unmatched magic.LeftOut
	for _, e := range file.Entries {
		values := settingsFor(e)
		switch {
		case magicPaints[e.Name] != nil:
			colours = append(colours, e)
		case e.Name == magic.Animation:
			t.leaveOut(e.Line, e.Text, t.findSymbols(filepath.Dir(name), e.Text))
		case values == nil && !slices.Contains(unmatched, e.Name):
			unmatched = append(unmatched, e.Name)
		}
		for _, v := range values {
			if v.key != symbolsKey || !ani.IsNamed(t.Settings.Symbols) {
				t.leaveOut(e.Line, string(e.Name), t.set(v.key, v.text))
			}
		}
	}
	if colours != nil {
		t.setColours(colours)
	}
	switch {
	case err != nil:
		t.Problems = []error{err}
	case unmatched != nil:
		t.Problems = append(t.Problems, unmatched)
	case len(t.Changed)+len(t.Problems) == 0:
		t.Problems = []error{phrase.New("found no preferences of Sudoku1")}
	}
	return true
}

// findSymbols tries the bare name too, since a path may be that of the PC which saved the file.
func (t *takeoverReader) findSymbols(folder, name string) error {
	found, err := winpath.Find(os.DirFS(folder), name)
	if err != nil {
		found, err = winpath.Find(os.DirFS(folder), filepath.Base(strings.ReplaceAll(name, `\`, "/")))
	}
	if err != nil {
		return disk.Cause(err)
	}
	return t.setSymbols(filepath.Join(folder, found))
}

// An assignment is a value as setup.toml would spell it.
type assignment struct{ key, text string }

// settingsFor returns our settings for one of Sudoku1's preferences, or nil.
func settingsFor(e magic.Entry) []assignment {
	to := func(key string, n int) []assignment { return []assignment{{key, strconv.Itoa(n)}} }
	oneOf := func(key string, names ...string) []assignment {
		if e.Number < 0 || e.Number >= len(names) {
			return []assignment{{key, e.Text}}
		}
		return []assignment{{key, names[e.Number]}}
	}
	grown := func(key string, f Font) []assignment {
		height := f.Height + e.Number
		return append(to(key+"_height", height), to(key+"_width", f.Width*height/f.Height)...)
	}
	switch e.Name {
	case "PrefIsAuto":
		return to("show_possibles_digits", e.Number)
	case "PrefAnimGif":
		return to("animations", e.Number)
	case "Pref3Transparency":
		return to("transparency", (e.Number*100+127)/255)
	case "PrefDeltaFontCell":
		return grown("large_font", Defaults().LargeFont)
	case "PrefDeltaFontProb":
		return grown("small_font", Defaults().SmallFont)
	case "PrefGridDiff":
		return oneOf("level", "any", "easy", "medium", "hard", "expert")
	case "PrefGridDisp":
		return oneOf(symbolsKey, "digits", "letters", "digits", "digits")
	case "PrefGridSize":
		if e.Number != 0 {
			return to("size", e.Number)
		}
	}
	return nil
}

// setColours sets every paint, so that neither a theme nor an earlier colour of the user's can clash with the file's.
func (t *takeoverReader) setColours(entries []magic.Entry) {
	var wanted [paintCount]override
	for _, e := range entries {
		for _, paint := range magicPaints[e.Name] {
			wanted[paint] = override{RGB(e.Number), true}
		}
	}
	theme, palette := legible(wanted)
	t.Settings.Theme = theme
	t.change(t.table.Find("theme"))
	t.change(t.table.Find(ownColoursKey))
	for paint, colour := range palette.colours {
		t.Settings.overrides[paint] = override{colour, true}
		t.change(t.table.Find(Paint(paint).key()))
	}
	for _, e := range entries {
		paint := magicPaints[e.Name][0]
		if got, own := palette.Of(paint), wanted[paint].colour; got != own {
			t.Problems = append(t.Problems, phrase.New("line %d: %w", e.Line,
				phrase.New("%s is %s in place of %s, for better contrast", paint.key(), got.hex(), own.hex())))
		}
	}
}
