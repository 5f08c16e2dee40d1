package locale_test

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
	"unicode/utf8"

	"github.com/leonelquinteros/gotext"

	"tvsudoku/engine/format/reader"
	"tvsudoku/internal/phrase"
	"tvsudoku/osd/locale"
	"tvsudoku/osd/ui/uitest"
	"tvsudoku/setup"
)

var update = flag.Bool("update", false, "bring the catalogues in line with the source, leaving new texts empty")

// blanksOf returns what a text has to fill in, whatever the order.
func blanksOf(text string) []string {
	found := map[string]bool{}
	next := 1
	for _, match := range blanks.FindAllStringSubmatch(text, -1) {
		blank := match[0]
		if blank[0] == '%' && blank != "%%" {
			if match[1] != "" {
				next = int(match[1][1] - '0')
			}
			blank = fmt.Sprint(next, strings.NewReplacer(match[1], "", "w", "v").Replace(blank))
			next++
		}
		found[blank] = true
	}
	return slices.Sorted(maps.Keys(found))
}

func pathOf(language setup.Language) string { return "catalogues/" + string(language) + ".po" }

// read returns a catalogue's forms for each key.
func read(language setup.Language) (texts map[key][]string, pluralRule string) {
	po := gotext.NewPo()
	po.ParseFile(pathOf(language))
	texts = map[key][]string{}
	take := func(context string, translations map[string]*gotext.Translation) {
		for _, t := range translations {
			if t.ID != "" {
				texts[key{context, t.ID, t.PluralID}] = []string{t.Trs[0], t.Trs[1]}
			}
		}
	}
	take("", po.GetDomain().GetTranslations())
	for context, translations := range po.GetDomain().GetCtxTranslations() {
		take(context, translations)
	}
	return texts, po.Headers.Get("Plural-Forms")
}

var escapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`)

// rewrite keeps the translations of the texts that are said, in the order of the source.
func rewrite(language setup.Language, all sources) error {
	texts, pluralRule := read(language)
	var po strings.Builder
	line := func(keyword, text string) { fmt.Fprintf(&po, "%s \"%s\"\n", keyword, escapes.Replace(text)) }
	po.WriteString("# Machine-made.\nmsgid \"\"\nmsgstr \"\"\n")
	for _, header := range []string{
		"Project-Id-Version: tvsudoku", "PO-Revision-Date: ", "Last-Translator: none", "Language-Team: none",
		"Language: " + string(language), "MIME-Version: 1.0", "Content-Type: text/plain; charset=UTF-8",
		"Content-Transfer-Encoding: 8bit", "Plural-Forms: " + pluralRule,
	} {
		fmt.Fprintf(&po, "\"%s\\n\"\n", header)
	}
	place := ""
	for _, s := range all {
		po.WriteString("\n")
		if s.place != place {
			place = s.place
			po.WriteString("#. From " + place + "\n")
		}
		if s.context != "" {
			line("msgctxt", s.context)
		}
		line("msgid", s.text)
		forms := append(texts[s.key], "", "")
		if s.plural == "" {
			line("msgstr", forms[0])
			continue
		}
		line("msgid_plural", s.plural)
		line("msgstr[0]", forms[0])
		line("msgstr[1]", forms[1])
	}
	return os.WriteFile(pathOf(language), []byte(po.String()), 0o666)
}

func TestEveryTextIsTranslated(t *testing.T) {
	if testing.Short() && !*update {
		t.Skip("it compiles the program")
	}
	all := findSources(t)
	for _, language := range uitest.Languages[1:] {
		if *update {
			if err := rewrite(language, all); err != nil {
				t.Fatal(err)
			}
		}
		texts, _ := read(language)
		for _, s := range all {
			forms := append(texts[s.key], "", "")
			check(t, pathOf(language), s.text, forms[0])
			if s.plural != "" {
				check(t, pathOf(language), s.plural, forms[1])
			}
			delete(texts, s.key)
		}
		if len(texts) > 0 {
			t.Errorf("%s has texts that nothing says: %q", pathOf(language), slices.Collect(maps.Keys(texts)))
		}
	}
}

var looseMark = regexp.MustCompile(` [:;?!»]|« `)

func check(t *testing.T, path, english, translation string) {
	switch {
	case translation == "":
		t.Errorf("%s lacks %q; run this package's tests with -update, and translate it", path, english)
	case !slices.Equal(blanksOf(translation), blanksOf(english)):
		t.Errorf("%s: %q fills in other things than %q", path, translation, english)
	case utf8.RuneCountInString(translation) > len(english)*3/2+14:
		t.Errorf("%s: %q is far longer than %q", path, translation, english)
	case path == pathOf("fr") && looseMark.MatchString(translation):
		t.Errorf("%s: %q needs a no-break space, or a line may begin with its mark", path, translation)
	}
}

func TestGettextAcceptsTheCataloguesAndWeReadWhatItWraps(t *testing.T) {
	if _, err := exec.LookPath("msgfmt"); err != nil {
		t.Skip("gettext is not installed")
	}
	for _, language := range uitest.Languages[1:] {
		complaints, err := exec.Command("msgfmt", "-c", "-o", os.DevNull, pathOf(language)).CombinedOutput()
		if err != nil || len(complaints) > 0 {
			t.Errorf("%s: %v: %s", language, err, complaints)
		}
		wrapped, err := exec.Command("msgcat", "--width=30", pathOf(language)).Output()
		po := gotext.NewPo()
		po.Parse(wrapped)
		texts, _ := read(language)
		for k, forms := range texts {
			got := po.GetDomain().GetTranslations()[k.text]
			if k.context == "" && (got == nil || got.Trs[0] != forms[0]) {
				t.Fatalf("%s: once wrapped, %q is lost: %v", language, k.text, err)
			}
		}
	}
}

func TestPluralsFollowTheLanguage(t *testing.T) {
	defer locale.Use("en")
	for language, want := range map[setup.Language]string{
		"en": "0 givens, 1 given, 2 givens", "de": "0 Vorgaben, 1 Vorgabe, 2 Vorgaben", "fr": "0 fixe, 1 fixe, 2 fixes",
	} {
		locale.Use(language)
		if got := locale.Givens.Say(0) + ", " + locale.Givens.Say(1) + ", " + locale.Givens.Say(2); got != want {
			t.Errorf("got %s", got)
		}
	}
}

func TestErrorsAreTranslatedAllTheWayDown(t *testing.T) {
	defer locale.Use("en")
	locale.Use("de")
	err := &reader.PuzzleError{Line: 3, Err: phrase.New("cannot read %s: %w", "100%", syscall.ENOSPC)}
	got := locale.Sentence(err)
	hasEnglish := strings.Contains(got, "space") || strings.Contains(got, "read")
	if !strings.HasPrefix(got, "Zeile 3: ") || !strings.Contains(got, "100%") || hasEnglish {
		t.Errorf("got %s", got)
	}
}

func TestTheEnvironmentNamesTheLanguage(t *testing.T) {
	for want, env := range map[setup.Language]map[string]string{
		"de": {"LANG": "de_AT.UTF-8"},
		"fi": {"LANG": "de", "LC_MESSAGES": "fi_FI@euro"},
		"c":  {"LC_ALL": "C.UTF-8", "LANG": "fr_FR"},
	} {
		if got := locale.FromEnvironment(func(name string) string { return env[name] }); got != want {
			t.Errorf("%v gave %s", env, got)
		}
	}
}
