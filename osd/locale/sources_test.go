package locale_test

import (
	"go/ast"
	"go/constant"
	"go/types"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"

	"tvsudoku/osd/locale"
	"tvsudoku/osd/ui"
	"tvsudoku/setup"
)

// A key is what a catalogue knows a text by.
type key struct{ context, text, plural string }

// A source is an English text, and where it is from.
type source struct {
	key
	place string
}

type sources []source

var (
	blanks      = regexp.MustCompile(`%(\[\d\])?[.\d]*[a-z%]|\{\w+\}`)
	phraseMaker = regexp.MustCompile(`^phrase\.(New|Textf)$`)
	words       = regexp.MustCompile(`\pL{2}`)
)

func (all *sources) add(k key, place string) {
	known := slices.ContainsFunc(*all, func(s source) bool { return s.key == k })
	reorders := strings.Contains(k.text, "%[")
	if !known && (reorders || words.MatchString(blanks.ReplaceAllString(k.text, ""))) {
		*all = append(*all, source{k, place})
	}
}

// findSources returns every message, plural and phrase of the program, the settings'
// texts, and the system's commonest errors.
func findSources(t *testing.T) (all sources) {
	const needed = packages.NeedName | packages.NeedSyntax | packages.NeedTypes | packages.NeedTypesInfo
	loaded, err := packages.Load(&packages.Config{Mode: needed, Env: os.Environ()}, "tvsudoku/...")
	if err != nil || packages.PrintErrors(loaded) > 0 {
		t.Fatal("the program does not load:", err)
	}
	slices.SortFunc(loaded, func(a, b *packages.Package) int { return strings.Compare(a.PkgPath, b.PkgPath) })
	for _, p := range loaded {
		for _, file := range p.Syntax {
			for node := range ast.Preorder(file) {
				all.add(keyOf(p.TypesInfo, node), strings.TrimPrefix(p.PkgPath, "tvsudoku/"))
			}
		}
	}
	for _, label := range locale.PadLabels {
		all.add(key{context: locale.PadContext, text: string(label)}, "osd/locale")
	}
	all.addSettings()
	for _, text := range []string{
		"no such file or directory", "permission denied", "no space left on device", "read-only file system",
		"input/output error", "is a directory", "not a directory", "operation not permitted", "connection refused",
		"address already in use", "cannot assign requested address",
	} {
		all.add(key{text: text}, "the system's errors")
	}
	return all
}

// keyOf returns the text that a piece of code declares, if any.
func keyOf(info *types.Info, node ast.Node) key {
	textOf := func(e ast.Expr) string {
		if value := info.Types[e].Value; value != nil {
			return constant.StringVal(value)
		}
		return ""
	}
	e, isExpression := node.(ast.Expr)
	if !isExpression || info.TypeOf(e) == nil {
		return key{}
	}
	const here = "tvsudoku/osd/locale."
	kind := info.TypeOf(e).String()
	if call, ok := e.(*ast.CallExpr); ok && phraseMaker.MatchString(types.ExprString(call.Fun)) {
		return key{text: textOf(call.Args[0])}
	}
	if literal, ok := e.(*ast.CompositeLit); ok && kind == here+"Plural" {
		value := func(i int) ast.Expr {
			if field, named := literal.Elts[i].(*ast.KeyValueExpr); named {
				return field.Value
			}
			return literal.Elts[i]
		}
		return key{text: textOf(value(0)), plural: textOf(value(1))}
	}
	if kind == here+"Message" {
		return key{text: textOf(e)}
	}
	return key{}
}

func (all *sources) addSettings() {
	for _, setting := range ui.Table() {
		if setting.Label == "" {
			continue
		}
		all.add(key{text: setting.Label}, "the setup menu")
		all.add(key{text: setting.Help}, "the setup menu")
		if strings.HasSuffix(setting.Key, "_font") || slices.Contains([]string{"language", "variant"}, setting.Key) {
			continue // these are names
		}
		settings := setup.Defaults()
		for range 99 {
			setting.Step(&settings, 1, true)
			all.add(key{text: setting.Text(settings)}, "the setup menu")
		}
	}
}
