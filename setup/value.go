package setup

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/phrase"
	"tvsudoku/fonts"
	"tvsudoku/internal/step"
	"tvsudoku/internal/variants"
	"tvsudoku/remote"
	"tvsudoku/setup/internal/tomledit"
)

// A value is a setting's kind, tied to its field in Settings.
type value interface {
	allowed() error // a part of a sentence
	parse(s *Settings, text string) error
	literal(s *Settings) string // as TOML
	copy(to, from *Settings)
}

// A menuValue can also be shown, and changed with the arrows.
type menuValue interface {
	text(s *Settings) string
	step(s *Settings, by int, wrap bool)
}

func notAllowed(v value) error { return phrase.New("use %v", v.allowed()) }

type number struct {
	lowest, highest int
	field           func(*Settings) *int
}

func (v number) allowed() error             { return phrase.New("%d to %d", v.lowest, v.highest) }
func (v number) literal(s *Settings) string { return strconv.Itoa(*v.field(s)) }
func (v number) text(s *Settings) string    { return v.literal(s) }
func (v number) copy(to, from *Settings)    { *v.field(to) = *v.field(from) }

func (v number) parse(s *Settings, text string) error {
	n, err := strconv.Atoi(strings.TrimRight(text, " %"))
	if err != nil || n < v.lowest || n > v.highest {
		return notAllowed(v)
	}
	*v.field(s) = n
	return nil
}

func (v number) step(s *Settings, by int, wrap bool) {
	*v.field(s) = v.lowest + step.Within(*v.field(s)-v.lowest, by, v.highest-v.lowest+1, wrap)
}

type flag func(*Settings) *bool

func (v flag) allowed() error             { return phrase.New("%s or %s", "true", "false") }
func (v flag) literal(s *Settings) string { return strconv.FormatBool(*v(s)) }
func (v flag) copy(to, from *Settings)    { *v(to) = *v(from) }

func (v flag) text(s *Settings) string {
	if *v(s) {
		return "yes"
	}
	return "no"
}

func (v flag) parse(s *Settings, text string) error {
	switch strings.ToLower(text) {
	case "true", "yes", "on", "1":
		*v(s) = true
	case "false", "no", "off", "0":
		*v(s) = false
	default:
		return phrase.New("use %v (yes or no)", v.allowed())
	}
	return nil
}

func (v flag) step(s *Settings, by int, wrap bool) { *v(s) = wrap && !*v(s) || !wrap && by > 0 }

// negated is a flag whose field says the opposite, so that the field's zero value can mean yes.
type negated flag

// flag returns the value as an ordinary one, on a copy of the field.
func (v negated) flag(s *Settings) flag {
	on := !*v(s)
	return func(*Settings) *bool { return &on }
}

func (v negated) allowed() error             { return flag(v).allowed() }
func (v negated) literal(s *Settings) string { return v.flag(s).literal(s) }
func (v negated) text(s *Settings) string    { return v.flag(s).text(s) }
func (v negated) copy(to, from *Settings)    { flag(v).copy(to, from) }

func (v negated) step(s *Settings, by int, wrap bool) { flag(v).step(s, -by, wrap) }

func (v negated) parse(s *Settings, text string) error {
	plain := v.flag(s)
	err := plain.parse(s, text)
	*v(s) = !*plain(s)
	return err
}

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

// briefChoices is how many a message has room for. The file's comment lists them all.
const briefChoices = 11

func (v choice[T]) allowed() error {
	names := v.names()
	if len(names) > briefChoices {
		return phrase.New("%s or another of the setup menu's %d", strings.Join(names[:briefChoices], ", "), len(names))
	}
	return phrase.New("%s or %s", strings.Join(names[:len(names)-1], ", "), names[len(names)-1])
}

var wordJoins = strings.NewReplacer("_", "-", " ", "-", "color", "colour")

// index also knows a choice by the label that the menu shows.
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
type variant struct{ choice[engine.Variant] }

func (v variant) literal(s *Settings) string { return tomledit.Quote(v.text(s)) }
func (v variant) text(s *Settings) string    { return string(cmp.Or(*v.field(s), engine.Standard)) }

func (v variant) parse(s *Settings, text string) error {
	name, err := variants.Parse(text)
	if err != nil {
		return v.choice.parse(s, text)
	}
	*v.field(s) = engine.Variant(name)
	return nil
}

type fontName func(*Settings) *string

func (v fontName) allowed() error             { return phrase.New(`an installed font, as "Family:Style"`) }
func (v fontName) literal(s *Settings) string { return tomledit.Quote(*v(s)) }
func (v fontName) text(s *Settings) string    { return *v(s) }
func (v fontName) copy(to, from *Settings)    { *v(to) = *v(from) }

func (v fontName) parse(s *Settings, text string) error {
	name, ok := fonts.Find(text)
	if !ok {
		return phrase.New("%w; the setup menu lists them", notAllowed(v))
	}
	*v(s) = name
	return nil
}

func (v fontName) step(s *Settings, by int, wrap bool) {
	names := fonts.Names()
	*v(s) = names[step.Within(max(0, slices.Index(names, *v(s))), by, len(names), wrap)]
}

type path func(*Settings) *string

func (v path) allowed() error             { return phrase.New("the path of a file") }
func (v path) literal(s *Settings) string { return tomledit.Quote(*v(s)) }
func (v path) copy(to, from *Settings)    { *v(to) = *v(from) }

func (v path) parse(s *Settings, text string) error {
	if text == "" {
		return notAllowed(v)
	}
	*v(s) = text
	return nil
}

// buttons are those that the user binds to one key.
type buttons remote.Key

func (v buttons) allowed() error { return phrase.New(`kernel key names, like ["KEY_PLAY"]`) }

func (v buttons) literal(s *Settings) string {
	var names []string
	for _, button := range s.buttons[remote.Key(v)] {
		names = append(names, tomledit.Quote(string(button)))
	}
	return "[" + strings.Join(names, ", ") + "]"
}

func (v buttons) copy(to, from *Settings) { v.set(to, from.buttons[remote.Key(v)]) }

func (v buttons) parse(s *Settings, text string) error {
	var list []remote.Button
	bound := s.Bindings()
	for name := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(`, "'“”`, r) }) {
		button, err := remote.ParseButton(name)
		if err != nil {
			return phrase.New("the kernel has no key %q; %w", name, notAllowed(v))
		}
		if key, taken := bound[button]; taken && key != remote.Key(v) {
			return phrase.New("%s is bound to %s already; use a button only once", button, key)
		}
		list = append(list, button)
	}
	v.set(s, list)
	return nil
}

func (v buttons) set(s *Settings, list []remote.Button) {
	all := map[remote.Key][]remote.Button{}
	maps.Copy(all, s.buttons)
	all[remote.Key(v)] = list
	s.buttons = all
}
