package setup

import (
	"bytes"
	"cmp"
	"io"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"tvsudoku/engine/phrase"
	"tvsudoku/internal/textfile"
)

var (
	vdrLine = regexp.MustCompile(`(?i)^\s*sudoku\.(\w+)\s*=\s*(.*?)\s*$`)
	// vdrKeys has our key for each name of the plug-in's.
	vdrKeys = map[string]string{
		"givenscount":          "givens_count",
		"symmetric":            "symmetric",
		"markerrors":           "mark_errors",
		"markambiguous":        "mark_ambiguous",
		"showpossiblespattern": "show_possibles_pattern",
		"showpossiblesdigits":  "show_possibles_digits",
		"clearmarks":           "clear_marks_on_reset",
		"keyred":               "key_red",
		"keygreen":             "key_green",
		"keyyellow":            "key_yellow",
		"transparency":         "transparency",
		"maxifont":             "large_font",
		"maxifontheight":       "large_font_height",
		"maxifontwidth":        "large_font_width",
		"minifont":             "small_font",
		"minifontheight":       "small_font_height",
		"minifontwidth":        "small_font_width",
	}
	vdrCommands = map[string]string{
		"101": "generate", "102": "reset", "103": "exit", "104": "mark", "105": "next-cell", "106": "next-number",
		"107": "load", "108": "save", "109": "setup", "110": "undo", "111": "redo",
	}
)

// A Takeover is what VDR's setup.conf says of the plug-in's settings.
type Takeover struct {
	Settings Settings
	Changed  []*Setting // only these count in Settings
	Problems []error    // each names its line
}

// TakeOver reads a file as VDR's setup.conf. If it is none, the result is nil,
// and the returned reader still has all of it.
func (t Table) TakeOver(name string, file io.Reader) (*Takeover, io.Reader) {
	data, err := io.ReadAll(io.LimitReader(file, sizeLimit))
	var rest io.Reader = bytes.NewReader(data)
	if err != nil || len(data) == sizeLimit { // a terminal tells its end only once
		rest = io.MultiReader(rest, file)
	}
	lines, err := textfile.Parse(data)
	if err != nil {
		return nil, rest
	}
	taken := &Takeover{Settings: Defaults()}
	for i := range lines.Len() {
		if parts := vdrLine.FindStringSubmatch(lines.Line(i)); parts != nil {
			if err := taken.set(t.Find(vdrKeys[strings.ToLower(parts[1])]), parts[2]); err != nil {
				taken.Problems = append(taken.Problems, phrase.New("line %d: %s is left out: %w", i+1, parts[1], err))
			}
		}
	}
	switch {
	case len(taken.Changed)+len(taken.Problems) > 0:
	case strings.EqualFold(filepath.Base(name), "setup.conf"):
		taken.Problems = []error{phrase.New("found no settings of the Sudoku plug-in")}
	default:
		return nil, rest
	}
	return taken, nil
}

func (t *Takeover) set(setting *Setting, value string) error {
	if setting == nil {
		return phrase.New("there is no such setting")
	}
	if strings.HasPrefix(setting.Key, "key_") {
		value = cmp.Or(vdrCommands[value], value)
	}
	if err := setting.Set(&t.Settings, value); err != nil {
		return phrase.New("%s cannot be %.40q: %w", setting.Key, value, err)
	}
	if !slices.Contains(t.Changed, setting) {
		t.Changed = append(t.Changed, setting)
	}
	return nil
}
