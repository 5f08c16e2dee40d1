package setup

import (
	"cmp"
	"path/filepath"
	"regexp"
	"strings"

	"tvsudoku/internal/phrase"
	"tvsudoku/setup/textfile"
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

// vdr reads the plug-in's lines of VDR's setup.conf. A file of another name must have one of the plug-in's settings,
// since a script with a puzzle may well say sudoku.grid = ….
func (t *takeoverReader) vdr(name string, data []byte) bool {
	lines, err := textfile.Parse(data)
	if err != nil {
		return false
	}
	isVDRs := strings.EqualFold(filepath.Base(name), "setup.conf")
	for i := range lines.Len() {
		parts := vdrLine.FindStringSubmatch(lines.Line(i))
		if parts == nil {
			continue
		}
		key, value := vdrKeys[strings.ToLower(parts[1])], parts[2]
		isVDRs = isVDRs || key != ""
		if strings.HasPrefix(key, "key_") {
			value = cmp.Or(vdrCommands[value], value)
		}
		t.leaveOut(i+1, parts[1], t.set(key, value))
	}
	if len(t.Changed)+len(t.Problems) == 0 {
		t.Problems = []error{phrase.New("found no settings of the Sudoku plug-in")}
	}
	return isVDRs
}
