package format

import (
	"slices"
	"strings"

	"tvsudoku/engine/phrase"
)

// A Format is a way to write records.
type Format struct {
	name       string
	text       func(Record) string
	head, foot string
	keeps      part
}

// A part is something that a record may hold besides its puzzle.
type part uint8

const (
	theNumbers part = 1 << iota
	theirOwner
	theNotes
	theMarks
	theClock
	theDescription
	everything = 1<<iota - 1
)

var formats = []Format{
	{name: "line", text: lineText},
	{name: "rows", text: rowsText, keeps: theNumbers},
	{name: "grid", text: gridText},
	{name: "sdk", text: sdkText},
	{name: "candidates", text: candidatesText, keeps: theNumbers | theNotes},
	{name: "opensudoku", text: openSudokuText, head: openSudokuHead, foot: openSudokuFoot, keeps: theDescription},
	{name: "list", text: func(r Record) string { return r.ListLine() + "\n" }, keeps: everything},
}

// Names returns the names of all formats.
func Names() []string {
	var names []string
	for _, f := range formats {
		names = append(names, f.name)
	}
	return names
}

// Named returns the format with a name, in any letter case.
func Named(name string) (Format, error) {
	i := slices.Index(Names(), strings.ToLower(name))
	if i < 0 {
		return Format{}, phrase.New("use %s", strings.Join(Names(), ", "))
	}
	return formats[i], nil
}

// Text returns the record in this format, ending with a line end. A file is the
// texts of any number of records, inside the format's Frame.
func (f Format) Text(r Record) (string, error) { return f.text(r), nil }

// Frame returns what stands before a file's first record, and behind its last.
func (f Format) Frame() (head, foot string) { return f.head, f.foot }

// Drops names what a record holds and this format leaves out.
func (f Format) Drops(r Record) (dropped []string) {
	drop := func(p part, name string, has bool) {
		if has && f.keeps&p == 0 {
			dropped = append(dropped, name)
		}
	}
	if r.Game.Touched() {
		played := !slices.Equal(r.Game.Numbers(), r.Game.Puzzle().Givens())
		drop(theNumbers, "the player's numbers", played)
		drop(theirOwner, "which numbers are the player's", played && f.keeps&theNumbers != 0)
		drop(theMarks, "the marks", slices.Contains(marks(r.Game), 1))
		drop(theNotes, "the notes", notesText(r.Game) != "")
		drop(theClock, "the time played", r.Elapsed > 0)
	}
	drop(theDescription, "the description", r.Description != "")
	return dropped
}

func lineText(r Record) string { return string(AppendLine(nil, r.Game.Puzzle().Givens())) + "\n" }

func rowsText(r Record) string {
	return strings.Join(rowsOf(r.Game.Numbers(), r.Game.Puzzle().Shape().Size(), '0'), "\n") + "\n\n"
}

func sdkText(r Record) string {
	p := r.Game.Puzzle()
	return "[Puzzle]\n" + strings.Join(rowsOf(p.Givens(), p.Shape().Size(), '.'), "\n") + "\n\n"
}

func gridText(r Record) string {
	shape := r.Game.Puzzle().Shape()
	var text strings.Builder
	for row, chars := range rowsOf(r.Game.Puzzle().Givens(), shape.Size(), '.') {
		var line, rule string
		for column, char := range chars {
			if c := shape.At(row, column); column > 0 && !shape.SameRegion(c, c-1) {
				line, rule = line+" |", rule+"-+"
			}
			line, rule = line+" "+string(char), rule+"--"
		}
		if row > 0 && !shape.SameRegion(shape.At(row, 0), shape.At(row-1, 0)) {
			text.WriteString(rule[1:] + "\n")
		}
		text.WriteString(line[1:] + "\n")
	}
	return text.String() + "\n"
}
