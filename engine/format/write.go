package format

import (
	"fmt"
	"slices"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/format/fpuzzles"
	"tvsudoku/engine/format/notation"
	"tvsudoku/engine/format/solo"
	"tvsudoku/engine/variants"
	"tvsudoku/internal/phrase"
)

// A Format is a way to write records.
type Format struct {
	name       string
	text       func(Record) string
	head, foot string
	keeps      part
	holds      func(engine.Puzzle) bool
}

// A part is something that a record may hold besides its puzzle.
type part uint16

const (
	numbersPart part = 1 << iota
	ownershipPart
	notesPart
	unusedNotesPart
	marksPart
	cornersPart
	coloursPart
	linesPart
	timeAndHintsPart
	descriptionPart
	annotationsPart
	allParts = 1<<iota - 1
)

const fpuzzlesParts = numbersPart | ownershipPart | notesPart | unusedNotesPart | cornersPart | descriptionPart | annotationsPart

var formats = []Format{
	{name: "line", text: lineText, holds: isPlainOrSamurai},
	{name: "rows", text: rowsText, holds: isPlainOrSamurai, keeps: numbersPart},
	{name: "grid", text: gridText, holds: isPlain},
	{name: "sdk", text: sdkText, holds: isClassic},
	{name: "sdk-state", text: sdkStateText, holds: isClassic, keeps: numbersPart | ownershipPart},
	{name: "candidates", text: candidatesText, holds: isClassic, keeps: numbersPart | notesPart},
	{name: "sdx", text: sdxText, holds: isClassic, keeps: numbersPart | ownershipPart | notesPart},
	{
		name:  "opensudoku",
		text:  openSudokuText,
		holds: isClassic,
		head:  openSudokuHead,
		foot:  openSudokuFoot,
		keeps: descriptionPart,
	},
	{name: "list", text: listText, holds: isClassic, keeps: allParts &^ annotationsPart},
	{name: "list-any", text: listText, holds: isAny, keeps: allParts},
	{name: "sudoku1", text: sudoku1Text, holds: sudoku1Holds, keeps: descriptionPart},
	{name: "solo", text: soloText, holds: solo.Holds},
	{name: "json", text: jsonText, holds: fpuzzles.Holds, keeps: fpuzzlesParts},
	{name: "fpuzzles", text: packedText, holds: fpuzzles.Holds, keeps: fpuzzlesParts},
	{name: "link", text: linkText, holds: fpuzzles.Holds, keeps: fpuzzlesParts},
	{name: "sudokupad", text: sudokuPadText, holds: isAny, keeps: descriptionPart | annotationsPart},
}

func isAny(engine.Puzzle) bool { return true }

func isPlain(p engine.Puzzle) bool { return p.Shape().Plain() && hasUsualSize(p.Shape()) }

func isClassic(p engine.Puzzle) bool { return p.Shape() == engine.Classic() }

func isPlainOrSamurai(p engine.Puzzle) bool { return isPlain(p) || isSamurai(p.Shape()) }

func hasUsualSize(shape *engine.Shape) bool { return slices.Contains(engine.Sizes(), shape.Size()) }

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
		return Format{}, fmt.Errorf("use %s", strings.Join(Names(), ", "))
	}
	return formats[i], nil
}

// Text returns the record in this format, ending with a line end. A file is the
// texts of any number of records, inside the format's Frame. The error says
// that it cannot hold the puzzle, or that Read could not take it back.
func (f Format) Text(r Record) (string, error) {
	held, ok := f.held(r)
	if p := r.Game.Puzzle(); !ok {
		others := "list-any can"
		if sudoku1, _ := Named("sudoku1"); sudoku1.Holds(p) {
			others = "sudoku1 and " + others
		}
		if p.Shape().Annotated() || p.Shape().Free() {
			return "", fmt.Errorf("the format %s cannot hold this puzzle as its author set it; sudokupad and %s", f.name, others)
		}
		kind := variants.KindOf(p.Shape())
		return "", fmt.Errorf("the format %[1]s cannot hold this %[2]d×%[2]d %[3]s puzzle; %[4]s",
			f.name, kind.Size, kind.Variant, others)
	}
	text := f.text(held)
	if len(text) > notation.TextLimit {
		return "", phrase.New(
			"with its description it takes more than %d KiB, and could not be read back",
			notation.TextLimit>>10)
	}
	return text, nil
}

// Holds reports whether the format has a way to write a puzzle's size and rules.
func (f Format) Holds(p engine.Puzzle) bool {
	_, ok := f.held(Record{Game: engine.NewGame(p)})
	return ok
}

// held returns the record as the format can write it: if need be, without the author's prose and drawings.
func (f Format) held(r Record) (_ Record, ok bool) {
	switch shape := r.Game.Puzzle().Shape(); {
	case f.keeps&annotationsPart != 0:
	case shape.Free():
		return r, false
	case shape.Annotated():
		r, ok = r.withoutAnnotations()
		return r, ok && f.holds(r.Game.Puzzle())
	}
	return r, f.holds(r.Game.Puzzle())
}

// Frame returns what stands before a file's first record, and after its last.
func (f Format) Frame() (head, foot string) { return f.head, f.foot }

// Drops names what a record holds and this format leaves out.
func (f Format) Drops(r Record) (dropped []string) {
	drop := func(p part, name string, has bool) {
		if has && f.keeps&p == 0 {
			dropped = append(dropped, name)
		}
	}
	if r.Game.Touched() {
		entries := EntriesOf(r.Game)
		played := !slices.Equal(r.Game.Numbers(), r.Game.Puzzle().Givens())
		drop(numbersPart, "the player's numbers", played)
		drop(ownershipPart, "which numbers are the player's", played && f.keeps&numbersPart != 0)
		drop(marksPart, "the marks", slices.Contains(marks(r.Game), 1))
		drop(notesPart, "the notes", slices.ContainsFunc(entries, hasNotes))
		drop(cornersPart, "the corner notes", slices.ContainsFunc(entries, hasCorners))
		drop(coloursPart, "the colours", slices.ContainsFunc(entries, hasColours))
		drop(linesPart, "the lines drawn with the pen", slices.ContainsFunc(entries, hasLines))
		unusedNotes := f.keeps&notesPart != 0 && hasUnusedNotes(r.Game)
		drop(unusedNotesPart, "the notes that are ruled out or hidden", unusedNotes)
		drop(timeAndHintsPart, "the time played and the hints taken", r.Elapsed > 0 || r.Hints > 0)
	}
	drop(descriptionPart, "the description", r.Description != "")
	drop(annotationsPart, "the author's text and drawings", r.Game.Puzzle().Shape().Annotated())
	return dropped
}

func hasNotes(e engine.Entry) bool { return e.Notes != 0 }

func hasCorners(e engine.Entry) bool { return e.Corners != 0 }

func hasLines(e engine.Entry) bool { return e.Lines|e.Crosses != 0 }

func hasColours(e engine.Entry) bool {
	return e.Colour != 0 || e.Summed || e.NoteColours != [engine.LastColour]engine.DigitSet{}
}

func hasUnusedNotes(g engine.Game) bool {
	for c := range g.Puzzle().Shape().Cells() {
		if e := g.Entry(c); e.Notes&^g.Possible(c) != 0 || e.Notes != 0 && e.Digit != engine.Empty {
			return true
		}
	}
	return false
}
