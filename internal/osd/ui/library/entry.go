package library

import (
	"strings"

	"tvsudoku/engine"
	"tvsudoku/internal/osd/hub"
	"tvsudoku/internal/osd/locale"
	"tvsudoku/internal/osd/play"
	"tvsudoku/internal/osd/ui/host"
	"tvsudoku/internal/osd/ui/widget"
	"tvsudoku/setup/store"
)

// loadEntry plays a proper puzzle, and opens a faulty one for correction.
func loadEntry(h *host.Host, e store.Entry) {
	if e.Err != nil && !e.Draft {
		h.Fail(notLoadedText, badLineReasonText.Say(e.Line, e.Err))
		return
	}
	session := store.NewSession(e.Record)
	session.Origin = &e
	if e.Draft {
		h.Correct(session)
		return
	}
	widget.Await(h.Desk, hub.Unordered, locale.Checking, e.Game.Puzzle().Solve, func(_ engine.Grid, err error) {
		if err != nil {
			h.Correct(session)
		} else {
			h.Begin(session)
		}
	})
}

// onceListIsAgreed goes ahead, after asking if setup.toml may mean another list.
func onceListIsAgreed(h *host.Host, write func()) {
	if !h.Settings.ListInDoubt() {
		write()
		return
	}
	h.Confirm(doubtTitle, doubtText.Say(h.Settings.Current().ListFile), widget.Do(doubtConfirmText, write))
}

// OpenSave puts the game in the list.
func OpenSave(h *host.Host) {
	onceListIsAgreed(h, func() {
		origin := h.Game.Session().Origin
		if origin == nil {
			saveOver(h, nil)
			return
		}
		h.OpenMenu(&widget.Menu{
			Title: locale.SaveLong,
			Cards: widget.Says(cameFromListText.Say(nameOf(*origin))),
			Items: []widget.Item{
				widget.Do(updateEntryText, func() { saveOver(h, origin) }),
				widget.Do(saveAsNewText, func() { saveOver(h, nil) }),
				widget.Cancel,
			},
		})
	})
}

// saveOver asks for the description, and saves in place of an entry or, with
// nil, as a new one.
func saveOver(h *host.Host, old *store.Entry) {
	h.AskText(locale.SaveLong, descriptionText, h.Game.Session().Description, func(description string) {
		h.CloseMenus()
		h.Game.Describe(description) // a second attempt starts with it
		record := h.Game.Session().Record
		setOrigin := h.Game.OriginSetter()
		save := func(l play.List) (store.Entry, error) { return l.Save(record, old) }
		changeList(h, locale.NotSaved, save, func(saved store.Entry) {
			setOrigin(&saved)
			if saved.Game.Puzzle().Shape() == engine.Classic() {
				h.Notify(savedAsText.Say(saved.Line))
			} else {
				h.Notify(savedAsideText.Say())
			}
			noteLoss(h, description, saved)
		})
	})
}

func describeEntry(h *host.Host, e store.Entry) {
	h.AskText(editDescriptionText, descriptionText, e.Description, func(description string) {
		describe := func(l play.List) (store.Entry, error) { return l.Describe(e, description) }
		changeList(h, notChangedText, describe, func(changed store.Entry) {
			followEntry(h, e, &changed)
			noteLoss(h, description, changed)
		})
	})
}

func deleteEntry(h *host.Host, e store.Entry) {
	remove := func(l play.List) (store.Entry, error) { return e, l.Delete(e) }
	h.Confirm(deleteTitle, nameOf(e), widget.Do(locale.Delete, func() {
		changeList(h, notChangedText, remove, func(store.Entry) { followEntry(h, e, nil) })
	}))
}

// followEntry keeps the game in step with the entry that it came from.
func followEntry(h *host.Host, old store.Entry, changed *store.Entry) {
	if h.Game.CameFrom(old) {
		h.Game.OriginSetter()(changed)
	}
}

func noteLoss(h *host.Host, typed string, stored store.Entry) {
	if strings.Count(stored.Description, "?") > strings.Count(typed, "?") {
		h.Notify(savedWithLossText.Say())
	}
}

// A listChange returns the entry that it has changed.
type listChange func(play.List) (store.Entry, error)

func changeList(h *host.Host, failure locale.Message, change listChange, done func(store.Entry)) {
	list := h.List()
	from := h.Top()
	work := func() (store.Entry, error) { return change(list()) }
	hub.Start(h.Hub, hub.ListLane, work, func(e store.Entry, err error) {
		switch {
		case err == nil:
			done(e)
		case h.Top() == from:
			h.FailWith(failure, err)
		default:
			h.FailInPassing(failure, err)
		}
		h.ListChanged()
	})
}
