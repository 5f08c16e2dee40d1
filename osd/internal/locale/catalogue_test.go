package locale_test

import (
	"flag"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"unicode/utf8"

	"tvsudoku/engine/format"
	"tvsudoku/engine/phrase"
	"tvsudoku/osd/internal/locale"
	"tvsudoku/osd/internal/ui"
	"tvsudoku/osd/internal/uitest"
	"tvsudoku/setup"
)

var update = flag.Bool("update", false, "bring the catalogues in line with the source, leaving new texts empty")

// A source is an English text, and where it is from.
type source struct{ text, place string }

var (
	blanks = regexp.MustCompile(`%(\[\d\])?[.\d]*[a-z%]|\{\w+\}`)
	words  = regexp.MustCompile(`\pL{2}`)
)

// sources finds the wording of this package, every phrase of the program, the
// settings' texts, and the system's commonest errors.
func sources(t *testing.T) (all []source) {
	add := func(text, place string) {
		if words.MatchString(blanks.ReplaceAllString(text, "")) && !slices.ContainsFunc(all, func(s source) bool { return s.text == text }) {
			all = append(all, source{text, place})
		}
	}
	const root = "../../.."
	err := filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		for text := range literals(file) {
			add(text, strings.TrimPrefix(path, root+"/"))
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, setting := range ui.Table() {
		if settings := setup.Defaults(); setting.Label != "" {
			add(setting.Label, "the setup menu")
			add(setting.Help, "the setup menu")
			for i := 0; i < 40 && !strings.HasSuffix(setting.Key, "_font") && setting.Key != "language"; i++ {
				setting.Step(&settings, 1, true)
				add(setting.Text(settings), "the setup menu: a value of "+setting.Key)
			}
		}
	}
	for _, text := range []string{
		"no such file or directory", "permission denied", "no space left on device", "read-only file system", "input/output error",
		"is a directory", "not a directory", "operation not permitted", "connection refused",
	} {
		add(text, "the system's errors")
	}
	return all
}

// literals yields the wording of each phrase.New and, in this package, each declared string.
func literals(file *ast.File) func(func(string) bool) {
	return func(yield func(string) bool) {
		take := func(n ast.Node) bool {
			if literal, ok := n.(*ast.BasicLit); ok && literal.Kind == token.STRING {
				text, _ := strconv.Unquote(literal.Value)
				yield(text)
			}
			return true
		}
		for _, d := range file.Decls {
			if d, ok := d.(*ast.GenDecl); ok && d.Tok != token.IMPORT && file.Name.Name == "locale" {
				ast.Inspect(d, take)
			}
		}
		ast.Inspect(file, func(n ast.Node) bool {
			if call, ok := n.(*ast.CallExpr); ok && fmt.Sprint(call.Fun) == "&{phrase New}" {
				take(call.Args[0])
			}
			return true
		})
	}
}

// blanksOf returns what a text has to fill in, whatever the order.
func blanksOf(text string) []string {
	found, next := map[string]bool{}, 1
	for _, match := range blanks.FindAllStringSubmatch(text, -1) {
		blank := match[0]
		if blank[0] == '%' && blank != "%%" {
			if match[1] != "" {
				next = int(match[1][1] - '0')
			}
			blank, next = fmt.Sprint(next, strings.NewReplacer(match[1], "", "w", "v").Replace(blank)), next+1
		}
		found[blank] = true
	}
	return slices.Sorted(maps.Keys(found))
}

func TestEveryTextIsTranslated(t *testing.T) {
	all := sources(t)
	for _, language := range uitest.Languages[1:] {
		path := "catalogues/" + string(language) + ".po"
		data, _ := os.ReadFile(path)
		texts := locale.ParseCatalogue(string(data))
		fresh, place := "# Machine-made. Each text stands on one line.\nmsgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\n\"\n", ""
		for _, s := range all {
			if fresh += "\n"; s.place != place {
				fresh, place = fresh+"#: "+s.place+"\n", s.place
			}
			text := texts[s.text]
			fresh += fmt.Sprintf("msgid %q\nmsgstr %q\n", s.text, text)
			switch {
			case text == "":
				t.Errorf("%s lacks %q", path, s.text)
			case !slices.Equal(blanksOf(text), blanksOf(s.text)):
				t.Errorf("%s: %q fills in other things than %q", path, text, s.text)
			case utf8.RuneCountInString(text) > len(s.text)*3/2+14:
				t.Errorf("%s: %q is far longer than %q", path, text, s.text)
			}
			delete(texts, s.text)
		}
		if *update {
			if err := os.WriteFile(path, []byte(fresh), 0o666); err != nil {
				t.Fatal(err)
			}
		} else if len(texts) > 0 {
			t.Errorf("%s has texts that nothing says: %q", path, slices.Collect(maps.Keys(texts)))
		}
	}
}

func TestErrorsAreTranslatedAllTheWayDown(t *testing.T) {
	defer locale.Use("en")
	locale.Use("de")
	err := &format.PuzzleError{Line: 3, Err: phrase.New("cannot read %s: %w", "100%", syscall.ENOSPC)}
	if got := locale.Sentence(err); !strings.HasPrefix(got, "Zeile 3: ") || !strings.Contains(got, "100%") || strings.Contains(got, "space") || strings.Contains(got, "read") {
		t.Errorf("got %s", got)
	}
}

func TestTheEnvironmentNamesTheLanguage(t *testing.T) {
	for want, env := range map[setup.Language]map[string]string{
		"de": {"LANG": "de_AT.UTF-8"}, "fi": {"LANG": "de", "LC_MESSAGES": "fi_FI@euro"}, "c": {"LC_ALL": "C.UTF-8", "LANG": "fr_FR"},
	} {
		if got := locale.FromEnvironment(func(name string) string { return env[name] }); got != want {
			t.Errorf("%v gave %s", env, got)
		}
	}
}
