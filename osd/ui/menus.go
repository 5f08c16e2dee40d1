package ui

import (
	"slices"

	"tvsudoku/osd/locale"
	"tvsudoku/osd/ui/host"
	"tvsudoku/osd/ui/widget"
)

func (a app) OpenCommands() {
	if a.IsChild() {
		return
	}
	h := a.machine.host
	menu := &widget.Menu{Title: locale.Commands, Subtitle: pagesHelp, Numbered: true}
	for i, s := range sections {
		// With the plug-in's keys, its commands return to the board as they always have.
		stays := i > 0 || h.Settings.Current().BackLeadsHome
		if s.title == "" {
			menu.Items = append(menu.Items, a.itemsOf(s, stays)...)
		} else {
			menu.Items = append(menu.Items, widget.Item{Label: s.title, Run: func() { a.openSection(s) }, Stays: true})
		}
	}
	menu.Items = append(menu.Items, widget.Close)
	menu.Colours = widget.Colours{
		widget.Red:    a.Command(host.Hint).OnKey(),
		widget.Green:  a.Command(host.Notes).OnKey(),
		widget.Yellow: a.Command(host.Setup).OnKey(),
	}
	if h.Match.Racing() {
		menu.Colours[widget.Red] = widget.Item{}
	}
	h.CloseAll()
	h.OpenMenu(menu)
}

func (a app) OpenTools() {
	a.openSection(sections[slices.IndexFunc(sections, func(s section) bool { return s.title == toolsTitle })])
}

func (a app) openSection(s section) {
	if a.IsChild() {
		return
	}
	a.machine.host.OpenMenu(&widget.Menu{
		Title:    s.title,
		Numbered: true,
		Items:    append(a.itemsOf(s, true), widget.Close),
		Narrow:   s.title == toolsTitle, // it opens in the middle of a move
	})
}

func (a app) itemsOf(s section, stays bool) (items []widget.Item) {
	for _, c := range s.commands {
		items = append(items, widget.Item{Label: c.long, Run: a.Command(c.id).Run, Stays: stays})
	}
	return items
}
