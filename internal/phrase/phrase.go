// Package phrase makes texts and errors that a screen can say in another language: each
// keeps its wording apart from its values.
package phrase

import (
	"fmt"
	"slices"
)

// A Text is one that players may see. Its values may be texts too.
type Text struct {
	wording string
	values  []any
}

// Textf returns a text with fmt's verbs for its values.
func Textf(wording string, values ...any) Text { return Text{wording, slices.Clone(values)} }

// String returns the text in English.
func (t Text) String() string { return fmt.Sprintf(t.wording, t.values...) }

// Parts returns the wording, by which a catalogue knows the text, and the values.
func (t Text) Parts() (wording string, values []any) { return t.wording, slices.Clone(t.values) }

// An Error is one that players may see.
type Error struct {
	Text    Text
	english error
}

// New is fmt.Errorf for such an error.
func New(wording string, values ...any) error {
	return &Error{Textf(wording, values...), fmt.Errorf(wording, values...)}
}

func (e *Error) Error() string { return e.english.Error() }
func (e *Error) Unwrap() error { return e.english }
