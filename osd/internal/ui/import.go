package ui

import (
	"context"
	"errors"
	"io"
	"slices"
	"sync/atomic"

	"tvsudoku/engine/format"
	"tvsudoku/engine/phrase"
	"tvsudoku/osd/internal/browse"
	"tvsudoku/osd/internal/locale"
	"tvsudoku/osd/internal/view"
	"tvsudoku/setup"
	"tvsudoku/setup/store"
)

// A haul is what a file held.
type haul struct {
	settings *setup.Takeover
	batch    store.Batch
	first    format.Record // of the good puzzles

	bad         int
	problems    []error        // the first few
	correctable *format.Record // the first bad puzzle that the editor can take
}

func (m *Machine) openImport() {
	m.openBrowser(purpose{title: locale.Import, takeFile: (*Machine).importFile})
}

func (m *Machine) importFile(file browse.Item) {
	disk, table, count := m.Files.Disk(), m.table, new(atomic.Int32)
	await(m, locale.Reading, func(ctx context.Context) (*haul, error) {
		source, err := disk.Open(file.Path)
		if err != nil {
			return nil, err
		}
		defer source.Close()
		h := &haul{}
		var rest io.Reader
		if h.settings, rest = table.TakeOver(file.Name, source); h.settings != nil {
			return h, nil
		}
		return h, h.gather(ctx, rest, format.Options{Name: file.Name, Folder: disk.Beside(file.Path)}, count)
	}, func(h *haul, err error) {
		switch {
		case err != nil:
			m.failWith(locale.NotImported, err)
		case h.settings != nil:
			m.takeOver(h.settings)
		case h.batch.Len() == 1 && h.bad == 0:
			m.replaceGame(func() { m.begin(store.NewSession(h.first)) })
		case h.batch.Len() == 0 && h.bad == 1 && h.correctable != nil:
			m.correct(store.NewSession(*h.correctable))
		case h.batch.Len() == 0 && h.bad == 1:
			m.failWith(locale.NotImported, phrase.New("%s: %w", file.Name, h.problems[0]))
		default:
			m.onceListIsAgreed(func() { m.addToList(h) })
		}
	}).detail = func() string { return locale.PuzzlesRead.Say(count.Load()) }
}

func (h *haul) gather(ctx context.Context, source io.Reader, o format.Options, count *atomic.Int32) error {
	for r, err := range format.Read(source, o) {
		if count.Add(1); err == nil {
			if err = h.batch.Take(ctx, r, o.Name); errors.Is(err, store.ErrFull) {
				return err
			} else if err != nil {
				err = &format.PuzzleError{Line: r.Line, Err: err}
			}
		}
		switch {
		case ctx.Err() != nil:
			return ctx.Err()
		case err != nil:
			if h.bad++; len(h.problems) < problemsShown-1 {
				h.problems = append(h.problems, err)
			}
			if h.correctable == nil && r.Game.Puzzle().Shape() != nil {
				h.correctable = &r
			}
		case h.batch.Len() == 1:
			h.first = r
		}
	}
	return nil
}

func (m *Machine) addToList(h *haul) {
	files, settings := m.Files, m.settings
	var first store.Entry
	awaitWrite(m, ListLane, locale.NotImported, func() (summary string, err error) {
		var added int
		added, first, err = files.List(settings).Add(&h.batch)
		if err != nil && added > 0 {
			err = phrase.New("%d went into the list, but %w", added, err)
		}
		return locale.PuzzlesAdded.Say(added, h.batch.Len()-added, h.bad), err
	}, func(summary string) {
		m.closeBrowser()
		report := m.report(summary, h.problems)
		if h.bad > problemsShown-1 {
			report.note = locale.ImportListsAll
		}
		if h.correctable != nil {
			report.items = slices.Insert(report.items, 0, item{locale.CorrectFirst, func(m *Machine) { m.correct(store.NewSession(*h.correctable)) }})
		}
		report.items = slices.Insert(report.items, 0, item{locale.OpenList, func(m *Machine) { m.listFilter = filter{}; m.openListAt(&first, 0) }})
	})
}

func (m *Machine) takeOver(t *setup.Takeover) {
	m.closeBrowser()
	m.report(locale.SettingsTaken.Say(len(t.Changed)), t.Problems[:min(len(t.Problems), problemsShown-1)])
	(&draft{t.Settings, t.Changed}).store(m)
}

func (m *Machine) report(summary string, problems []error) *menuScreen {
	s := &menuScreen{title: locale.Import, cards: []view.Card{{Text: summary}}, items: []item{{label: locale.Close}}}
	for _, problem := range problems {
		s.cards = append(s.cards, view.Card{Text: locale.Sentence(problem), Warning: true})
	}
	m.open(s)
	return s
}
