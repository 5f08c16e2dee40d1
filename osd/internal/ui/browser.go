package ui

import (
	"context"
	"slices"

	"tvsudoku/osd/internal/browse"
	"tvsudoku/osd/internal/locale"
	"tvsudoku/osd/internal/view"
	"tvsudoku/remote"
)

// A purpose is what the file browser is open for.
type purpose struct {
	title locale.Message
	// Exactly one of these is set.
	takeFile   func(m *Machine, file browse.Item)
	takeFolder func(m *Machine, path string)
}

// browserScreen shows one folder. Those above it lie below on the stack of
// screens, so going back finds them as they were.
type browserScreen struct {
	purpose
	path  string // empty for the places to start from
	rows  []browserRow
	focus rowFocus
}

type browserRow struct {
	view.Row
	run func(*Machine)
}

func (m *Machine) openBrowser(p purpose) {
	disk := m.Files.Disk()
	await(m, locale.Reading, func(context.Context) ([]browse.Item, error) { return disk.Places(), nil }, func(places []browse.Item, _ error) {
		m.open(newBrowser(p, "", places))
	})
}

func (m *Machine) openFolder(p purpose, path string) {
	disk := m.Files.Disk()
	await(m, locale.Reading, func(context.Context) ([]browse.Item, error) { return disk.List(path) }, func(items []browse.Item, err error) {
		if err != nil {
			m.failWith(p.title, err)
			return
		}
		m.open(newBrowser(p, path, items))
	})
}

var kindNames = map[browse.Kind]locale.Message{browse.Home: locale.HomeFolder, browse.Drive: locale.Drive, browse.Folder: locale.Folder, browse.Other: locale.NoFile}

func newBrowser(p purpose, path string, items []browse.Item) *browserScreen {
	s := &browserScreen{purpose: p, path: path}
	if p.takeFolder != nil && path != "" {
		s.rows = append(s.rows, browserRow{view.Row{Label: locale.SaveHere.Say()}, func(m *Machine) { p.takeFolder(m, path) }})
	}
	for _, item := range items {
		row := view.Row{Label: item.Name, Value: kindNames[item.Kind].Say(), Warning: item.Kind == browse.Other}
		if item.Kind < browse.File {
			s.rows = append(s.rows, browserRow{row, func(m *Machine) { m.openFolder(p, item.Path) }})
		} else if p.takeFile != nil {
			s.rows = append(s.rows, browserRow{row, func(m *Machine) { p.takeFile(m, item) }})
		}
	}
	leave := browserRow{view.Row{Label: locale.Close.Say()}, func(m *Machine) { m.close(s) }}
	if path == "" {
		s.rows = append(s.rows, leave)
		return s
	}
	leave.Label = locale.FolderUp.Say()
	s.rows = slices.Insert(s.rows, 0, leave)
	s.focus = rowFocus(min(1, len(s.rows)-1))
	return s
}

func (m *Machine) closeBrowser() {
	if first, ok := find[*browserScreen](m); ok {
		m.close(first)
	}
}

func (s *browserScreen) press(m *Machine, p remote.Press) {
	switch {
	case p.Key == remote.OK:
		s.rows[s.focus].run(m)
	case p.Key == remote.Back:
		m.close(s)
	case p.Key == remote.Blue:
		m.closeBrowser()
	default:
		s.focus.move(p.Key, len(s.rows))
	}
}

func (s *browserScreen) show(_ *Machine, v *view.View) {
	v.Keys = [4]string{3: locale.Close.Say()}
	v.Panel = view.Panel{Title: s.title.Say(), Subtitle: tailOf(s.path), Note: view.Card{Text: locale.ImportHelp.Say()}}
	switch {
	case s.path == "":
		v.Panel.Note.Text = locale.PlacesHelp.Say()
	case s.takeFolder != nil:
		v.Panel.Note.Text = locale.ExportHelp.Say()
	case len(s.rows) == 1:
		v.Panel.Note.Text = locale.FolderEmpty.Say()
	}
	s.focus.show(&v.Panel, len(s.rows), func(i int) view.Row { return s.rows[i].Row })
}

// tailOf keeps the end of a long path, which says most.
func tailOf(path string) string {
	const room = 38
	if chars := []rune(path); len(chars) > room {
		return "…" + string(chars[len(chars)-room+1:])
	}
	return path
}
