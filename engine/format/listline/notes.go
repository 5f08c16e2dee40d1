package listline

import "tvsudoku/engine"

// NoteNames name the sets of NoteSets in a list line's fields.
var NoteNames = [...]string{"notes", "corners", "kept", "notes1", "notes2", "notes3", "notes4", "refuted"}

// NoteSets returns an entry's sets of digits, in the order in which files have them.
func NoteSets(e *engine.Entry) [len(NoteNames)]*engine.DigitSet {
	coloured := &e.NoteColours
	return [...]*engine.DigitSet{
		&e.Notes, &e.Corners, &e.Kept, &coloured[0], &coloured[1], &coloured[2], &coloured[3], &e.Refuted,
	}
}
