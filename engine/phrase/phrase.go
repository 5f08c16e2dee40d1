// Package phrase makes errors that a screen can say in another language: each
// keeps its wording apart from its values.
package phrase

import (
	"fmt"
	"slices"
)

// A Phrase is an error, or a part of one.
type Phrase struct {
	english error
	wording string
	values  []any
}

// New is fmt.Errorf for a text that players may see.
func New(wording string, values ...any) error {
	return &Phrase{fmt.Errorf(wording, values...), wording, slices.Clone(values)}
}

func (p *Phrase) Error() string { return p.english.Error() }
func (p *Phrase) Unwrap() error { return p.english }

// Parts returns what New was given.
func (p *Phrase) Parts() (wording string, values []any) { return p.wording, slices.Clone(p.values) }
