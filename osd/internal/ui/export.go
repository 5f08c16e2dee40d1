package ui

import (
	"cmp"
	"strings"
	"unicode"

	"tvsudoku/engine/format"
	"tvsudoku/osd/internal/locale"
	"tvsudoku/osd/internal/view"
)

var exports = []struct {
	format string
	label  locale.Message
}{{"rows", locale.WithoutCandidates}, {"candidates", locale.WithCandidates}, {"sudoku1", locale.AsSudoku1}, {"list-any", locale.WithProgress}}

// openExport offers the formats that can hold the game.
func (m *Machine) openExport() {
	menu := &menuScreen{title: locale.Export, cards: []view.Card{{Text: locale.ExportText.Say()}}}
	for _, e := range exports {
		f, _ := format.Named(e.format)
		if text, err := f.Text(m.session.Record); err == nil {
			menu.items = append(menu.items, item{e.label, func(m *Machine) {
				m.openBrowser(purpose{title: locale.Export, takeFolder: func(m *Machine, folder string) { m.export(folder, text) }})
			}})
		}
	}
	menu.items = append(menu.items, item{label: locale.Cancel})
	m.open(menu)
}

func (m *Machine) export(folder, text string) {
	disk, name := m.Files.Disk(), fileName(m.session.Description)
	awaitWrite(m, ExportLane, locale.NotSaved, func() (string, error) {
		path, err := disk.Create(folder, name, strings.TrimRight(text, "\n")+"\n")
		return locale.Exported.Say(path), err
	}, func(summary string) {
		m.closeBrowser()
		m.open(&menuScreen{title: locale.Export, cards: []view.Card{{Text: summary}}, items: []item{{label: locale.Close}}})
	})
}

// fileName makes of a description a name that any stick can hold.
func fileName(description string) string {
	const longest = 40
	name := []rune(strings.Join(strings.FieldsFunc(description, func(char rune) bool { return !unicode.IsLetter(char) && !unicode.IsDigit(char) }), "-"))
	return cmp.Or(string(name[:min(len(name), longest)]), "sudoku")
}
