package library

import (
	"cmp"
	"context"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/osd/locale"
	"tvsudoku/osd/play/hub"
	"tvsudoku/osd/ui/host"
	"tvsudoku/osd/ui/widget"
	"tvsudoku/setup"
	"tvsudoku/setup/store"
)

// onceListIsAgreed calls write. It asks first if setup.toml may mean another list, or names a missing one.
func onceListIsAgreed(h *host.Host, write func()) {
	name := h.Settings.Current().ListFile
	if h.Settings.ListInDoubt() {
		h.Confirm(doubtTitle, doubtText.Say(name), widget.Do(doubtConfirmText, write))
		return
	}
	if name == setup.Defaults().ListFile {
		write()
		return
	}
	list := h.List()
	look := func(context.Context) (absence, err error) { return list().Absence(), nil }
	widget.Await(h.Stack, hub.ListQueue, locale.ListReading, look, func(absence, _ error) {
		if absence == nil {
			write()
		} else {
			h.Confirm(createTitle, locale.Sentence(absence), widget.Do(createText, write))
		}
	})
}

// OpenSave puts the game in the list.
func OpenSave(h *host.Host) {
	onceListIsAgreed(h, func() {
		origin, list := h.Match.Session().Origin, h.List()
		if origin == nil {
			save(h, saveOnce)
			return
		}
		look := func(context.Context) (bool, error) { return list().Has(*origin) }
		widget.Await(h.Stack, hub.ListQueue, locale.ListReading, look, func(isThere bool, _ error) {
			if isThere {
				offerUpdate(h, origin)
			} else {
				save(h, saveOnce) // which tells of a list that cannot be read
			}
		})
	})
}

func offerUpdate(h *host.Host, origin *store.Entry) {
	h.OpenMenu(&widget.Menu{
		Title: locale.SaveLong,
		Cards: widget.Says(cameFromListText.Say(nameOf(*origin))),
		Items: []widget.Item{
			widget.Do(updateEntryText, func() { save(h, saveOver(origin)) }),
			widget.Do(saveAsNewText, func() { save(h, saveOver(nil)) }),
			widget.Cancel,
		},
	})
}

// A saver puts a game in a list, and returns its entry.
type saver func(store.List, format.Record) (store.Entry, error)

// saveOver returns a saver that replaces an entry or, given nil, adds one.
func saveOver(old *store.Entry) saver {
	return func(l store.List, game format.Record) (store.Entry, error) { return l.Save(game, old) }
}

// saveOnce adds an entry, unless the list has the same one already.
func saveOnce(l store.List, game format.Record) (store.Entry, error) {
	twin, err := l.Twin(game)
	if err != nil {
		return store.Entry{}, err
	}
	if twin != nil {
		game.Description = cmp.Or(game.Description, twin.Description)
	}
	return l.Save(game, twin)
}

// save asks for the description first.
func save(h *host.Host, put saver) {
	h.AskText(locale.SaveLong, descriptionText, h.Match.Session().Description, func(description string) {
		h.CloseMenus()
		h.Match.Describe(description) // a second attempt starts with it
		record := h.Match.Session().Record
		setOrigin := h.Match.OriginSetter()
		change := func(l store.List) (store.Entry, error) { return put(l, record) }
		changeList(h, locale.NotSaved, change, func(saved store.Entry) {
			setOrigin(saved)
			if saved.Game.Puzzle().Shape() == engine.Classic() {
				h.Notify(savedAsText.Say(saved.Line))
			} else {
				h.Notify(savedAsideText.Say())
			}
		})
	})
}
