package library

import (
	"cmp"
	"context"
	"slices"
	"sync/atomic"

	"tvsudoku/engine/format/reader"
	"tvsudoku/internal/phrase"
	"tvsudoku/osd/files/browse"
	"tvsudoku/osd/locale"
	"tvsudoku/osd/play/hub"
	"tvsudoku/osd/ui/host"
	"tvsudoku/osd/ui/widget"
	"tvsudoku/osd/view"
	"tvsudoku/setup"
	"tvsudoku/setup/store"
)

// problemsShown leaves one of a panel's cards for the summary.
const problemsShown = view.ProblemsShown - 1

// An importResult is what a file held. Only its counts may be read while the job runs.
type importResult struct {
	store.ImportReport
	count   atomic.Int32
	percent atomic.Pointer[int] // of the work on a picture; nil for a text
}

func (r *importResult) note(v store.Verdict) {
	r.count.Add(1)
	r.Note(v)
}

// OpenImport lets the player pick a file.
func OpenImport(h *host.Host) {
	browser{host: h, title: locale.Import, takeFile: func(file browse.Item) { importFile(h, file) }}.open()
}

func importFile(h *host.Host, file browse.Item) {
	disk := h.Files.Disk()
	source := &browse.Source{}
	r := &importResult{}
	r.Table = h.Settings.Table
	r.Each, r.Hurried = r.note, true
	read := func(ctx context.Context) (*setup.Takeover, error) {
		if err := source.Open(file.Path); err != nil {
			return nil, err
		}
		options := reader.Options{Name: file.Name, Folder: disk.Beside(file.Path), Warn: r.Warn}
		options.Progress = func(done float64) { r.percent.Store(new(int(100 * done))) }
		settings, err := r.Read(ctx, source, options, file.Path)
		// Half of a file from a stick that was pulled must not pass for the whole.
		return settings, cmp.Or(source.Close(), err)
	}
	wait := widget.Await(h.Stack, hub.Unordered, locale.Reading, read, func(settings *setup.Takeover, err error) {
		switch alone := r.count.Load() == 1; {
		case err != nil:
			h.FailWith(notImportedText, err)
		case settings != nil:
			takeOver(h, file, settings)
		case len(r.Photos) > 0:
			h.OpenPhotos(r.Photos)
		case alone && r.First != nil:
			warnings := locale.Sentences(r.Problems[:min(len(r.Problems), problemsShown)])
			h.Recall(store.NewSession(r.First.Record), func(a store.Arrival) { h.OfferWith(a, warnings) })
		case alone && r.Faulty != nil:
			h.Correct(store.NewSession(r.Faulty.Record))
		case alone:
			h.FailWith(notImportedText, phrase.New("%s: %w", file.Name, r.Problems[0]))
		default:
			onceListIsAgreed(h, func() { addToList(h, r) })
		}
	})
	wait.Detail = func() string {
		if percent := r.percent.Load(); percent != nil {
			return locale.Dotted(pictureText.Say(), progressText.Say(*percent))
		}
		return locale.Dotted(puzzlesReadText.Say(r.count.Load()), progressText.Say(source.Percent()))
	}
}

func addToList(h *host.Host, r *importResult) {
	list := h.List()
	var first store.Entry
	write := func() (summary string, err error) {
		var added int
		added, first, err = list().Add(&r.Batch)
		if err != nil && added > 0 {
			err = phrase.New("%d went into the list, but %w", added, err)
		}
		return puzzlesAddedText.Say(added, r.Batch.Len()-added, r.Bad), err
	}
	h.AwaitWrite(hub.ListQueue, notImportedText, write, func(summary string) {
		menu := report(h, summary, r.Problems[:min(len(r.Problems), problemsShown)])
		if len(r.Problems) > problemsShown {
			menu.Note = importListsAllText
		}
		if r.Faulty != nil {
			correct := func() { h.Correct(store.NewSession(r.Faulty.Record)) }
			menu.Items = slices.Insert(menu.Items, 0, widget.Do(correctFirstText, correct))
		}
		menu.Items = slices.Insert(menu.Items, 0, widget.Do(openListText, func() {
			h.Filter = host.Filter{}
			openListAt(h, &first, 0)
		}))
	})
}

// report replaces the file browser with the result of an import.
func report(h *host.Host, summary string, problems []error) *widget.Menu {
	menu := &widget.Menu{Title: locale.Import, Cards: widget.Says(summary), Items: []widget.Item{widget.Close}}
	for _, problem := range problems {
		menu.Cards = append(menu.Cards, widget.Warns(locale.Sentence(problem))...)
	}
	closeBrowser(h.Stack)
	h.CloseMenus()
	h.OpenMenu(menu)
	return menu
}
