package ui

import (
	"strings"

	"tvsudoku/engine"
	"tvsudoku/osd/internal/locale"
	"tvsudoku/osd/internal/view"
	"tvsudoku/setup/store"
)

// loadEntry plays a proper puzzle, and opens a faulty one for correction.
func (m *Machine) loadEntry(e store.Entry) {
	if e.Err != nil && !e.Draft {
		m.fail(locale.NotLoaded, locale.BadLineReason.Say(e.Line, e.Err))
		return
	}
	session := store.NewSession(e.Record)
	if session.Origin = &e; e.Draft {
		m.correct(session)
		return
	}
	await(m, locale.Checking, e.Game.Puzzle().Solve, func(_ engine.Grid, err error) {
		if err != nil {
			m.correct(session)
		} else {
			m.replaceGame(func() { m.begin(session) })
		}
	})
}

// onceListIsAgreed goes ahead, after asking if setup.toml may mean another list.
func (m *Machine) onceListIsAgreed(write func()) {
	if !m.listInDoubt {
		write()
		return
	}
	m.confirm(locale.DoubtTitle, locale.DoubtText.Say(m.settings.ListFile), locale.DoubtConfirm, write)
}

func (m *Machine) openSave() { m.onceListIsAgreed(m.askHowToSave) }

func (m *Machine) askHowToSave() {
	origin := m.session.Origin
	if origin == nil {
		m.saveOver(nil)
		return
	}
	m.open(&menuScreen{
		title: locale.SaveLong, cards: []view.Card{{Text: locale.CameFromList.Say(nameOf(*origin))}},
		items: []item{
			{locale.UpdateEntry, func(m *Machine) { m.saveOver(origin) }},
			{locale.SaveAsNew, func(m *Machine) { m.saveOver(nil) }},
			{label: locale.Cancel},
		},
	})
}

// saveOver asks for the description, and saves in place of an entry or, with
// nil, as a new one.
func (m *Machine) saveOver(old *store.Entry) {
	m.askText(locale.SaveLong, m.session.Description, func(description string) {
		m.session.Description = description // a second attempt starts with it
		session, record := m.session, m.session.Record
		m.changeList(locale.NotSaved, func(l List) (store.Entry, error) { return l.Save(record, old) }, func(saved store.Entry) {
			session.Origin, session.Description = &saved, saved.Description
			m.gameChanged()
			if saved.Game.Puzzle().Shape() == engine.Classic() {
				m.notify(locale.SavedAs.Say(saved.Line))
			} else {
				m.notify(locale.SavedAside.Say())
			}
			m.noteLoss(description, saved)
		})
	})
}

func (m *Machine) describeEntry(e store.Entry) {
	m.askText(locale.EditDescription, e.Description, func(description string) {
		m.changeList(locale.NotChanged, func(l List) (store.Entry, error) { return l.Describe(e, description) }, func(changed store.Entry) {
			if m.cameFrom(e) {
				m.session.Origin, m.session.Description = &changed, changed.Description
				m.gameChanged()
			}
			m.noteLoss(description, changed)
		})
	})
}

func (m *Machine) deleteEntry(e store.Entry) {
	m.confirm(locale.DeleteTitle, nameOf(e), locale.Delete, func() {
		m.changeList(locale.NotChanged, func(l List) (store.Entry, error) { return e, l.Delete(e) }, func(store.Entry) {
			if m.cameFrom(e) {
				m.session.Origin = nil
				m.gameChanged()
			}
		})
	})
}

func (m *Machine) cameFrom(e store.Entry) bool {
	return m.session.Origin != nil && m.session.Origin.Same(e)
}

func (m *Machine) noteLoss(typed string, stored store.Entry) {
	if strings.Count(stored.Description, "?") > strings.Count(typed, "?") {
		m.notify(locale.SavedWithLoss.Say())
	}
}

func (m *Machine) changeList(failure locale.Message, change func(List) (store.Entry, error), done func(store.Entry)) {
	files, settings, from := m.Files, m.settings, m.top()
	start(m, ListLane, func() (store.Entry, error) { return change(files.List(settings)) }, func(e store.Entry, err error) {
		switch {
		case err == nil:
			done(e)
		case m.top() == from:
			m.failWith(failure, err)
		default:
			m.failInPassing(failure, err)
		}
		ListChanged{}.apply(m)
	})
}
