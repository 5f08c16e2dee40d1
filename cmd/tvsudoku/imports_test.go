package main

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
)

// layers lists folders from the top down, as docs/architecture.md draws them. A package belongs to the longest
// folder that holds it, and may import from that folder and from the layers below. Folders of one layer do not import each other.
var layers = [][]string{
	{"cmd"},
	{"osd"},
	{"osd/ui/uitest", "osd/phone/server"},
	{"osd/household"},
	{"osd/ui", "osd/render", "osd/display"},
	{"osd/phone", "osd/files", "osd/macro", "osd/course"},
	{"osd/play"},
	{"osd/view"},
	{"osd/locale"},
	{"osd/view/layout", "osd/view/printing"},
	{"setup/store"},
	{"setup"},
	{"remote", "fonts", "engine"},
	{"internal"},
}

// homeOf returns the folder that a package belongs to, and its layer.
func homeOf(pkg string) (folder string, layer int) {
	for folder = pkg; folder != "."; folder = path.Dir(folder) {
		layer = slices.IndexFunc(layers, func(folders []string) bool { return slices.Contains(folders, folder) })
		if layer >= 0 {
			break
		}
	}
	return folder, layer
}

// isArea reports whether a package is an area of screens, and not a part that areas share.
func isArea(pkg string) bool {
	shared := []string{"host", "widget", "example", "walkthrough", "uitest"}
	return path.Dir(pkg) == "osd/ui" && !slices.Contains(shared, path.Base(pkg))
}

func mayImport(from, to string) bool {
	fromFolder, fromLayer := homeOf(from)
	toFolder, toLayer := homeOf(to)
	switch {
	case fromFolder == "internal", isArea(from) && isArea(to), fromLayer < 0:
		return false
	case fromFolder == toFolder:
		return true
	}
	return fromLayer < toLayer
}

func TestImportsRunDownwards(t *testing.T) {
	root, checked := os.DirFS("../.."), 0
	err := fs.WalkDir(root, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), "../../"+name, nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		for _, spec := range file.Imports {
			imported, isOurs := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), "tvsudoku/")
			if !isOurs {
				continue
			}
			checked++
			if !mayImport(path.Dir(name), imported) {
				t.Errorf("%s may not import %s", name, imported)
			}
		}
		return nil
	})
	if err != nil || checked == 0 {
		t.Fatalf("checked %d imports: %v", checked, err)
	}
}
