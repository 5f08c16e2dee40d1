package sudokupad

import (
	"context"
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"tvsudoku/engine"
	"tvsudoku/engine/format/authored"
)

// Details are a puzzle's title, author, rules, solution and the like, by their names in lower case.
type Details map[string]Word

// placeholders are what SudokuPad writes for details that the setter has left out.
var placeholders = []Word{
	"Untitled", "Unknown", "No rules provided for this puzzle. Please check the related video or website for rules.",
}

// Add takes a detail. Rules may come in several parts, and of the others the first counts.
func (d Details) Add(name string, value Word) {
	name = strings.ToLower(name)
	switch {
	case slices.Contains(placeholders, value):
	case d[name] == "":
		d[name] = value
	case name == "rules" && d[name] != value && len(d[name]) < utf8.UTFMax*authored.ProseLimit:
		d[name] += "\n" + value
	}
}

// AddAll adds each member of a JSON object as a detail.
func (d Details) AddAll(object json.RawMessage) {
	var all map[string]Word
	_ = json.Unmarshal(object, &all) // another value has none
	for _, name := range slices.Sorted(maps.Keys(all)) {
		d.Add(name, all[name])
	}
}

var detailText = regexp.MustCompile(`(?s)^([A-Za-z][\w+-]+):\s*(.+)`)

// IsDetail reports whether a cage's value is a detail, such as "solution: 123". That cage is no clue.
func IsDetail(value Word) bool { return detailText.MatchString(string(value)) }

// AddCage takes a cage's value, if that is a detail.
func (d Details) AddCage(value Word) {
	if match := detailText.FindStringSubmatch(string(value)); match != nil {
		d.Add(match[1], Word(match[2]))
	}
}

// Board returns the board for a grid, with the title, author, rules and solution from the details.
func (d Details) Board(ctx context.Context, g authored.Grid) (*authored.Board, error) {
	g.Title, g.Author, g.Prose = string(d["title"]), string(d["author"]), string(d["rules"])
	solution := strings.ReplaceAll(string(d["solution"]), "\n", ",") // the lines of a list
	if symbols := authored.SplitSolution(solution, len(g.Givens)); symbols != nil {
		g.Solution = symbols
	}
	b, err := authored.NewBoard(ctx, g)
	if err == nil && d["bgimage"] != "" {
		b.Undrawn(engine.UndrawnPicture)
	}
	return b, err
}
