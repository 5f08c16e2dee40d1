package format

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"tvsudoku/engine"
)

// These start the fields that we add behind a dump's third part. The 1 is their version.
const (
	timeField  = "tv1.time="
	hintsField = "tv1.hints="
	notesField = "tv1.notes=" // like 2.124,40.59: a cell, counted from 0, and its notes
)

// takeField reads one field into the record or the entries' notes. What is not ours, or
// not as we write it, is kept as it is.
func (r *Record) takeField(field string, entries []engine.Entry, size int) {
	name, value, _ := strings.Cut(field, "=")
	number, err := strconv.ParseUint(value, 10, 31)
	name += "="
	switch {
	case field == "":
	case name == notesField:
		if ok := parseNotes(value, entries, size); !ok {
			r.foreign = append(r.foreign, field)
		}
	case name == timeField && err == nil:
		r.Elapsed = time.Duration(number) * time.Second
	case name == hintsField && err == nil:
		r.Hints = int(number)
	default:
		r.foreign = append(r.foreign, field)
	}
}

func parseNotes(text string, entries []engine.Entry, size int) bool {
	parsed := slices.Clone(entries)
	for item := range strings.SplitSeq(text, ",") {
		cell, digits, _ := strings.Cut(item, ".")
		c, err := strconv.Atoi(cell)
		if err != nil || c < 0 || c >= len(entries) || !consistsOf(digits, digitChars[:size]) {
			return false
		}
		parsed[c].Notes = digitsOf(digits, size)
	}
	copy(entries, parsed)
	return true
}

func notesText(g engine.Game) string {
	var items []string
	for c := range g.Puzzle().Shape().Cells() {
		if notes := g.Entry(c).Notes; notes != 0 {
			items = append(items, fmt.Sprintf("%d.%s", c, digitsText(notes)))
		}
	}
	return strings.Join(items, ",")
}

func (r Record) fields() []string {
	fields := slices.Clone(r.foreign)
	if r.Game.Touched() && r.Elapsed >= time.Second {
		fields = append(fields, fmt.Sprintf("%s%d", timeField, r.Elapsed/time.Second))
	}
	if r.Game.Touched() && r.Hints > 0 {
		fields = append(fields, fmt.Sprintf("%s%d", hintsField, r.Hints))
	}
	if notes := notesText(r.Game); notes != "" {
		fields = append(fields, notesField+notes)
	}
	return fields
}
