package document

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"tvsudoku/engine/format/notation"
	"tvsudoku/engine/format/tree"
)

// scriptValue is a string or a list in a script, with the name that it is given.
var scriptValue = regexp.MustCompile(`(\w*)["']?\s*[=:(]\s*(?:["']([\w.*-]{16,})["']|(\[[\[\],\s\d]{32,}\]))`)

func (g *page) takeScript(text string) {
	if start := strings.TrimSpace(text); strings.HasPrefix(start, "{") || strings.HasPrefix(start, "[") {
		g.takeTree(&tree.Node{Text: text, Kind: tree.String, Line: g.source.Line()})
		return
	}
	script := &tree.Node{Kind: tree.Object}
	for _, match := range scriptValue.FindAllStringSubmatch(withCellRuns(text), -1) {
		value := &tree.Node{Name: match[1], Text: match[2] + match[3], Kind: tree.String, Line: g.source.Line()}
		script.Children = append(script.Children, value)
	}
	g.takeTree(script)
}

// withCellRuns returns the statements of a script that have enough digits for a grid, as the pattern is slow.
func withCellRuns(script string) string {
	const fewest = 16
	var kept strings.Builder
	for statement := range strings.SplitSeq(script, ";") {
		if len(notation.CellsOf(statement, 0, notation.OneOf("0"))) >= max(fewest, min(len(statement)/8, 64)) {
			kept.WriteString(statement + ";")
		}
	}
	return kept.String()
}

func (g *page) takeAttributes(element *tree.Node) {
	mayHoldPuzzle := func(a *tree.Node) bool {
		isData := strings.HasPrefix(a.Name, "data") || a.Name == "value" || a.Name == "href" ||
			containsAny(a.Name, gridWords)
		return isData && len(a.Text) >= 16 && (a.Name != "href" || len(a.Text) > 81)
	}
	if !slices.ContainsFunc(element.Children, mayHoldPuzzle) {
		return
	}
	holder := &tree.Node{Kind: tree.Object, Line: g.source.Line()}
	for _, a := range element.Children {
		if mayHoldPuzzle(a) {
			value := *a
			if a.Name == "value" {
				value.Name = element.Get("name", "id").Value()
			}
			holder.Children = append(holder.Children, &value)
		}
	}
	g.takeTree(holder)
}

func (g *page) takeTree(root *tree.Node) {
	if found := g.source.Find(root); len(found) > 0 {
		title := g.flushWords()
		for _, o := range found {
			o.Description = cmp.Or(o.Description, title)
			g.emitOnce(o)
		}
	}
}
