// Package locale translates the screens' texts, and holds the texts that several screens
// share. The English text is the key in each catalogue.
package locale

import (
	"cmp"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync/atomic"
	"unicode"
	"unicode/utf8"

	"github.com/leonelquinteros/gotext"

	"tvsudoku/internal/phrase"
	"tvsudoku/setup"
)

//go:embed catalogues/*.po
var catalogues embed.FS

// A catalogue is one language's translations. English has an empty one.
type catalogue struct {
	language setup.Language
	*gotext.Po
}

func catalogueOf(language setup.Language) *catalogue {
	data, _ := catalogues.ReadFile("catalogues/" + string(language) + ".po") // English has none
	c := &catalogue{language, gotext.NewPo()}
	c.Parse(data)
	return c
}

// spoken is the current catalogue. It is global, like the environment's locale.
var spoken atomic.Pointer[catalogue]

func init() { spoken.Store(catalogueOf("en")) }

// Use sets the language for all later translations. A language without a
// catalogue means English.
func Use(language setup.Language) {
	if spoken.Load().language != language {
		spoken.Store(catalogueOf(language))
	}
}

// Spoken returns the current language.
func Spoken() setup.Language { return setup.Language(cmp.Or(spoken.Load().Language, "en")) }

// FromEnvironment returns the language that the locale's variables name, such as de for de_AT.UTF-8.
func FromEnvironment(get func(name string) string) setup.Language {
	name := cmp.Or(get("LC_ALL"), get("LC_MESSAGES"), get("LANG"))
	if end := strings.IndexAny(name, "_-.@"); end >= 0 {
		name = name[:end]
	}
	return setup.Language(strings.ToLower(name))
}

// Translate returns a text that has no values to fill in.
func Translate(english string) string {
	if english == "" {
		return "" // under that key, a catalogue has its header
	}
	return spoken.Load().Get(english, noValues...)
}

// noValues keeps gotext from formatting, which fill does.
var noValues []any

// A Message is a text for the player, with fmt's verbs for what varies. Each
// package declares its own as constants, and a test finds them for the catalogues.
type Message string

// Say returns the message with its values filled in. Errors and texts among them are translated too.
func (m Message) Say(values ...any) string { return fill(Translate(string(m)), values) }

// padContext marks the texts that a language has a shorter word for on the number pad.
const padContext = "number pad"

var padLabels = []Message{"Undo", "Redo", "Mark", "Close", "Erase"}

// OnPad returns the label for a key of the number pad, which has room for some seven letters.
func (m Message) OnPad() string {
	if slices.Contains(padLabels, m) {
		return spoken.Load().GetC(string(m), padContext, noValues...)
	}
	return m.Say()
}

// A Plural is a message whose wording depends on a count.
type Plural struct{ One, Other string }

// Say returns the form for a count, with the count and then the values filled in.
func (p Plural) Say(count int, values ...any) string {
	wording := spoken.Load().GetN(p.One, p.Other, count, noValues...)
	return fill(wording, append([]any{count}, values...))
}

func fill(wording string, values []any) string {
	values = slices.Clone(values)
	for i, value := range values {
		switch value := value.(type) {
		case error:
			values[i] = sayError(value)
		case phrase.Text:
			values[i] = sayText(value)
		}
	}
	return fmt.Sprintf(strings.ReplaceAll(wording, "%w", "%v"), values...)
}

func sayText(text phrase.Text) string {
	wording, values := text.Parts()
	return Message(wording).Say(values...)
}

func sayError(err error) string {
	switch err := err.(type) {
	case *phrase.Error:
		return sayText(err.Text)
	case *fs.PathError:
		return err.Path + ": " + sayError(err.Err)
	}
	if inner := errors.Unwrap(err); inner != nil && inner.Error() == err.Error() {
		return sayError(inner)
	}
	return Translate(err.Error())
}

// Sentence translates an error into a sentence. A file's name at its start is not capitalised.
func Sentence(err error) string { return asSentence(sayError(err)) }

// TextSentence returns a text of the engine's as a sentence.
func TextSentence(text phrase.Text) string { return asSentence(sayText(text)) }

func asSentence(text string) string {
	if first, _, _ := strings.Cut(text, " "); !strings.ContainsAny(first, "./:_") {
		char, width := utf8.DecodeRuneInString(text)
		text = string(unicode.ToUpper(char)) + text[width:]
	}
	return text + "."
}

// Sentences calls Sentence for each error.
func Sentences(errs []error) (texts []string) {
	for _, err := range errs {
		texts = append(texts, Sentence(err))
	}
	return texts
}
