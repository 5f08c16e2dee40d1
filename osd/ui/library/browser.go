package library

import (
	"context"
	"path/filepath"
	"strings"

	"tvsudoku/osd/files/browse"
	"tvsudoku/osd/locale"
	"tvsudoku/osd/play/hub"
	"tvsudoku/osd/ui/host"
	"tvsudoku/osd/ui/widget"
	"tvsudoku/osd/view"
	"tvsudoku/remote"
)

// A browser leads to a file or a folder.
type browser struct {
	host  *host.Host
	title locale.Message
	// Exactly one of these is set.
	takeFile   func(browse.Item)
	takeFolder func(folder)
}

// A folder is one on a stick, on a drive or below the home folder.
type folder struct {
	place browse.Item
	path  string
}

// name returns the folder's path with the place's name instead of its mount point.
func (f folder) name() string {
	return filepath.Join(f.place.Name, strings.TrimPrefix(f.path, filepath.Clean(f.place.Path)))
}

// choices are the rows of one of the browser's screens, and its keys.
type choices struct {
	stack *widget.Stack
	leave func()
	rows  []choice
	focus widget.RowFocus
}

type choice struct {
	view.Row
	run func()
}

func (c *choices) add(row view.Row, run func()) { c.rows = append(c.rows, choice{row, run}) }

func (c *choices) Press(p remote.Press) {
	switch p.Key {
	case remote.OK:
		c.rows[c.focus].run()
	case remote.Back:
		c.leave()
	case remote.Blue:
		closeBrowser(c.stack)
	default:
		c.focus.Move(p.Key, len(c.rows))
	}
}

func (c *choices) show(v *view.View, title locale.Message) {
	v.Keys = [4]string{widget.Blue: locale.Close.Say()}
	v.Panel = view.Panel{Title: title.Say()}
	c.focus.Show(&v.Panel, len(c.rows), func(i int) view.Row { return c.rows[i].Row })
}

var kindNames = map[browse.Kind]locale.Message{
	browse.Stick: stickText, browse.Home: homeFolderText, browse.Drive: driveText,
	browse.Folder: folderText, browse.Other: noFileText,
}

func rowOf(item browse.Item) view.Row {
	kind := kindNames[item.Kind]
	if item.ReadOnly {
		kind = readOnlyText
	}
	return view.Row{Label: item.Name, Value: kind.Say(), Warning: item.Kind == browse.Other}
}

// folderScreen shows one folder. Its parents lie below it on the stack of
// screens, so going back finds them as they were.
type folderScreen struct {
	browser
	choices
	folder
	refusal error // why nothing can be saved here, when choosing a folder
}

func (b browser) openFolder(f folder) {
	disk := b.host.Files.Disk()
	s := &folderScreen{browser: b, folder: f}
	s.choices = choices{stack: b.host.Stack, leave: b.host.Closer(s)}
	read := func(context.Context) ([]browse.Item, error) {
		if b.takeFolder != nil {
			s.refusal = disk.Writable(f.path)
		}
		return disk.List(f.path)
	}
	widget.Await(b.host.Stack, hub.Unordered, locale.Reading, read, func(items []browse.Item, err error) {
		if err != nil {
			b.host.FailWith(b.title, err)
			return
		}
		s.take(items)
		b.host.Open(s)
	})
}

func (s *folderScreen) take(items []browse.Item) {
	s.add(view.Row{Label: folderUpText.Say()}, s.leave)
	if s.takeFolder != nil {
		s.add(view.Row{Label: saveHereText.Say()}, func() { s.takeFolder(s.folder) })
	}
	for _, item := range items {
		if item.Kind == browse.Folder {
			s.add(rowOf(item), func() { s.openFolder(folder{s.place, item.Path}) })
		} else if s.takeFile != nil {
			s.add(rowOf(item), func() { s.takeFile(item) })
		}
	}
	s.focus = widget.RowFocus(min(1, len(s.rows)-1))
}

func (s *folderScreen) Uncovered(bool) { leaveLostDrive(s.host) }

func (s *folderScreen) Show(v *view.View) {
	s.show(v, s.title)
	v.Panel.Subtitle = tailOf(s.name())
	switch {
	case s.refusal != nil:
		v.Panel.Note = view.Card{Text: locale.Sentence(s.refusal), Warning: true}
	case s.takeFolder != nil:
		v.Panel.Note.Text = exportHelp.Say()
	case len(s.rows) == 1:
		v.Panel.Note.Text = folderEmptyText.Say()
	default:
		v.Panel.Note.Text = importHelp.Say()
	}
}

// tailOf keeps the end of a long path, which says most.
func tailOf(path string) string {
	const room = 38
	if chars := []rune(path); len(chars) > room {
		return "…" + string(chars[len(chars)-room+1:])
	}
	return path
}
