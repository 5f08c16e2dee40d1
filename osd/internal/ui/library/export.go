package library

import (
	"cmp"
	"strings"
	"unicode"

	"tvsudoku/engine/format"
	"tvsudoku/osd/internal/hub"
	"tvsudoku/osd/internal/locale"
	"tvsudoku/osd/internal/ui/host"
	"tvsudoku/osd/internal/ui/widget"
)

var exports = []struct {
	format string
	label  locale.Message
}{
	{"rows", withoutCandidatesText},
	{"candidates", withCandidatesText},
	{"sudoku1", asSudoku1Text},
	{"list-any", withProgressText},
}

// OpenExport offers the formats that can hold the game.
func OpenExport(h *host.Host) {
	menu := &widget.Menu{Title: locale.Export}
	for _, e := range exports {
		f, _ := format.Named(e.format)
		text, err := f.Text(h.Game.Session().Record)
		if err != nil {
			continue
		}
		b := browser{host: h, title: locale.Export, takeFolder: func(folder string) { export(h, folder, text) }}
		menu.Items = append(menu.Items, widget.Do(e.label, func() { b.open("") }))
	}
	if len(menu.Items) > 1 {
		menu.Cards = widget.Says(exportText.Say())
	}
	menu.Items = append(menu.Items, widget.Cancel)
	h.OpenMenu(menu)
}

func export(h *host.Host, folder, text string) {
	disk := h.Files.Disk()
	name := fileName(h.Game.Session().Description)
	write := func() (string, error) {
		path, err := disk.Create(folder, name, strings.TrimRight(text, "\n")+"\n")
		return exportedText.Say(path), err
	}
	h.AwaitWrite(hub.ExportLane, locale.NotSaved, write, func(summary string) {
		closeBrowser(h)
		h.CloseMenus()
		h.OpenMenu(&widget.Menu{Title: locale.Export, Cards: widget.Says(summary), Items: []widget.Item{widget.Close}})
	})
}

// fileName makes of a description a name that any stick can hold.
func fileName(description string) string {
	const longest = 40
	isSeparator := func(char rune) bool { return !unicode.IsLetter(char) && !unicode.IsDigit(char) }
	words := strings.FieldsFunc(description, isSeparator)
	name := []rune(strings.Join(words, "-"))
	return cmp.Or(string(name[:min(len(name), longest)]), "sudoku")
}
