// Package locale holds the wording of the screens, and its translations. The
// English text is the key to each catalogue.
package locale

import (
	"cmp"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"unicode"
	"unicode/utf8"

	"tvsudoku/engine/phrase"
	"tvsudoku/setup"
)

//go:embed catalogues/*.po
var catalogues embed.FS

// A catalogue has a translation for each English text.
type catalogue struct {
	language setup.Language
	texts    map[string]string
}

// spoken belongs to the whole program, as the environment's locale does.
var spoken atomic.Pointer[catalogue]

// Use sets the language of all that is said from now on. One without a
// catalogue is English.
func Use(language setup.Language) {
	if now := spoken.Load(); now == nil || now.language != language {
		data, _ := catalogues.ReadFile("catalogues/" + string(language) + ".po")
		spoken.Store(&catalogue{language, parseCatalogue(string(data))})
	}
}

// FromEnvironment returns the language that the locale's variables name, such as de for de_AT.UTF-8.
func FromEnvironment(get func(name string) string) setup.Language {
	name := cmp.Or(get("LC_ALL"), get("LC_MESSAGES"), get("LANG"))
	if end := strings.IndexAny(name, "_-.@"); end >= 0 {
		name = name[:end]
	}
	return setup.Language(strings.ToLower(name))
}

// parseCatalogue reads as much of gettext's format as ours use: each text on one line.
func parseCatalogue(data string) map[string]string {
	texts, english := map[string]string{}, ""
	for line := range strings.Lines(data) {
		keyword, quoted, _ := strings.Cut(strings.TrimSpace(line), " ")
		if text, _ := strconv.Unquote(quoted); keyword == "msgid" {
			english = text
		} else if keyword == "msgstr" && english != "" && text != "" {
			texts[english] = text
		}
	}
	return texts
}

// Translate returns a text that has no values to fill in.
func Translate(english string) string {
	if c := spoken.Load(); c != nil && c.texts[english] != "" {
		return c.texts[english]
	}
	return strings.TrimPrefix(english, onThePad)
}

// OnPad returns the label for a key of the number pad, which has room for some seven letters.
func (m Message) OnPad() string {
	if slices.Contains(padLabels, onThePad+m) {
		return (onThePad + m).Say()
	}
	return m.Say()
}

// A Message is a text for the player, with fmt's verbs for what varies.
type Message string

// Say returns the message with its values filled in. Errors among them are translated too.
func (m Message) Say(values ...any) string {
	values = slices.Clone(values)
	for i, value := range values {
		if err, ok := value.(error); ok {
			values[i] = sayError(err)
		}
	}
	return fmt.Sprintf(strings.ReplaceAll(Translate(string(m)), "%w", "%v"), values...)
}

func sayError(err error) string {
	switch err := err.(type) {
	case *phrase.Phrase:
		wording, values := err.Parts()
		return Message(wording).Say(values...)
	case *fs.PathError:
		return err.Path + ": " + sayError(err.Err)
	}
	if inner := errors.Unwrap(err); inner != nil && inner.Error() == err.Error() {
		return sayError(inner)
	}
	return Translate(err.Error())
}

// Sentence returns an error as one. A file's name at its start stays as it is.
func Sentence(err error) string {
	text := sayError(err)
	if first, _, _ := strings.Cut(text, " "); !strings.ContainsAny(first, "./:_") {
		char, width := utf8.DecodeRuneInString(text)
		text = string(unicode.ToUpper(char)) + text[width:]
	}
	return text + "."
}
