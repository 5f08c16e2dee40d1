package setup

import (
	"slices"
	"strconv"
	"strings"

	"tvsudoku/fonts"
	"tvsudoku/internal/phrase"
	"tvsudoku/internal/step"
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
