package library

import (
	"context"

	"tvsudoku/osd/locale"
	"tvsudoku/osd/play/hub"
	"tvsudoku/osd/ui/host"
	"tvsudoku/osd/ui/widget"
	"tvsudoku/setup/store"
)

// loadEntry plays a puzzle, or opens a faulty one for correction.
func loadEntry(h *host.Host, e store.Entry) {
	if e.Err != nil && !e.Draft {
		h.Fail(notLoadedText, badLineReasonText.Say(e.Line, e.Err))
		return
	}
	session := e.Session()
	if e.Draft {
		h.Correct(session)
		return
	}
	h.Recall(session, func(a store.Arrival) {
		if a.Own.Session != nil {
			h.Offer(a)
			return
		}
		check := func(ctx context.Context) (playable bool, err error) { return e.Playable(e.Glance(ctx)), nil }
		widget.Await(h.Stack, hub.Unordered, locale.Checking, check, func(playable bool, _ error) {
			if playable {
				h.Play(a)
			} else {
				h.Correct(session)
			}
		})
	})
}

func describeEntry(h *host.Host, e store.Entry) {
	h.AskText(editDescriptionText, descriptionText, e.Description, func(description string) {
		describe := func(l store.List) (store.Entry, error) { return l.Describe(e, description) }
		changeList(h, notChangedText, describe, func(changed store.Entry) {
			if h.Match.CameFrom(e) {
				h.Match.OriginSetter()(changed)
			}
		})
	})
}

func deleteEntry(h *host.Host, e store.Entry) {
	remove := func(l store.List) (notes []error, err error) { return l.Delete(e) }
	h.Confirm(deleteTitle, nameOf(e), widget.Do(locale.Delete, func() {
		changeList(h, notChangedText, remove, func(notes []error) {
			h.Notify(deletedText.Say())
			for _, note := range locale.Sentences(notes) {
				h.Notify(note)
			}
		})
	}))
}

// undoDeletion brings back the entry that was deleted last.
func (s *listScreen) undoDeletion() {
	h := s.host
	list := h.List()
	undelete := func() (*store.Entry, error) { return list().Undelete() }
	hub.Start(h.Hub, hub.ListQueue, undelete, func(restored *store.Entry, err error) {
		if err != nil {
			h.FailWith(notChangedText, err)
		}
		if restored != nil {
			s.read(func(contents store.Contents) int { return max(0, contents.Find(*restored)) })
		}
	})
}

func changeList[T any](h *host.Host, failure locale.Message, change func(store.List) (T, error), done func(T)) {
	list := h.List()
	from := h.Top()
	work := func() (T, error) { return change(list()) }
	hub.Start(h.Hub, hub.ListQueue, work, func(result T, err error) {
		switch {
		case err == nil:
			done(result)
		case h.Top() == from:
			h.FailWith(failure, err)
		default:
			h.FailInPassing(failure, err)
		}
		h.ListChanged()
	})
}
