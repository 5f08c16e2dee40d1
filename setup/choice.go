package setup

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tvsudoku/engine/variants"
	"tvsudoku/internal/phrase"
	"tvsudoku/internal/step"
	"tvsudoku/setup/internal/tomledit"
)

type option[T comparable] struct {
	Choice
	value T
}

// plainChoices names each value as it prints.
func plainChoices[T comparable](values ...T) (options []option[T]) {
	for _, v := range values {
		options = append(options, option[T]{Choice{fmt.Sprint(v), fmt.Sprint(v)}, v})
	}
	return options
}

type choice[T comparable] struct {
	choices []option[T]
	field   func(*Settings) *T
}

// either is a choice of two, which the settings hold as a flag.
func either(off, on string, field func(*Settings) *bool) choice[bool] {
	return choice[bool]{[]option[bool]{{Choice{off, off}, false}, {Choice{on, on}, true}}, field}
}

// chosen returns the index of the value in force, or 0 if it is none of the choices.
func (v choice[T]) chosen(s *Settings) int {
	return max(0, slices.IndexFunc(v.choices, func(c option[T]) bool { return c.value == *v.field(s) }))
}

func (v choice[T]) literal(s *Settings) string { return tomledit.Quote(v.choices[v.chosen(s)].Name) }
func (v choice[T]) text(s *Settings) string    { return v.choices[v.chosen(s)].Label }
func (v choice[T]) copy(to, from *Settings)    { *v.field(to) = *v.field(from) }

func (v choice[T]) names() (names []string) {
	for _, c := range v.choices {
		names = append(names, c.Name)
	}
	return names
}

// briefChoices is how many choices an error message lists. The file's comment lists them all.
const briefChoices = 11

func (v choice[T]) allowed() error {
	names := v.names()
	if len(names) > briefChoices {
		return phrase.New("%s or another of the setup menu's %d", strings.Join(names[:briefChoices], ", "), len(names))
	}
	return phrase.New("%s or %s", strings.Join(names[:len(names)-1], ", "), names[len(names)-1])
}

var wordJoins = strings.NewReplacer("_", "-", " ", "-", "color", "colour")

// index finds a choice by its name, or by the label that the menu shows. It returns -1 for none.
func (v choice[T]) index(name string) int {
	return slices.IndexFunc(v.choices, func(c option[T]) bool {
		return strings.EqualFold(c.Name, wordJoins.Replace(name)) || strings.EqualFold(c.Label, name)
	})
}

func (v choice[T]) parse(s *Settings, text string) error {
	i := v.index(text)
	if i < 0 {
		return notAllowed(v)
	}
	*v.field(s) = v.choices[i].value
	return nil
}

func (v choice[T]) step(s *Settings, by int, wrap bool) {
	*v.field(s) = v.choices[step.Within(v.chosen(s), by, len(v.choices), wrap)].value
}

// size is a choice that is written as a number, and may be typed as 9x9.
type size struct{ choice[int] }

func (v size) literal(s *Settings) string { return strconv.Itoa(*v.field(s)) }

func (v size) parse(s *Settings, text string) error {
	sides := strings.FieldsFunc(text, func(char rune) bool { return strings.ContainsRune("xX× ", char) })
	if len(sides) == 2 && sides[0] == sides[1] {
		text = sides[0]
	}
	return v.choice.parse(s, text)
}

// variant is a choice of which two may be joined.
type variant struct{ choice[variants.Variant] }

func (v variant) literal(s *Settings) string { return tomledit.Quote(v.text(s)) }
func (v variant) text(s *Settings) string    { return string(cmp.Or(*v.field(s), variants.Classic)) }

func (v variant) parse(s *Settings, text string) error {
	name, err := variants.Parse(text)
	if err != nil {
		return v.choice.parse(s, text)
	}
	*v.field(s) = variants.Variant(name)
	return nil
}
