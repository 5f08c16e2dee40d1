package library

import (
	"errors"
	"slices"
	"strings"

	"tvsudoku/osd/files/browse"
	"tvsudoku/osd/locale"
	"tvsudoku/osd/play"
	"tvsudoku/osd/ui/host"
	"tvsudoku/osd/ui/widget"
	"tvsudoku/setup"
	"tvsudoku/setup/looks/magic"
)

func takeOver(h *host.Host, file browse.Item, t *setup.Takeover) {
	var unmatched magic.LeftOut
	var problems []error
	for _, problem := range t.Problems {
		if names, ok := errors.AsType[magic.LeftOut](problem); ok {
			unmatched = names
		} else {
			problems = append(problems, problem)
		}
	}
	summary := settingsTakenText.Say(len(t.Changed))
	if name := strings.ToLower(file.Name); strings.HasSuffix(name, ".magic") || strings.HasSuffix(name, ".ani") {
		summary = preferencesTakenText.Say(len(t.Changed))
	}
	menu := report(h, summary, problems[:min(len(problems), problemsShown)])
	if len(problems) > problemsShown {
		menu.Note = importListsAllText
	}
	if unmatched != nil {
		list := widget.Item{Label: leftOutText, Stays: true, Run: func() { openLeftOut(h, unmatched) }}
		menu.Items = slices.Insert(menu.Items, 0, list)
	}
	h.Store(play.Draft{Values: t.Settings, Changed: t.Changed})
}

func openLeftOut(h *host.Host, names magic.LeftOut) {
	menu := &widget.Menu{Title: leftOutText, Subtitle: noMatchText}
	for _, name := range names {
		menu.Items = append(menu.Items, widget.Item{Label: locale.Message(name)})
	}
	menu.Items = append(menu.Items, widget.Close)
	h.OpenMenu(menu)
}
