package library

import (
	"context"
	"slices"

	"tvsudoku/osd/internal/browse"
	"tvsudoku/osd/internal/hub"
	"tvsudoku/osd/internal/locale"
	"tvsudoku/osd/internal/ui/host"
	"tvsudoku/osd/internal/ui/widget"
	"tvsudoku/osd/internal/view"
	"tvsudoku/remote"
)

// A browser leads to a file or a folder.
type browser struct {
	host  *host.Host
	title locale.Message
	// Exactly one of these is set.
	takeFile   func(browse.Item)
	takeFolder func(path string)
}

// folderScreen shows one folder. Those above it lie below on the stack of
// screens, so going back finds them as they were.
type folderScreen struct {
	browser
	path  string // empty for the places to start from
	rows  []browserRow
	focus widget.RowFocus
}

type browserRow struct {
	view.Row
	run func()
}

// open shows a folder or, for no path, the places to start from.
func (b browser) open(path string) {
	disk := b.host.Files.Disk()
	read := func(context.Context) ([]browse.Item, error) {
		if path == "" {
			return disk.Places(), nil
		}
		return disk.List(path)
	}
	widget.Await(b.host.Desk, hub.Unordered, locale.Reading, read, func(items []browse.Item, err error) {
		if err != nil {
			b.host.FailWith(b.title, err)
			return
		}
		b.host.Open(b.screenOf(path, items))
	})
}

var kindNames = map[browse.Kind]locale.Message{
	browse.Home: homeFolderText, browse.Drive: driveText, browse.Folder: folderText, browse.Other: noFileText,
}

func (b browser) screenOf(path string, items []browse.Item) *folderScreen {
	s := &folderScreen{browser: b, path: path}
	if b.takeFolder != nil && path != "" {
		s.rows = append(s.rows, browserRow{view.Row{Label: saveHereText.Say()}, func() { b.takeFolder(path) }})
	}
	for _, item := range items {
		row := view.Row{Label: item.Name, Value: kindNames[item.Kind].Say(), Warning: item.Kind == browse.Other}
		if item.Kind < browse.File {
			s.rows = append(s.rows, browserRow{row, func() { b.open(item.Path) }})
		} else if b.takeFile != nil {
			s.rows = append(s.rows, browserRow{row, func() { b.takeFile(item) }})
		}
	}
	leave := browserRow{view.Row{Label: locale.Close.Say()}, b.host.Closer(s)}
	if path == "" {
		s.rows = append(s.rows, leave)
		return s
	}
	leave.Label = folderUpText.Say()
	s.rows = slices.Insert(s.rows, 0, leave)
	s.focus = widget.RowFocus(min(1, len(s.rows)-1))
	return s
}

func closeBrowser(h *host.Host) {
	if first, ok := widget.Find[*folderScreen](h.Desk); ok {
		h.Close(first)
	}
}

func (s *folderScreen) Press(p remote.Press) {
	switch p.Key {
	case remote.OK:
		s.rows[s.focus].run()
	case remote.Back:
		s.host.Close(s)
	case remote.Blue:
		closeBrowser(s.host)
	default:
		s.focus.Move(p.Key, len(s.rows))
	}
}

func (s *folderScreen) Show(v *view.View) {
	v.Keys = [4]string{widget.Blue: locale.Close.Say()}
	v.Panel = view.Panel{Title: s.title.Say(), Subtitle: tailOf(s.path), Note: view.Card{Text: s.help().Say()}}
	s.focus.Show(&v.Panel, len(s.rows), func(i int) view.Row { return s.rows[i].Row })
}

func (s *folderScreen) help() locale.Message {
	switch {
	case s.path == "":
		return placesHelp
	case s.takeFolder != nil:
		return exportHelp
	case len(s.rows) == 1:
		return folderEmptyText
	}
	return importHelp
}

// tailOf keeps the end of a long path, which says most.
func tailOf(path string) string {
	const room = 38
	if chars := []rune(path); len(chars) > room {
		return "…" + string(chars[len(chars)-room+1:])
	}
	return path
}
