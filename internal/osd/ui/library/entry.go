package library

import (
	"context"

	"tvsudoku/internal/osd/hub"
	"tvsudoku/internal/osd/locale"
	"tvsudoku/internal/osd/ui/host"
	"tvsudoku/internal/osd/ui/widget"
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
		check := func(ctx context.Context) (playable bool, err error) { return e.Playable(e.Check(ctx)), nil }
		widget.Await(h.Desk, hub.Unordered, locale.Checking, check, func(playable bool, _ error) {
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
		changeList(h, notChangedText, describe, func(changed store.Entry) { followEntry(h, e, &changed) })
	})
}

// A deletion can be undone for as long as the program runs.
type deletion struct {
	store.Deletion
	setOrigin func(*store.Entry) // unless nil, of the game that came from the entry
}

func deleteEntry(h *host.Host, e store.Entry) {
	remove := func(l store.List) (store.Deletion, error) { return l.Delete(e) }
	h.Confirm(deleteTitle, nameOf(e), widget.Do(locale.Delete, func() {
		changeList(h, notChangedText, remove, func(d store.Deletion) {
			undoable := deletion{Deletion: d}
			if h.Game.CameFrom(e) {
				undoable.setOrigin = h.Game.OriginSetter()
			}
			m := memoryOf(h)
			m.deletions = append(m.deletions, undoable)
			followEntry(h, e, nil)
			h.Notify(deletedText.Say())
		})
	}))
}

// undoDeletion brings back the entry that was deleted last.
func (s *listScreen) undoDeletion() {
	h, m := s.host, s.memory
	last := m.deletions[len(m.deletions)-1]
	m.deletions = m.deletions[:len(m.deletions)-1]
	hub.Start(h.Hub, hub.ListLane, last.Undo, func(restored store.Entry, err error) {
		if err != nil {
			m.deletions = append(m.deletions, last)
			h.FailWith(notChangedText, err)
			return
		}
		if last.setOrigin != nil {
			last.setOrigin(&restored)
		}
		s.read(func(contents store.Contents) int { return max(0, contents.Find(restored)) })
	})
}

// followEntry keeps the game in step with the entry that it came from.
func followEntry(h *host.Host, old store.Entry, changed *store.Entry) {
	if h.Game.CameFrom(old) {
		h.Game.OriginSetter()(changed)
	}
}

func changeList[T any](h *host.Host, failure locale.Message, change func(store.List) (T, error), done func(T)) {
	list := h.List()
	from := h.Top()
	work := func() (T, error) { return change(list()) }
	hub.Start(h.Hub, hub.ListLane, work, func(result T, err error) {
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
