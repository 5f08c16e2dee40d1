package host

import (
	"context"

	"tvsudoku/osd/locale"
	"tvsudoku/osd/play"
	"tvsudoku/osd/play/hub"
	"tvsudoku/osd/ui/widget"
	"tvsudoku/setup/store"
)

// Recall looks for the player's own game of a puzzle that is about to be opened.
func (h *Host) Recall(brought store.Session, then func(store.Arrival)) {
	files, present := h.Files, h.Match.Present()
	find := func(context.Context) (store.Arrival, error) { return files.Shelf().Recall(brought, present), nil }
	widget.Await(h.Stack, hub.GameQueue, locale.Reading, find, func(a store.Arrival, _ error) { then(a) })
}

// Play opens a puzzle without a question, and says so if the player had begun it.
func (h *Host) Play(a store.Arrival) {
	h.playAs(a, a.Unasked())
	for _, note := range locale.Sentences(a.Notes()) {
		h.Notify(note)
	}
}

// Continue opens the player's own game of a puzzle, if there is one.
func (h *Host) Continue(a store.Arrival) { h.playAs(a, a.Continued()) }

// Offer opens a puzzle, after asking how to go on if the player has begun it.
func (h *Host) Offer(a store.Arrival) { h.OfferWith(a, nil) }

// OfferWith is Offer with warnings about the puzzle's file.
func (h *Host) OfferWith(a store.Arrival, warnings []string) {
	if !a.Begun() {
		h.Play(a)
		h.Remark(warnings...)
		if warnings != nil && h.Match.Board().Solved() { // the game's end covers the remarks
			h.Notify(warnings[len(warnings)-1])
		}
		return
	}
	own := a.Continued()
	items := []widget.Item{
		widget.Do(locale.Continue, func() { h.Continue(a) }),
		widget.Do(startAgainText, func() {
			h.Continue(a)
			h.Seat.Reset()
		}),
	}
	if a.Brought.Game.Touched() {
		items = append(items, widget.Do(asSavedText, func() {
			h.playAs(a, a.AsBrought())
			h.Notify(locale.Sentence(store.NoteOtherNumbers))
		}))
	}
	cards := widget.Says(locale.Dotted(locale.Excerpt(own.Description), play.TimeAndToGo(own)))
	for _, warning := range warnings {
		cards = append(cards, widget.Warns(warning)...)
	}
	h.OpenMenu(&widget.Menu{
		Title: begunTitle,
		Cards: cards,
		Board: new(widget.BoardOf(own.Game, h.Settings.Current())),
		Items: append(items, widget.Cancel),
	})
}

func (h *Host) playAs(a store.Arrival, s store.Session) {
	if a.Own.Session == nil {
		h.Begin(s)
	} else {
		h.Resume(store.Slot{ID: a.Own.ID, Session: &s})
	}
}
